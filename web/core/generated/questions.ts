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
/**
 * A hand that pays more than the nearest one.
 */
export interface Aim {
  patterns: string[];
  distance: number;
  draws: [string, number][];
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
/**
 * The same drill gives the same question.
 */
export interface Drill {
  kind: "discard" | "waits" | "win" | "score";
  level: number;
  seed: number;
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface FinalHand {
  tiles: string[];
  melds: string[][];
  discards: string[];
  counted_discards: string[];
}
/**
 * What only its seat sees.
 */
export interface HandView {
  tiles: string[];
  drawn: string | null;
  options: OfferedAction[];
  win: WinView | null;
  barred:
    ("passed_win" | "wild_plain_on_discard" | "jing_wait_on_discard" | "wild_plain_on_draw" | "robbed_kong") | null;
  near_scattered: boolean;
  tips: ("jing" | "honour_runs" | "scattered" | "passed_win" | "breakthrough")[];
  waits: WaitGroup[];
  waits_after: {
    [k: string]: WaitGroup[];
  };
}
export interface OfferedAction {
  action: string;
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  tiles: string[];
}
export interface WinView {
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  patterns: string[];
  gain: number;
}
/**
 * Waits that pay alike, each with how many are unseen. Those with none left gain 0.
 */
export interface WaitGroup {
  tiles: [string, number][];
  patterns: string[];
  gain: number;
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
}
export interface MoveQuestion {
  kind: "discard" | "win" | "mistake";
  seat: number;
  deal: DealView;
  hand: HandView;
  moves: Prospect[];
  played: string | null;
}
/**
 * A move, and what it leads to.
 */
export interface Prospect {
  action: string;
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  tiles: string[];
  value: number;
  right: boolean;
  then: string | null;
  gist: Text;
  draws: [string, number][];
  waits: WaitGroup[];
  why_not: Text | null;
  aims: [Aim, Aim] | null;
}
export interface PastMove {
  packed: string;
  move: number;
}
export interface Player {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  bot: ("novice" | "greedy" | "master") | null;
}
export interface ScoreQuestion {
  kind: "score";
  asked: "win" | "upper_jing" | "deal";
  seat: number;
  settlement: Settlement;
  thrown: string[];
  given: number;
  choices: number[];
  answer: number;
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
export interface ShownWait {
  left: number;
  win: WinSummary;
}
export interface WaitsQuestion {
  kind: "waits";
  tiles: string[];
  melds: string[][];
  jing: string[];
  waits: ShownWait[];
  jing_wait: boolean;
}
