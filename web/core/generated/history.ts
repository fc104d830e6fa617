// Written by scripts/generate_types.py. Do not edit.

/**
 * The payments that share one reason: the win, one kong, or one count of jing.
 */
export interface Account {
  reason: "win" | "upper_jing" | "lower_jing" | "look_back" | "kong" | "kong_refund" | "follow" | "draw";
  tiles: string[];
  points: number[];
  lines: PaymentLine[];
  holdings: [number, number][] | null;
  on_dealt_hands: boolean;
}
export interface PaymentLine {
  payer: number;
  payee: number;
  amount: number;
  factors: [string, "+" | "×", number][];
}
export interface BestHand {
  deal: string;
  win: WinSummary;
  melds: string[][];
  jing: string[];
  settlement: Settlement;
  finished: number;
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
export interface Settlement {
  players: Player[];
  dealer: number;
  jing: string[];
  lower: string[];
  win: WinSummary | null;
  hands: FinalHand[];
  accounts: Account[];
  points: number[];
  level: number | null;
}
export interface Player {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  bot: ("novice" | "greedy" | "master") | null;
}
export interface FinalHand {
  tiles: string[];
  melds: string[][];
  discards: string[];
  counted_discards: string[];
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
