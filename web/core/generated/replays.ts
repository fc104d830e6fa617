// Written by scripts/generate_types.py. Do not edit.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Text = [string, string];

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
export interface CostlyMove {
  move: number;
  cost: number;
  played: Weighed;
  best: Weighed;
}
export interface Weighed {
  action: string;
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  tiles: string[];
  value: number;
  reason: Text;
}
/**
 * What everyone at the table sees.
 */
export interface DealView {
  dealer: number;
  jing: string[];
  lower: string[];
  lower_buried: boolean;
  lower_rule: string;
  level: number | null;
  opening: Opening | null;
  wall: number;
  turn: number;
  offer: OfferView | null;
  seats: OpenTiles[];
  plays: number;
  last_play: Play | null;
  latest_tile: string | null;
  transfers: Transfer[];
  points: number[];
  finished: boolean;
  won_by: ("discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw") | null;
  win: WinSummary | null;
  feats: Feat[];
}
export interface Opening {
  dice: [number, number][];
  second_thrower: number;
  break_seat: number;
  break_stacks: number;
}
export interface OfferView {
  seat: number;
  tile: string;
  by: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
}
export interface OpenTiles {
  concealed: number;
  melds: string[][];
  fed: (Fed | null)[];
  discards: string[];
}
/**
 * Who gave a meld its tile.
 */
export interface Fed {
  seat: number;
  tile: string;
}
export interface Play {
  seat: number;
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  tiles: string[];
}
export interface Transfer {
  reason: "win" | "upper_jing" | "lower_jing" | "look_back" | "kong" | "kong_refund" | "follow" | "draw";
  tiles: string[];
  points: number[];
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
export interface Feat {
  id: "breakthrough" | "overlord" | "follow";
  seat: number;
  reason: "win" | "upper_jing" | "lower_jing" | "look_back" | "kong" | "kong_refund" | "follow" | "draw";
}
export interface FileDeal {
  record: string;
  points: number[];
  winner: number | null;
  finished: boolean;
}
export interface FinalHand {
  tiles: string[];
  melds: string[][];
  discards: string[];
  counted_discards: string[];
}
export interface Frame {
  deal: DealView;
  hands: Held[];
  answer: Play | null;
  auto: number | null;
}
export interface Held {
  tiles: string[];
  drawn: string | null;
}
/**
 * As a link carries it.
 */
export interface PackedRecord {
  packed: string;
}
export interface Player {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  bot: ("novice" | "greedy" | "master") | null;
}
export interface Replay {
  record: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  frames: Frame[];
  settlement: Settlement | null;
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
export interface ReplayRequest {
  record: string;
}
export interface ReviewRequest {
  record: string;
  seat: number;
}
export interface StoredReplay {
  record: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  frames: Frame[];
  settlement: Settlement | null;
  players: Player[];
  match: string[];
  scores: number[];
}
