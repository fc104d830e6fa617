// Written by scripts/generate_types.py. Do not edit.

export type Verb = "discard" | "chow" | "pung" | "kong" | "win" | "pass";
export type Text = readonly [zh: string, en: string];
export type Danger = "very_low" | "low" | "high" | "very_high";
export type NeighbourId =
  | "neighbour:1"
  | "neighbour:2"
  | "neighbour:3"
  | "neighbour:4"
  | "neighbour:5"
  | "neighbour:6"
  | "neighbour:7"
  | "neighbour:8"
  | "neighbour:9"
  | "neighbour:10"
  | "neighbour:11"
  | "neighbour:12";
export type Prize =
  | "plain"
  | "seven_pairs"
  | "all_pungs"
  | "scattered"
  | "seven_stars"
  | "german"
  | "true_german"
  | "jing_wait"
  | "self_draw"
  | "kong_draw"
  | "robbed_kong"
  | "opening"
  | "breakthrough"
  | "overlord"
  | "jing_kong"
  | "upstairs";
export type MeldKind = "chow" | "pung" | "kong";
export type Pace = "slow" | "normal" | "fast";
export type Way = "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
export type Shape = "plain" | "seven_pairs" | "all_pungs" | "scattered" | "seven_stars";
export type Extra = "german" | "true_german" | "jing_wait";
export type Role = "main" | "second";
export type Reason =
  | "win"
  | "upper_jing"
  | "lower_jing"
  | "look_back"
  | "mirror"
  | "moonlight"
  | "kong"
  | "kong_refund"
  | "follow"
  | "draw";
export type Period = "day" | "week" | "month" | "all";
export type Portrait = "grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad";
export type BotName =
  | "novice"
  | "greedy"
  | "master"
  | "neighbour:1"
  | "neighbour:2"
  | "neighbour:3"
  | "neighbour:4"
  | "neighbour:5"
  | "neighbour:6"
  | "neighbour:7"
  | "neighbour:8"
  | "neighbour:9"
  | "neighbour:10"
  | "neighbour:11"
  | "neighbour:12";
export type Title = "big_winner" | "self_draw_king" | "jing_king" | "top_feeder";
export type MatchKind = "table" | "pad";
export type Only = "firsts" | "wins" | "best";
export type Language = "zh" | "en";
export type Level = "novice" | "greedy" | "master";
export type MoveKind = "discard" | "win" | "safe" | "mistake";
export type Bar =
  | "passed_win"
  | "wild_plain_on_discard"
  | "jing_wait_on_discard"
  | "wild_plain_on_draw"
  | "robbed_kong"
  | "must_throw_jing"
  | "jing_claims";
export type Tip = "jing" | "honour_runs" | "scattered" | "passed_win" | "breakthrough";
export type DrillKind = "discard" | "waits" | "win" | "safe" | "score";
export type KongKind = "exposed_kong" | "hand_kong" | "jing_kong";
export type JingReason = "upper_jing" | "lower_jing" | "look_back" | "mirror" | "moonlight";
export type Picking = [Text, number, Text | null];
export type Reach = "anywhere" | "this_network" | "this_computer";
export type Phase = "lobby" | "playing" | "settled" | "over";
export type Sanction = "silenced" | "expelled";
export type PropKind = "tea" | "flower" | "slipper" | "noodles" | "soup";
export type ClientMessage = Hello | Ping | Ask;
export type Mood = "glad" | "sorry" | "startled";
export type RefusalKind = "refused" | "stale" | "not_found" | "not_saved" | "limit" | "expelled";
export type ServerMessage = Welcome | Snapshot | Chat | Pong | Done | Refused;

export interface Requests {
  admit_member: {arguments: {circle_id: string; member: number; body: Admission}; answer: null};
  analyse_seat: {arguments: {body: ReviewRequest}; answer: DealAnalysis};
  assess_deals: {arguments: {body: OwnDeals}; answer: Assessment[]};
  attempt_at_stop: {arguments: {match_id: string; stop_id: string}; answer: StopAttempt};
  calculator_pieces: {arguments: Record<string, never>; answer: Pieces};
  calculator_rules: {arguments: {body: ChosenRules}; answer: HandRules};
  change_charter: {arguments: {circle_id: string; body: Charter}; answer: null};
  change_pad_setup: {
    arguments: {pad_id: string; body: NewSetup; since?: number | null};
    answer: PadView | PadChanges | null;
  };
  choose_pad_start: {
    arguments: {pad_id: string; body: StartChange; since?: number | null};
    answer: PadView | PadChanges | null;
  };
  circle_card: {
    arguments: {circle_id: string; period?: Period; back?: number; first?: string | null; last?: string | null};
    answer: ResultCard;
  };
  circle_match: {arguments: {circle_id: string; match_id: string}; answer: MatchDetail};
  circle_matches: {
    arguments: {
      circle_id: string;
      period?: Period;
      back?: number;
      first?: string | null;
      last?: string | null;
      member?: number | null;
      rival?: number | null;
      only?: Only | null;
      skip?: number;
    };
    answer: MatchList;
  };
  circle_rivals: {
    arguments: {
      circle_id: string;
      member: number;
      period?: Period;
      back?: number;
      first?: string | null;
      last?: string | null;
    };
    answer: Rivalry[];
  };
  circle_spreadsheet: {
    arguments: {
      circle_id: string;
      period?: Period;
      back?: number;
      first?: string | null;
      last?: string | null;
      language?: Language;
    };
    answer: File;
  };
  circle_standings: {
    arguments: {circle_id: string; period?: Period; back?: number; first?: string | null; last?: string | null};
    answer: CircleStandings;
  };
  clip: {arguments: {clip_id: string}; answer: File};
  compare_settings: {arguments: {body: TwoSettings}; answer: SettingsOffer};
  count_pad_in_circle: {arguments: {circle_id: string; pad_id: string; body: NameMatches}; answer: null};
  daily_puzzle: {arguments: {day: string}; answer: MoveQuestion};
  deals_that_follow: {arguments: {pad_id: string; entry_id: string; body: Correction}; answer: PadDeal[]};
  delete_pad: {arguments: {pad_id: string}; answer: null};
  delete_voice: {arguments: Record<string, never>; answer: Voice};
  delete_word: {arguments: {word: string}; answer: Voice};
  deleted_words: {arguments: Record<string, never>; answer: string[]};
  earlier_matches: {arguments: {skip: number}; answer: PastMatches};
  enter_deal: {
    arguments: {pad_id: string; entry_id: string; body: DealChange; since?: number | null};
    answer: PadView | PadChanges | null;
  };
  fetch_speech: {arguments: {table_id: string; clip_id: string}; answer: File};
  file_replay: {arguments: {body: ReplayRequest}; answer: Replay};
  find_by_code: {arguments: {body: CodeGuess}; answer: Link};
  forgotten_deal: {arguments: {pad_id: string; entry_id: string}; answer: ForgottenDeal};
  found_circle: {arguments: {body: NewCircle}; answer: Link};
  guided_deal: {arguments: {body: ChosenRules}; answer: Lesson};
  hand_findings: {arguments: {body: HandQuestion}; answer: Findings};
  hand_over_circle: {arguments: {circle_id: string; body: Chosen}; answer: null};
  history_spreadsheet: {arguments: {language?: Language}; answer: File};
  join_circle: {arguments: {circle_id: string; body: Joining}; answer: Invitation};
  judge_copies: {arguments: {body: CopiesAnswer}; answer: null};
  keep_word: {arguments: {word: string; body: Blob}; answer: Voice};
  kept_pads: {arguments: Record<string, never>; answer: PadSummary[]};
  latest_deals: {arguments: Record<string, never>; answer: OwnDeal[]};
  leave_circle: {arguments: {circle_id: string}; answer: null};
  list_table: {arguments: {table_id: string; body: Listing}; answer: Listing};
  match_card: {arguments: {match_id: string}; answer: ResultCard};
  match_record: {arguments: {match_id: string}; answer: File};
  mirror_identity: {arguments: {body: Mirror}; answer: Identity};
  named_rule_sets: {arguments: Record<string, never>; answer: RuleSet[]};
  next_question: {arguments: {body: Drill}; answer: MoveQuestion | WaitsQuestion | ScoreQuestion};
  next_rule_question: {arguments: {body: Replies}; answer: Questioning};
  offered_house_rules: {arguments: Record<string, never>; answer: HouseRule[]};
  open_circle_table: {arguments: {circle_id: string}; answer: Link};
  open_record_file: {arguments: {body?: Blob}; answer: FileDeal[]};
  open_record_link: {arguments: {body: PackedRecord}; answer: FileDeal};
  open_table: {arguments: {body: NewTable}; answer: Link};
  own_career: {arguments: Record<string, never>; answer: Career};
  own_circles: {arguments: Record<string, never>; answer: OwnCircle[]};
  own_history: {arguments: Record<string, never>; answer: History};
  own_mistake: {arguments: {body: PastMove}; answer: MoveQuestion};
  own_seat: {arguments: {deal_id: string}; answer: number | null};
  own_voice: {arguments: Record<string, never>; answer: Voice};
  pack_for_link: {arguments: {body: ReplayRequest}; answer: PackedRecord};
  pack_for_reply: {arguments: {body: NewReply}; answer: PackedRecord};
  pack_for_rerun: {arguments: {body: NewRerun}; answer: PackedRecord};
  pad_card: {arguments: {pad_id: string}; answer: ResultCard};
  pad_spreadsheet: {arguments: {pad_id: string; language?: Language; utc_offset?: number | null}; answer: File};
  play_again: {arguments: {body: RerunRequest}; answer: Rerun};
  played_deals: {arguments: {match_id: string}; answer: PlayedDeal[]};
  preview_deal: {arguments: {body: PreviewRequest}; answer: Preview};
  read_invitation: {arguments: {circle_id: string; body: CircleKey}; answer: Invitation};
  read_pad: {
    arguments: {pad_id: string; since?: number | null; updated?: number | null};
    answer: PadView | PadChanges | null;
  };
  read_recovery: {arguments: {body: Recovery}; answer: Recoverable};
  read_written_hand: {arguments: {body: WrittenHand}; answer: DraftHand};
  recall_identity: {arguments: {port: string; body: Mirror}; answer: Identity};
  recover: {arguments: {body: Recovery}; answer: Identity};
  remove_member: {arguments: {circle_id: string; member: number}; answer: null};
  rename_member: {arguments: {circle_id: string; body: Introduction}; answer: null};
  renew_invitation: {arguments: {circle_id: string}; answer: null};
  road_map: {arguments: {day: string}; answer: RoadMap};
  share_link: {arguments: {body: ShareRequest}; answer: Share};
  shelved_hand: {arguments: {deal_id: string}; answer: ShelvedHand};
  start_circle_pad: {arguments: {circle_id: string; body: NewPad}; answer: Link};
  start_pad: {arguments: {body: NewPad}; answer: PadView};
  stored_replay: {arguments: {deal_id: string}; answer: StoredReplay};
  strike_match: {arguments: {circle_id: string; match_id: string; body: Striking}; answer: null};
  table_voices: {arguments: {table_id: string}; answer: TableVoices};
  undo_deal: {
    arguments: {pad_id: string; entry_id: string; body: Undoing; since?: number | null};
    answer: PadView | PadChanges | null;
  };
  unfinished_tables: {arguments: Record<string, never>; answer: UnfinishedTable[]};
  upload_speech: {arguments: {table_id: string; body: Blob}; answer: Link};
  view_careers: {arguments: {body: Careers}; answer: CareerView};
  vote_for_owner: {arguments: {circle_id: string; body: Chosen}; answer: null};
  written_rulebook: {arguments: {body: ChosenRules}; answer: Chapter[]};
}
export interface Admission {
  same_as?: number | null;
}
export interface ReviewRequest {
  record: string;
  seat: number;
}
export interface DealAnalysis {
  costly: CostlyMove[];
  decisions: PricedDecision[];
  curve: [number, number][];
  turning_points: TurningPoint[];
}
export interface CostlyMove {
  move: number;
  played: Advised;
  best: Advised;
}
export interface Advised {
  action: string;
  verb: Verb;
  tiles: string[];
  cost: number;
  right: boolean;
  name: Text;
  then: string | null;
  win: number;
  pays: number;
  danger: Danger | null;
  sentence: Text;
  upshot: Text;
}
export interface PricedDecision {
  move: number;
  played: string;
  options: Priced[];
}
export interface Priced {
  action: string;
  verb: Verb;
  tiles: string[];
  cost: number;
  right: boolean;
}
/** Luck that moved the seat's result. No costly move is one. */
export interface TurningPoint {
  move: number;
  change: number;
  cause: Text;
  reason: Text;
}
export interface OwnDeals {
  deals: OwnDeal[];
}
export interface OwnDeal {
  id: string;
  seat: number;
  finished: number;
}
/** Costs are as at stake and level 1, so that tables compare. */
export interface Assessment {
  id: string;
  finished: number;
  decisions: number;
  agreed: number;
  given_up: number;
  slips: Slip[];
  packed: string | null;
}
export interface Slip {
  move: number;
  cost: number;
}
/** One match at a stop, as far as it has come. */
export interface StopAttempt {
  stop: Stop;
  met: boolean[];
  costliest: OwnDeal | null;
}
export interface Stop {
  id: string;
  name: Text;
  neighbours: NeighbourId[];
  deals: number;
  rules: Rules;
  rules_name: Text;
  lesson: Text;
  goals: Goal[];
}
export interface Rules {
  [k: string]: boolean | number | string;
}
/** All that it names must be done in one match. */
export interface Goal {
  words: Text;
  wins: number;
  one_of: Prize[];
  place: number | null;
  points: number | null;
  never_feeds: boolean;
}
/** What a hand is tapped together from. */
export interface Pieces {
  melds: string[][];
  calls: MeldKind[];
  jing: {[k: string]: string[]};
  sizes: [number, number][];
  most_alike: number;
}
export interface ChosenRules {
  rules: Rules;
}
/** What a table's house rules make of the calculator's keys and questions. */
export interface HandRules {
  most_main_jing: number;
  asks_thrown: boolean;
  places: Text[];
  others_jing: Text;
}
export interface Charter {
  name: string;
  settings: Settings;
  zone: string;
  approval: boolean;
}
export interface Settings {
  deals: number;
  clock: (40 | 15) | null;
  pace: Pace;
  hints: boolean;
  rules: Rules;
}
/**
 * The names are by seat. One that the pad knows is that person, with his points, wherever it stands.
 *
 * A title or a date that is left out stays as it is.
 */
export interface NewSetup {
  title?: string;
  played?: string | null;
  names: string[];
  rules: Rules;
  version: number;
  updated?: number | null;
  newcomers?: number[];
}
export interface PadView {
  title: string;
  played: string | null;
  id: string;
  started: number;
  version: number;
  updated: number;
  marks: {[k: string]: number};
  mine: boolean;
  names: string[];
  people: string[];
  seating: number[];
  rules: Rules;
  dealer: number;
  level: number;
  blank_entry: DealEntry;
  circle: string | null;
  deals: PadDeal[];
}
export interface DealEntry {
  rules: Rules;
  people: number[] | null;
  dealer: number;
  level: number;
  adjustment: Adjustment | null;
  drawn: boolean;
  winner: number | null;
  way: Way | null;
  giver: number | null;
  shape: Shape;
  extras: Extra[];
  hand: TappedHand | null;
  picked: {[k: string]: string[]};
  lower_tile: string | null;
  jing: {[k: string]: number[]};
  feeders: (number | null)[];
  fed: [number, Role][][];
  kongs: {[k: string]: number[]};
  follow: boolean;
  thrown: [number, number];
}
/** Points that change hands by agreement, in place of a deal. */
export interface Adjustment {
  kind: "false_win" | "agreed";
  points: number[];
  note: string;
}
export interface TappedHand {
  jing: string | null;
  tiles: string[];
  melds: string[][];
  tile: string | null;
  jing_beyond: [number, number] | null;
}
/** A deal, or an adjustment. */
export interface PadDeal {
  id: string;
  entry: DealEntry;
  reckoning: Reckoning;
}
export interface Reckoning {
  win: PadWin | null;
  remark: Text | null;
  accounts: Account[];
  points: number[];
  next_dealer: number;
  next_level: number;
}
export interface PadWin {
  seat: number;
  way: Way;
  giver: number | null;
  patterns: string[];
}
/** The payments that share one reason: the win, one kong, or one count of jing. */
export interface Account {
  reason: Reason;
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
/** What a reader needs who has an earlier version. */
export interface PadChanges {
  title: string;
  played: string | null;
  id: string;
  started: number;
  version: number;
  updated: number;
  marks: {[k: string]: number};
  mine: boolean;
  names: string[];
  people: string[];
  seating: number[];
  rules: Rules;
  dealer: number;
  level: number;
  blank_entry: DealEntry;
  circle: string | null;
  order: string[];
  changed: PadDeal[];
}
export interface StartChange {
  dealer: number;
  level: number;
  version: number;
  updated?: number | null;
}
export interface ResultCard {
  at: number;
  played: string | null;
  deals: number;
  players: Player[];
  rows: CardRow[];
  best: CardHand | null;
}
export interface Player {
  name: string;
  portrait: Portrait | null;
  bot: BotName | null;
}
export interface CardRow {
  place: number;
  rank: number;
  total: number;
  inherited: number;
  wins: number;
  self_draws: number;
  wins_given: number;
  titles: Title[];
}
export interface CardHand {
  place: number;
  winner: Player;
  as_dealer: boolean;
  way: Way;
  patterns: string[];
  gain: number;
  tiles: string[];
  jing: string[];
}
export interface MatchDetail {
  id: string;
  kind: MatchKind;
  when: string;
  title: string;
  played: string | null;
  deals: number;
  entrants: EntrantView[];
  keeper: number | null;
  strike: Strike | null;
  lines: DealLine[];
}
export interface EntrantView {
  shown: Player;
  member: number | null;
  seat: number | null;
  deals: number;
  points: number;
  best: CardHand | null;
}
export interface Strike {
  by: number;
  at: number;
  reason: string;
}
export interface DealLine {
  id: string;
  players: Player[];
  points: number[];
  winner: number | null;
  counted: boolean;
}
export interface MatchList {
  matches: MatchView[];
  more: boolean;
}
export interface MatchView {
  id: string;
  kind: MatchKind;
  when: string;
  title: string;
  played: string | null;
  deals: number;
  entrants: EntrantView[];
  keeper: number | null;
  strike: Strike | null;
}
/** One member's record in the matches that he shared with another. */
export interface Rivalry {
  rival: number;
  matches: number;
  ahead: number;
  behind: number;
  points: number;
  rival_points: number;
}
export interface CircleStandings {
  days: [string, string] | null;
  matches: number;
  struck: number;
  rows: StandingRow[];
  best: MembersBestHand | null;
}
export interface StandingRow {
  member: number;
  points: number;
  matches: number;
  firsts: number;
  deals: number;
  wins: number;
  self_draws: number;
  wins_given: number;
  jing_points: number;
  best_gain: number;
  rank: number;
}
export interface MembersBestHand {
  member: number;
  match: string;
  hand: CardHand;
}
/** Each is checked field by field, as a `PhoneSettings`. */
export interface TwoSettings {
  own: {[k: string]: unknown};
  theirs: {[k: string]: unknown};
}
export interface SettingsOffer {
  settings: PhoneSettings;
  differing: string[];
  new_rule_sets: SavedRuleSet[];
  damaged: number;
}
export interface PhoneSettings {
  nickname: string;
  portrait: Portrait | null;
  large: boolean;
  one_tap: boolean;
  language: Language | null;
  muted: boolean;
  tips: boolean;
  bots: Level;
  invited: NeighbourId[];
  remarks: boolean;
  table: Settings;
  rule_sets: SavedRuleSet[];
  practice: PracticeProgress;
  host: string | null;
  secret: string | null;
}
export interface SavedRuleSet {
  name: string;
  rules: Rules;
}
export interface PracticeProgress {
  drills: {[k: string]: DrillProgress};
  daily: {[k: string]: DailyResult};
  mistakes: OwnMistake[];
  mastered: string[];
  lesson_done: boolean;
  challenges: FirstResult[];
}
export interface DrillProgress {
  level: number;
  run: number;
  right: number;
  asked: number;
}
export interface DailyResult {
  tries: string[];
  solved: boolean;
  late: boolean | null;
}
export interface OwnMistake {
  packed: string;
  move: number;
  key: string;
  cost: number;
  right: number;
}
/** How a challenge went the first time that it was played to its end. */
export interface FirstResult {
  key: string;
  actions: [number, string][];
}
export interface NameMatches {
  members?: (number | null)[] | null;
}
export interface MoveQuestion {
  kind: MoveKind;
  seat: number;
  deal: DealView;
  hand: HandView;
  moves: MoveAnswer[];
  played: string | null;
}
/** What everyone at the table sees. */
export interface DealView {
  dealer: number;
  jing: string[];
  lower: string[];
  has_lower: boolean;
  lower_name: Text | null;
  level: number | null;
  opening: Opening | null;
  wall: number;
  turn: number;
  offer: OfferView | null;
  seats: OpenTiles[];
  plays: number;
  last_play: Play | null;
  play_before: Play | null;
  transfers: Transfer[];
  points: number[];
  finished: boolean;
  win: WinSummary | null;
  feats: Feat[];
  reveals: Reveal[];
}
export interface Opening {
  dice: [number, number][];
  second_thrower: number;
}
export interface OfferView {
  seat: number;
  tile: string;
  by: Way;
}
export interface OpenTiles {
  concealed: number;
  melds: string[][];
  fed: (Fed | null)[];
  discards: string[];
}
/** Who gave a meld its tile. */
export interface Fed {
  seat: number;
  tile: string;
}
export interface Play {
  seat: number;
  verb: Verb;
  tiles: string[];
}
export interface Transfer {
  reason: Reason;
  tiles: string[];
  points: number[];
}
export interface WinSummary {
  seat: number;
  way: Way;
  giver: number | null;
  tile: string;
  patterns: string[];
  gain: number;
  groups: [string, string][][];
}
export interface Feat {
  id: "breakthrough" | "overlord" | "follow";
  seat: number;
  reason: Reason;
}
export interface Reveal {
  title: Text;
  turned: boolean;
  on_dealt_hands: boolean;
  counts: RevealedCount[];
}
export interface RevealedCount {
  tiles: string[];
  holdings: [number, number][];
  points: number[];
}
/** What only its seat sees. */
export interface HandView {
  tiles: string[];
  drawn: string | null;
  options: OfferedAction[];
  win: WinView | null;
  barred: Bar | null;
  owes: Bar | null;
  tips: Tip[];
  waits: WaitGroup[];
  waits_after: {[k: string]: WaitGroup[]};
}
export interface OfferedAction {
  action: string;
  verb: Verb;
  tiles: string[];
}
export interface WinView {
  way: Way;
  patterns: string[];
  gain: number;
}
/** Waits that pay alike, each with how many are unseen. Those with none left gain 0. */
export interface WaitGroup {
  tiles: [string, number][];
  gain: number;
  way: Way;
}
/** A move, and the tiles that it leads to. */
export interface MoveAnswer {
  action: string;
  verb: Verb;
  tiles: string[];
  cost: number;
  right: boolean;
  name: Text;
  then: string | null;
  win: number;
  pays: number;
  danger: Danger | null;
  sentence: Text;
  upshot: Text;
  draws: [string, number][];
  waits: WaitGroup[];
  aims: [Aim, Aim] | null;
}
/** A hand that pays more than the nearest one. */
export interface Aim {
  patterns: string[];
  distance: number | null;
  draws: [string, number][];
}
export interface Correction {
  version: number;
  updated?: number | null;
  entry?: DealEntry | null;
  before?: string | null;
  follow_on?: boolean;
}
export interface Voice {
  speaker: string;
  clips: {[k: string]: string};
}
export interface PastMatches {
  matches: PastMatch[];
  more: boolean;
}
/** One person's part in a match, which may have begun before he sat down. */
export interface PastMatch {
  id: string;
  finished: number;
  deals: number;
  points: number;
  seat: number;
  players: Player[];
}
export interface DealChange {
  version: number;
  updated?: number | null;
  entry: DealEntry;
  before?: string | null;
  follow_on?: boolean;
}
export interface ReplayRequest {
  record: string;
}
export interface Replay {
  record: string;
  rules: Rules;
  frames: Frame[];
  settlement: Settlement | null;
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
  stop: string | null;
}
export interface FinalHand {
  tiles: string[];
  melds: string[][];
  discards: string[];
  counted_discards: string[];
}
export interface CodeGuess {
  code: string;
}
export interface Link {
  id: string;
}
/** The blank entry for a deal that is to be put in before another. */
export interface ForgottenDeal {
  entry: DealEntry;
  in_earlier_seating: DealEntry | null;
}
export interface NewCircle {
  name: string;
  portrait?: Portrait | null;
  charter: Charter;
}
export interface Lesson {
  frames: OwnFrame[];
  steps: LessonStep[];
  settlement: Settlement;
}
/** All that one seat sees. */
export interface OwnFrame {
  deal: DealView;
  hand: HandView;
}
export interface LessonStep {
  wants: "read" | "find" | "pick" | "act" | "settlement";
  frame: number;
  words: Text;
  basic: boolean;
  answer: string | null;
  if_wrong: Text | null;
  choices: string[];
  example: [string, string][][];
  lit: string[];
  focus: ("jing" | "waits" | "total" | "hand" | "parts") | null;
}
export interface HandQuestion {
  tiles: string;
  melds: string;
  jing: string;
  seen?: string;
  dealer: boolean;
  others_own_jing: boolean;
  rules: Rules;
  thrown?: [number, number];
  level?: number;
}
export interface Findings {
  advice: RealAdvice | null;
  distance: number;
  useful: [string, number][];
  discards: DiscardChoice[];
  wins: WinningTiles[];
}
export interface RealAdvice {
  hint: Hint;
  assumed: Text[];
}
export interface Hint {
  moves: Advised[];
  runner_up: string | null;
  gist: Text;
  tiles: [string, number][];
  ready: boolean;
}
export interface DiscardChoice {
  tile: string;
  distance: number;
  useful: [string, number][];
  gains: [number, number] | null;
}
/** Tiles that pay alike when self-drawn or discarded. */
export interface WinningTiles {
  tiles: string[];
  barred: boolean;
  ways: WayOfWinning[];
}
export interface WayOfWinning {
  way: Way;
  name: Text;
  rare: boolean;
  tiles: string[];
  barred: Bar | null;
  patterns: string[];
  gain: number;
  payers: Text | null;
}
export interface Chosen {
  member: number;
}
export interface Joining {
  name: string;
  portrait?: Portrait | null;
  key?: string;
  same_person?: boolean;
}
export interface Invitation {
  name: string;
  owner: string;
  status: "invited" | "name_taken" | "waiting" | "member" | "refused";
  refused: boolean;
  portraits: Portrait[];
}
/** On the browsers that did so. */
export interface CopiesAnswer {
  browser: string;
  own: boolean;
}
export interface PadSummary {
  title: string;
  played: string | null;
  id: string;
  started: number;
  names: string[];
  players: number;
  deals: number;
  totals: number[];
  imported: boolean;
}
export interface Listing {
  dismissed: boolean;
}
export interface Mirror {
  nickname?: string;
  new_here?: boolean;
  browser: string;
  port?: number;
}
export interface Identity {
  secret: string;
  nickname: string;
  shut_out: boolean;
  copied: boolean;
}
export interface RuleSet {
  id: string;
  name: Text;
  sentence: Text;
  rules: Rules;
}
/** The same drill gives the same question. */
export interface Drill {
  kind: DrillKind;
  level: number;
  seed: number;
  rules?: Rules;
}
export interface WaitsQuestion {
  kind: "waits";
  tiles: string[];
  melds: string[][];
  jing: string[];
  waits: ShownWait[];
  jing_wait: boolean;
  thrown: string[];
}
export interface ShownWait {
  left: number;
  win: WinSummary;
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
export interface Replies {
  replies: GivenAnswer[];
}
export interface GivenAnswer {
  question: string;
  answer: number | null;
}
export interface Questioning {
  question: RuleQuestion | null;
  rules: Rules;
  unsettled: number;
}
export interface RuleQuestion {
  id: string;
  says: Text;
  picture: Figure[];
  answers: RuleAnswer[];
  common: boolean;
}
export interface Figure {
  groups: string[][];
  jing: string[];
  caption: Text;
  hand: string | null;
  won_on: string | null;
}
export interface RuleAnswer {
  text: Text;
  means: Text[];
}
export interface HouseRule {
  id: string;
  name: Text;
  common: boolean;
  rare: boolean;
  choices: RuleChoice[];
}
export interface RuleChoice {
  value: boolean | number | string;
  label: Text;
  badge: Text;
  sentence: Text;
  example: Text | null;
}
export interface FileDeal {
  record: string;
  points: number[];
  winner: number | null;
  finished: boolean;
}
/** As a link carries it. */
export interface PackedRecord {
  packed: string;
}
export interface NewTable {
  name?: string;
  portrait?: Portrait | null;
  settings?: Settings;
  bots?: BotName[] | null;
  stop?: string | null;
}
/** The phone and a host each hold a part of a history, and so each gives one of these. */
export interface Career {
  wins: number;
  shelf: {[k: string]: Niche};
  stars: {[k: string]: number[]};
  met: NeighbourId[];
  showings: [number, number][];
  complete: boolean;
}
export interface Niche {
  count: number;
  first: Keepsake;
  best: Keepsake;
}
export interface Keepsake {
  deal: string;
  finished: number;
  gain: number;
}
export interface OwnCircle {
  id: string;
  name: string;
  waiting: boolean;
  refused: boolean;
  electing: boolean;
  members: number;
  faces: Portrait[];
  tables: number;
  applicants: number;
}
export interface History {
  matches: PastMatch[];
  more: boolean;
  figures: Figures;
  best: BestHand | null;
}
/** Sums over all the deals that one person has played. */
export interface Figures {
  deals: number;
  points: number;
  jing_points: number;
  wins: number;
  self_draws: number;
  wins_given: number;
}
export interface BestHand {
  deal: string;
  settlement: Settlement;
  finished: number;
}
export interface PastMove {
  packed: string;
  move: number;
}
export interface NewReply {
  actions: [number, string][];
  name?: string;
  portrait?: Portrait | null;
  packed: string;
}
export interface NewRerun {
  seat: number;
  move?: number;
  bots: BotName[];
  name?: string;
  portrait?: Portrait | null;
  rival?: Player | null;
  reply?: ChallengeReply | null;
  record: string;
}
/** How a challenge went for whoever took it on. */
export interface ChallengeReply {
  actions: [number, string][];
  name: string;
  portrait: Portrait | null;
}
export interface RerunRequest {
  packed: string;
  actions?: [number, string][];
}
export interface Rerun {
  terms: RerunTerms;
  rules: Rules;
  players: Player[];
  frames: OwnFrame[];
  actions: [number, string][];
  comparison: BothEndings | null;
}
/** What a link adds to its record. */
export interface RerunTerms {
  seat: number;
  move: number;
  bots: BotName[];
  name: string;
  portrait: Portrait | null;
  rival: Player | null;
  reply: ChallengeReply | null;
}
export interface BothEndings {
  now: Settlement;
  then: Settlement;
  packed: string;
  difference: Difference | null;
}
/** The decision at which the two lines parted. */
export interface Difference {
  deal: DealView;
  hand: HandView;
  move: number;
  turn: number;
  now: Advised;
  then: Advised;
}
export interface PlayedDeal {
  id: string;
  points: number[];
  winner: number | null;
  seat: number | null;
}
export interface PreviewRequest {
  names: string[];
  entry: DealEntry;
}
/** What the form should ask for, and what the entry comes to so far. */
export interface Preview {
  choices: FormChoices;
  restated: DealEntry | null;
  counts: JingRows[];
  asks_kongs: boolean;
  asks_follow: boolean;
  asks_feeders: FeedQuestion[];
  asks_thrown: boolean;
  asks_concealed_jing: boolean;
  doubts_no_jing: boolean;
  jing: string[];
  reckoning: Reckoning | null;
  missing: Text | null;
  refusal: Text | null;
}
/** The keys of the form. */
export interface FormChoices {
  ways: WayChoice[];
  shapes: Shape[];
  extras: Extra[][];
  kongs: KongKind[];
  most_counted: number;
  melds: MeldChoice[];
  hand_sizes: number[];
}
export interface WayChoice {
  way: Way;
  giver: "nobody" | "anybody" | "dealer";
  shapes: Shape[];
  extras: Extra[];
}
export interface MeldChoice {
  verb: MeldKind;
  size: number;
  alike: boolean;
}
/** What the form asks for one way of counting jing. */
export interface JingRows {
  reason: JingReason;
  title: Text;
  picking: Picking | null;
  picked: string[];
  most: number;
  repeats: boolean;
  rows: JingRow[];
}
/** One kind of tile to count round the table. It is named by its tile if tiles are picked, and else by its role. */
export interface JingRow {
  key: string;
  role: Role | null;
  tile: string | null;
  tapped: [number, number] | null;
}
export interface FeedQuestion {
  seat: number;
  words: Text;
  most: [number, number] | null;
}
export interface CircleKey {
  key?: string;
}
export interface Recovery {
  token: string;
}
export interface Recoverable {
  nickname: string;
}
/** As a person typed it, or as a link holds it. */
export interface WrittenHand {
  tiles: string;
  melds: string;
  jing: string;
  seen?: string;
}
/** It may still lack tiles, or its jing. */
export interface DraftHand {
  tiles: string[];
  melds: string[][];
  jing: string | null;
  seen: [number, string[]][];
}
export interface Introduction {
  name: string;
  portrait?: Portrait | null;
}
export interface RoadMap {
  stops: Stop[];
  weekly: Stop;
  neighbours: NeighbourCard[];
}
export interface NeighbourCard {
  id: NeighbourId;
  trade: Text;
  habit: Text;
  manner: Text;
  motto: Text;
}
export interface ShareRequest {
  path: string;
}
export interface Share {
  reach: Reach;
  url: string | null;
}
export interface ShelvedHand {
  settlement: Settlement;
  seat: number;
}
export interface NewPad {
  title?: string;
  played?: string | null;
  names: string[];
  rules: Rules;
}
export interface StoredReplay {
  record: string;
  rules: Rules;
  frames: Frame[];
  settlement: Settlement | null;
  players: Player[];
  match: string[];
  scores: number[];
}
export interface Striking {
  struck: boolean;
  reason?: string;
}
export interface TableVoices {
  seats: (Voice | null)[];
}
export interface Undoing {
  version: number;
  updated?: number | null;
  follow_on?: boolean;
}
export interface UnfinishedTable {
  id: string;
  phase: Phase;
  friends: Player[];
  played: number;
  deals: number;
  score: number;
  seat_lost: boolean;
  updated: number;
  seats: (Player | null)[];
  seat: number;
  held: boolean;
  stop: string | null;
}
export interface Careers {
  parts: Career[];
  day: string;
}
export interface CareerView {
  rank: Rank;
  form: FormGuide;
  shelf: {[k: string]: Niche | null};
  stars: {[k: string]: number[]};
  road_stars: number;
  cleared: number;
  weeks_cleared: number;
  met: NeighbourId[];
}
export interface Rank {
  level: number;
  name: Text;
  wins: number;
  reached_at: number;
  next_at: number | null;
  next_name: Text | null;
}
export interface FormGuide {
  deals: number;
  least_deals: number;
  band: FormBand | null;
}
/** Each is a place among the neighbours, from 1 to 12. A strength beyond either end has that end's. */
export interface FormBand {
  low: number;
  likeliest: number;
  high: number;
}
export interface Chapter {
  id: string;
  tab: Text;
  title: Text;
  entries: Article[];
  fine: Text[];
}
export interface Article {
  topics: string[];
  title: Text;
  worth: string | null;
  paragraphs: Paragraph[];
  figures: Figure[];
  chart: Chart | null;
}
export interface Paragraph {
  text: Text;
  badge: Text | null;
}
export interface Chart {
  head: Text[];
  rows: [Text, number[]][];
}
export interface Act {
  type: "act";
  decision: number;
  action: string;
}
export interface Applicant {
  number: number;
  name: string;
  portrait: Portrait | null;
  claims: number | null;
  returning: boolean;
  removed: boolean;
  lost_by: string | null;
}
/** Sent to the owner at a circle's table, whenever they change. */
export interface Applications {
  type: "applications";
  applicants: Applicant[];
}
/** The host puts a bot in a seat, or with none empties it. In a match, only that of somebody who is expected. */
export interface Arrange {
  type: "arrange";
  seat: number;
  bot: Level | null;
}
export interface Ask {
  type: "ask";
  id: number;
  command:
    | Sit
    | Leave
    | Rename
    | PickPortrait
    | Consent
    | Arrange
    | Configure
    | SetPace
    | Start
    | Reopen
    | Act
    | Ready
    | Pledge
    | Cut
    | Autopilot
    | MoveOn
    | VoteEnd
    | Moderate
    | Expel
    | CallPeople
    | Say
    | Speak
    | Toss
    | AskHint;
}
/** Take a seat, take it back, or ask for one. With no seat named, any that is free. */
export interface Sit {
  type: "sit";
  name: string;
  seat: number | null;
}
/** Give up a seat, the wish for one, or the right to take one back. */
export interface Leave {
  type: "leave";
}
export interface Rename {
  type: "rename";
  name: string;
}
export interface PickPortrait {
  type: "portrait";
  portrait: Portrait;
}
export interface Consent {
  type: "consent";
  request: string;
  agree: boolean;
}
export interface Configure {
  type: "configure";
  settings: Settings;
}
export interface SetPace {
  type: "pace";
  pace: Pace;
}
export interface Start {
  type: "start";
}
/** After a match, back to the lobby. */
export interface Reopen {
  type: "reopen";
}
/** Done with the opening, the settlement or the standings. It names which, so that a late one skips nothing. */
export interface Ready {
  type: "ready";
  serial: number;
  phase: "playing" | "settled" | "over";
}
/** The hash of the cut that a page will give to the shuffle with this seal. */
export interface Pledge {
  type: "pledge";
  seal: string;
  pledge: string;
}
export interface Cut {
  type: "cut";
  seal: string;
  cut: string;
}
export interface Autopilot {
  type: "autopilot";
  on: boolean;
}
export interface MoveOn {
  type: "move_on";
}
export interface VoteEnd {
  type: "vote_end";
  agree: boolean;
  vote: number | null;
}
/** The host silences a watcher or sends him away, or with no sanction lets him back. */
export interface Moderate {
  type: "moderate";
  watcher: string;
  sanction: Sanction | null;
}
/** The holder of a table removes a seated person for good. */
export interface Expel {
  type: "expel";
  seat: number;
}
/** Knock for the members of the table's circle, or for those who have been at a held table. */
export interface CallPeople {
  type: "call_people";
}
export interface Say {
  type: "say";
  name: string;
  text: string;
}
/** Names a clip that he has just handed over, beside the socket. */
export interface Speak {
  type: "speak";
  name: string;
  id: string;
}
export interface Toss {
  type: "toss";
  name: string;
  prop: PropKind;
  to: number;
}
export interface AskHint {
  type: "hint";
}
export interface Ballot {
  voter: number;
  candidate: number;
}
export interface Chat {
  type: "chat";
  lines: ChatLine[];
}
export interface ChatLine {
  number: number;
  seat: number | null;
  watcher: string | null;
  speaker: string | null;
  name: string;
  text: string;
  speech: Speech | null;
  prop: Prop | null;
}
export interface Speech {
  id: string;
  seconds: number;
}
export interface Prop {
  kind: PropKind;
  to: number;
}
/** A call to one of a circle's tables. */
export interface CircleKnock {
  table: string;
  circle: string;
  caller: number;
  until: number;
  seats: (Player | null)[];
  phase: Phase;
  own_name: string;
}
/** What changes often. Each is complete. */
export interface CircleNews {
  type: "news";
  online: number[];
  tables: OpenTable[];
  tally: number;
  today: string;
}
export interface OpenTable {
  id: string;
  phase: Phase;
  seats: OpenSeat[];
  played: number;
  deals: number;
}
export interface OpenSeat {
  member: number | null;
  bot: BotName | null;
}
/** Sent first, and again whenever it changes. */
export interface CircleView {
  type: "circle";
  charter: Charter;
  key: string;
  owner: number;
  me: number;
  people: MemberView[];
  applicants: Applicant[];
  election: Election | null;
  ask_portrait: boolean;
}
export interface MemberView {
  number: number;
  name: string;
  portrait: Portrait | null;
  gone: boolean;
}
export interface Election {
  days_away: number;
  ballots: Ballot[];
  closes: string | null;
  may_vote: boolean;
}
/** The first message. The secret travels here and not in the address, which proxies log. */
export interface Hello {
  type: "hello";
  secret: string;
}
export interface Ping {
  type: "ping";
}
export interface DealPoints {
  id: string;
  points: number[];
}
export interface Done {
  type: "done";
  id: number;
  hint: Hint | null;
}
/** The body of every refused request. */
export interface Failure {
  error: Text;
}
export interface Imported {
  deals: number;
  tables: number;
  pads: number;
  matches_twice: number;
  tables_twice: number;
  pads_twice: number;
  deleted_pads: number;
  damaged: number;
}
export interface KnockInfo {
  caller: number;
  until: number;
}
/** All that stand for one person, in every circle of his. */
export interface Knocks {
  type: "knocks";
  knocks: CircleKnock[];
}
export interface NoticeInfo {
  number: number;
  text: Text;
  personal: boolean;
}
/** From the record of the deal that has just been settled. */
export interface OpenedShuffle {
  secret: string;
  cuts: string[];
  wall: string[];
  dice: [number, number][];
}
export interface PadChange {
  version: number;
  updated: number | null;
}
export interface PadState {
  title: string;
  played: string | null;
  id: string;
  started: number;
  version: number;
  updated: number;
  marks: {[k: string]: number};
  mine: boolean;
  names: string[];
  people: string[];
  seating: number[];
  rules: Rules;
  dealer: number;
  level: number;
  blank_entry: DealEntry;
  circle: string | null;
}
/** The totals of one evening at a held table. */
export interface PastEvening {
  at: number;
  people: [string, number][];
  bots: number[];
}
export interface Placing {
  name: string;
  portrait: Portrait | null;
  bot: BotName | null;
  score: number;
  inherited: number;
  evening: number;
}
export interface Pong {
  type: "pong";
  now: number;
}
export interface PublicSnapshot {
  type: "snapshot";
  room: RoomView;
  deal: DealView | null;
  settlement: Settlement | null;
  settlement_tips: Tip[];
  sealed: SealView | null;
  opened: OpenedShuffle | null;
  remark: Remark | null;
}
export interface RoomView {
  phase: Phase;
  code: string | null;
  settings: Settings;
  seats: SeatInfo[];
  requests: RequestInfo[];
  match: string | null;
  results: DealPoints[];
  serial: number;
  redealt: boolean;
  hints: boolean;
  cannot_save: boolean;
  since: number;
  deadline: number | null;
  move_on_at: number | null;
  vote: VoteInfo | null;
  standings: Standings | null;
  circle: string | null;
  has_room: boolean;
  knock: KnockInfo | null;
  waiting_for: number[];
  held: boolean;
  evenings: PastEvening[];
  stop: string | null;
}
export interface SeatInfo {
  name: string;
  portrait: Portrait | null;
  bot: BotName | null;
  person: boolean;
  speaker: string | null;
  host: boolean;
  online: boolean;
  ready: boolean;
  away: boolean;
  end_vote: boolean | null;
  score: number;
  carried: number;
  expected: boolean;
}
export interface RequestInfo {
  id: string;
  name: string;
  seat: number;
  needs_consent: boolean;
  asked: number[];
}
export interface VoteInfo {
  number: number;
  proposer: string;
  closes: number;
}
/** A match as it ended. Nothing changes it. */
export interface Standings {
  match: string | null;
  results: DealPoints[];
  seats: Placing[];
  left: Placing[];
}
/** The shuffle of the deal in play, or else of the next one. */
export interface SealView {
  seal: string;
  serial: number;
  pledges: (string | null)[];
  dealer: number | null;
}
export interface Remark {
  key: string;
  seat: number;
  words: Text;
  mood: Mood;
}
export interface Refused {
  type: "refused";
  id: number | null;
  kind: RefusalKind;
  text: Text;
}
export interface Welcome {
  type: "welcome";
  version: string;
  now: number;
}
export interface Snapshot {
  type: "snapshot";
  room: RoomView;
  deal: DealView | null;
  settlement: Settlement | null;
  settlement_tips: Tip[];
  sealed: SealView | null;
  opened: OpenedShuffle | null;
  remark: Remark | null;
  you: You;
}
export interface You {
  seat: number | null;
  speaker: string;
  decision: number;
  autopilot: boolean;
  request: string | null;
  removed: boolean;
  hand: HandView | null;
  timed_out: boolean;
  newcomer: boolean;
  lost_seat: number | null;
  silenced: boolean;
  finished_in: number | null;
  notices: NoticeInfo[];
  pledge: string | null;
  to_cut: boolean;
  watchers: WatcherInfo[];
}
export interface WatcherInfo {
  id: string;
  name: string;
  sanction: Sanction | null;
}
