// Written by scripts/generate_types.py. Do not edit.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Text = [string, string];

export interface Figure {
  groups: string[][];
  jing: string[];
  caption: Text;
  hand: string | null;
  won_on: string | null;
}
export interface HouseRule {
  id: string;
  name: Text;
  common: boolean;
  choices: RuleChoice[];
}
export interface RuleChoice {
  value: boolean | number | string;
  label: Text;
  badge: Text;
  sentence: Text;
  example: Text | null;
}
export interface Questioning {
  question: RuleQuestion | null;
  rules: {
    [k: string]: boolean | number | string;
  };
  unsettled: number;
}
export interface RuleQuestion {
  id: string;
  says: Text;
  picture: Figure[];
  answers: RuleAnswer[];
  common: boolean;
}
export interface RuleAnswer {
  text: Text;
  means: Text[];
}
export interface Replies {
  replies: Reply[];
}
export interface Reply {
  question: string;
  answer: number | null;
}
export interface RuleSet {
  id: string;
  name: Text;
  sentence: Text;
  rules: {
    [k: string]: boolean | number | string;
  };
}
