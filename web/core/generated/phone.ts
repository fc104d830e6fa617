// Written by scripts/generate_types.py. Do not edit.

export interface Imported {
  deals: number;
  tables: number;
  pads: number;
  damaged: number;
  settings: PhoneSettings;
}
export interface PhoneSettings {
  nickname: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  large: boolean;
  one_tap: boolean;
  language: ("zh" | "en") | null;
  muted: boolean;
  tips: boolean;
  bots: "novice" | "greedy" | "master";
  table: Settings;
  rule_sets: SavedRuleSet[];
  host: string | null;
  secret: string | null;
}
export interface Settings {
  deals: number;
  clock: (40 | 15) | null;
  pace: "slow" | "normal" | "fast";
  hints: boolean;
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface SavedRuleSet {
  name: string;
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface Settings1 {
  deals: number;
  clock: (40 | 15) | null;
  pace: "slow" | "normal" | "fast";
  hints: boolean;
  rules: {
    [k: string]: boolean | number | string;
  };
}
