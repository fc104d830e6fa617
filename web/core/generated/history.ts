// Written by scripts/generate_types.py. Do not edit.

export interface BestHand {
  deal: string;
  win: WinSummary;
  melds: string[][];
  jing: string[];
}
export interface WinSummary {
  seat: number;
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  giver: number | null;
  tile: string;
  patterns: string[];
  gain: number;
  groups: [string, string][][];
}
/**
 * Sums over all the deals that one person has played.
 */
export interface Figures {
  deals: number;
  points: number;
  jing_points: number;
  wins: number;
  self_draws: number;
  wins_given: number;
}
export interface History {
  matches: PastMatch[];
  more: boolean;
  figures: Figures;
  best: BestHand | null;
}
/**
 * One person's part in a match, which may have begun before he sat down.
 */
export interface PastMatch {
  id: string;
  finished: number;
  deals: number;
  points: number;
  seat: number;
  players: Player[];
}
export interface Player {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  bot: ("novice" | "greedy" | "master") | null;
}
export interface MatchPage {
  matches: PastMatch[];
  more: boolean;
}
export interface PlayedDeal {
  id: string;
  points: number[];
  winner: number | null;
  seat: number | null;
}
