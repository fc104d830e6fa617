// Written by scripts/generate_types.py. Do not edit.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Text = [string, string];
export type ClientMessage = Hello | Ping | Ask;
export type ServerMessage = Welcome | Snapshot | Chat | Pong | Done | Refused;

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
export interface Act {
  type: "act";
  decision: number;
  action: string;
}
/**
 * Points that change hands by agreement, in place of a deal.
 */
export interface Adjustment {
  kind: "false_win" | "agreed";
  points: number[];
  note: string;
}
export interface Admission {
  same_as: number | null;
}
/**
 * A hand that pays more than the nearest one.
 */
export interface Aim {
  patterns: string[];
  distance: number;
  draws: [string, number][];
}
export interface Applicant {
  number: number;
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  claims: number | null;
  returning: boolean;
  removed: boolean;
  lost_by: string | null;
}
/**
 * Sent to the owner at a circle's table, whenever they change.
 */
export interface Applications {
  type: "applications";
  applicants: Applicant[];
}
/**
 * The host puts a bot in a seat, or with none empties it.
 */
export interface Arrange {
  type: "arrange";
  seat: number;
  bot: ("novice" | "greedy" | "master") | null;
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
export interface Figure {
  groups: string[][];
  jing: string[];
  caption: Text;
  hand: string | null;
  won_on: string | null;
}
export interface Chart {
  head: Text[];
  rows: [Text, number[]][];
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
    | Autopilot
    | MoveOn
    | VoteEnd
    | Moderate
    | Say
    | AskHint;
}
/**
 * Take a seat, take it back, or ask for one. With no seat named, any that is free.
 */
export interface Sit {
  type: "sit";
  name: string;
  seat: number | null;
}
/**
 * Give up a seat, the wish for one, or the right to take one back.
 */
export interface Leave {
  type: "leave";
}
export interface Rename {
  type: "rename";
  name: string;
}
export interface PickPortrait {
  type: "portrait";
  portrait: "grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad";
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
export interface Settings {
  deals: number;
  clock: (40 | 15) | null;
  pace: "slow" | "normal" | "fast";
  hints: boolean;
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface SetPace {
  type: "pace";
  pace: "slow" | "normal" | "fast";
}
export interface Start {
  type: "start";
}
/**
 * After a match, back to the lobby.
 */
export interface Reopen {
  type: "reopen";
}
/**
 * Done with the opening, the settlement or the standings. It names which, so that a late one skips nothing.
 */
export interface Ready {
  type: "ready";
  serial: number;
  phase: "playing" | "settled" | "over";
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
/**
 * The host silences a watcher or sends him away, or with no sanction lets him back.
 */
export interface Moderate {
  type: "moderate";
  watcher: string;
  sanction: ("silenced" | "expelled") | null;
}
export interface Say {
  type: "say";
  name: string;
  text: string;
}
export interface AskHint {
  type: "hint";
}
/**
 * Costs are as at stake and level 1, so that tables compare.
 */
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
export interface Ballot {
  voter: number;
  candidate: number;
}
export interface BestHand {
  deal: string;
  settlement: Settlement;
  finished: number;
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
export interface WinSummary {
  seat: number;
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  giver: number | null;
  tile: string;
  patterns: string[];
  gain: number;
  groups: [string, string][][];
}
export interface FinalHand {
  tiles: string[];
  melds: string[][];
  discards: string[];
  counted_discards: string[];
}
export interface CardHand {
  place: number;
  winner: Player;
  as_dealer: boolean;
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  patterns: string[];
  gain: number;
  tiles: string[];
  jing: string[];
}
export interface CardRow {
  place: number;
  rank: number;
  total: number;
  inherited: number;
  wins: number;
  self_draws: number;
  wins_given: number;
  titles: ("big_winner" | "self_draw_king" | "jing_king" | "top_feeder")[];
}
/**
 * How a challenge went for whoever took it on.
 */
export interface ChallengeReply {
  actions: [number, string][];
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
}
export interface Chapter {
  id: string;
  tab: Text;
  title: Text;
  entries: Article[];
  fine: Text[];
}
export interface Charter {
  name: string;
  settings: Settings1;
  zone: string;
  approval: boolean;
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
export interface Chat {
  type: "chat";
  lines: ChatLine[];
}
export interface ChatLine {
  number: number;
  seat: number | null;
  watcher: string | null;
  name: string;
  text: string;
}
export interface Chosen {
  member: number;
}
/**
 * What changes often. Each is complete.
 */
export interface CircleNews {
  type: "news";
  online: number[];
  tables: OpenTable[];
  tally: number;
  today: string;
}
export interface OpenTable {
  id: string;
  phase: "lobby" | "playing" | "settled" | "over";
  seats: OpenSeat[];
  played: number;
  deals: number;
}
export interface OpenSeat {
  member: number | null;
  bot: ("novice" | "greedy" | "master") | null;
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
/**
 * Sent first, and again whenever it changes.
 */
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
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  gone: boolean;
}
export interface Election {
  days_away: number;
  ballots: Ballot[];
  closes: string | null;
  may_vote: boolean;
}
/**
 * The first message. The secret travels here and not in the address, which proxies log.
 */
export interface Hello {
  type: "hello";
  secret: string;
}
export interface Ping {
  type: "ping";
}
export interface CodeGuess {
  code: string;
}
export interface Comparison {
  now: Settlement;
  then: Settlement;
  packed: string;
  difference: Difference | null;
}
/**
 * The decision at which the two lines parted.
 */
export interface Difference {
  deal: DealView;
  hand: HandView;
  move: number;
  turn: number;
  now: Turning;
  then: Turning;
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
export interface Feat {
  id: "breakthrough" | "overlord" | "follow";
  seat: number;
  reason: "win" | "upper_jing" | "lower_jing" | "look_back" | "kong" | "kong_refund" | "follow" | "draw";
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
  gain: number;
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
}
export interface Turning {
  action: string;
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  tiles: string[];
  value: number;
}
/**
 * On the browsers that did so.
 */
export interface CopiesAnswer {
  browser: string;
  own: boolean;
}
export interface Correction {
  version: number;
  updated: number | null;
  entry: DealEntry | null;
  before: string | null;
  follow_on: boolean;
}
export interface DealEntry {
  rules: {
    [k: string]: boolean | number | string;
  };
  people: number[] | null;
  dealer: number;
  level: number;
  adjustment: Adjustment | null;
  drawn: boolean;
  winner: number | null;
  way: ("discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw") | null;
  giver: number | null;
  shape: "plain" | "seven_pairs" | "all_pungs" | "scattered" | "seven_stars";
  extras: ("german" | "true_german" | "jing_wait")[];
  hand: TappedHand | null;
  lower_tile: string | null;
  jing: {
    [k: string]: number[];
  };
  feeders: (number | null)[];
  kongs: {
    [k: string]: number[];
  };
  follow: boolean;
  /**
   * @minItems 2
   * @maxItems 2
   */
  thrown: [number, number];
}
export interface TappedHand {
  jing: string | null;
  tiles: string[];
  melds: string[][];
  tile: string | null;
  jing_beyond: [number, number] | null;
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
export interface DailyResult {
  tries: string[];
  solved: boolean;
  late: boolean | null;
}
export interface DealAnalysis {
  costly: CostlyMove[];
  decisions: PricedDecision[];
  curve: [number, number][];
  turning_points: TurningPoint[];
}
export interface PricedDecision {
  move: number;
  played: string;
  options: Priced[];
}
export interface Priced {
  action: string;
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  tiles: string[];
  value: number;
  right: boolean;
}
export interface TurningPoint {
  move: number;
  change: number;
  cause: Text;
}
export interface DealChange {
  version: number;
  updated: number | null;
  entry: DealEntry;
  before: string | null;
  follow_on: boolean;
}
export interface DealLine {
  id: string;
  players: Player[];
  points: number[];
  winner: number | null;
  counted: boolean;
}
export interface DealPoints {
  id: string;
  points: number[];
}
export interface DiscardChoice {
  tile: string;
  distance: number;
  useful: [string, number][];
  gains: [number, number] | null;
}
export interface Done {
  type: "done";
  id: number;
  hints: Hint[];
}
export interface Hint {
  action: string;
  value: number;
  reason: Text;
  gist: Text;
  tiles: [string, number][];
  ready: boolean;
}
/**
 * It may still lack tiles, or its jing.
 */
export interface DraftHand {
  tiles: string[];
  melds: string[][];
  jing: string | null;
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
export interface DrillProgress {
  level: number;
  run: number;
  right: number;
  asked: number;
}
export interface EntrantView {
  shown: Player;
  member: number | null;
  seat: number | null;
  deals: number;
  points: number;
  best: CardHand | null;
}
/**
 * The body of every refused request.
 */
export interface Failure {
  error: Text;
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
export interface FileDeal {
  record: string;
  points: number[];
  winner: number | null;
  finished: boolean;
}
export interface Findings {
  distance: number;
  useful: [string, number][];
  discards: DiscardChoice[];
  wins: WinningTiles[];
}
/**
 * Tiles that pay alike when self-drawn or discarded.
 */
export interface WinningTiles {
  tiles: string[];
  barred: boolean;
  ways: WayOfWinning[];
}
export interface WayOfWinning {
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  name: Text;
  rare: boolean;
  tiles: string[];
  barred:
    ("passed_win" | "wild_plain_on_discard" | "jing_wait_on_discard" | "wild_plain_on_draw" | "robbed_kong") | null;
  patterns: string[];
  gain: number;
  payers: Text | null;
}
/**
 * How a challenge went the first time that it was played to its end.
 */
export interface FirstResult {
  key: string;
  actions: [number, string][];
}
/**
 * The keys of the form.
 */
export interface FormChoices {
  ways: WayChoice[];
  shapes: ("plain" | "seven_pairs" | "all_pungs" | "scattered" | "seven_stars")[];
  extras: ("german" | "true_german" | "jing_wait")[][];
  kongs: ("exposed_kong" | "hand_kong" | "jing_kong")[];
  most_counted: number;
  melds: MeldChoice[];
  hand_sizes: number[];
}
export interface WayChoice {
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  giver: "nobody" | "anybody" | "dealer";
  needs_kong: boolean;
  shapes: ("plain" | "seven_pairs" | "all_pungs" | "scattered" | "seven_stars")[];
  extras: ("german" | "true_german" | "jing_wait")[];
}
export interface MeldChoice {
  verb: "discard" | "chow" | "pung" | "kong" | "win" | "pass";
  size: number;
  alike: boolean;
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
export interface GivenAnswer {
  question: string;
  answer: number | null;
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
export interface Identity {
  secret: string;
  nickname: string;
  shut_out: boolean;
  copied: boolean;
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
export interface Introduction {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
}
export interface Invitation {
  name: string;
  owner: string;
  status: "invited" | "name_taken" | "waiting" | "member" | "refused";
  refused: boolean;
  portraits: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad")[];
}
/**
 * One kind of tile to count round the table. 同一首歌 names it by its tile, the other counts by its role.
 */
export interface JingRow {
  key: string;
  reason: "upper_jing" | "lower_jing" | "look_back";
  role: ("main" | "second") | null;
  tile: string | null;
}
export interface Joining {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  key: string;
  same_person: boolean;
}
export interface Knock {
  key: string;
}
export interface Lesson {
  frames: OwnFrame[];
  steps: LessonStep[];
  settlement: Settlement;
}
/**
 * All that one seat sees.
 */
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
export interface LessonRequest {
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface Link {
  id: string;
}
export interface Listing {
  dismissed: boolean;
}
export interface MatchDetail {
  id: string;
  kind: "table" | "pad";
  when: string;
  title: string;
  played: string | null;
  deals: number;
  entrants: EntrantView[];
  keeper: number | null;
  strike: Strike | null;
  lines: DealLine[];
}
export interface Strike {
  by: number;
  at: number;
  reason: string;
}
export interface MatchList {
  matches: MatchView[];
  more: boolean;
}
export interface MatchView {
  id: string;
  kind: "table" | "pad";
  when: string;
  title: string;
  played: string | null;
  deals: number;
  entrants: EntrantView[];
  keeper: number | null;
  strike: Strike | null;
}
export interface MatchPage {
  matches: PastMatch[];
  more: boolean;
}
export interface Mirror {
  nickname: string;
  new_here: boolean;
  browser: string;
  port: number;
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
export interface NameMatches {
  members: (number | null)[] | null;
}
export interface NewCircle {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  charter: Charter;
}
export interface NewPad {
  title: string;
  played: string | null;
  names: string[];
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface NewReply {
  actions: [number, string][];
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  packed: string;
}
export interface NewRerun {
  seat: number;
  move: number;
  bots: ("novice" | "greedy" | "master")[];
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  rival: Player | null;
  reply: ChallengeReply | null;
  record: string;
}
/**
 * The names are by seat. One that the pad knows is that person, with his points, wherever it stands.
 *
 * A title or a date that is left out stays as it is.
 */
export interface NewSetup {
  title: string;
  played: string | null;
  names: string[];
  rules: {
    [k: string]: boolean | number | string;
  };
  version: number;
  updated: number | null;
  newcomers: number[];
}
export interface NewTable {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  settings: Settings2;
  bots: ("novice" | "greedy" | "master")[] | null;
}
export interface Settings2 {
  deals: number;
  clock: (40 | 15) | null;
  pace: "slow" | "normal" | "fast";
  hints: boolean;
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface NoticeInfo {
  number: number;
  text: Text;
  personal: boolean;
}
export interface OwnCircle {
  id: string;
  name: string;
  waiting: boolean;
  refused: boolean;
  electing: boolean;
  members: number;
  faces: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad")[];
  tables: number;
  applicants: number;
}
export interface OwnDeal {
  id: string;
  seat: number;
  finished: number;
}
export interface OwnDeals {
  deals: OwnDeal[];
}
export interface OwnMistake {
  packed: string;
  move: number;
  key: string;
  cost: number;
  right: number;
}
/**
 * As a link carries it.
 */
export interface PackedRecord {
  packed: string;
}
export interface PadChange {
  version: number;
  updated: number | null;
}
/**
 * What a reader needs who has an earlier version.
 */
export interface PadChanges {
  title: string;
  played: string | null;
  id: string;
  started: number;
  version: number;
  updated: number;
  marks: {
    [k: string]: number;
  };
  mine: boolean;
  names: string[];
  people: string[];
  seating: number[];
  rules: {
    [k: string]: boolean | number | string;
  };
  dealer: number;
  level: number;
  circle: string | null;
  order: string[];
  changed: PadDeal[];
}
/**
 * A deal, or an adjustment.
 */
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
  way: "discard" | "self_draw" | "kong_draw" | "robbed_kong" | "heavenly" | "earthly" | "first_draw";
  giver: number | null;
  patterns: string[];
}
export interface PadState {
  title: string;
  played: string | null;
  id: string;
  started: number;
  version: number;
  updated: number;
  marks: {
    [k: string]: number;
  };
  mine: boolean;
  names: string[];
  people: string[];
  seating: number[];
  rules: {
    [k: string]: boolean | number | string;
  };
  dealer: number;
  level: number;
  circle: string | null;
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
export interface PadView {
  title: string;
  played: string | null;
  id: string;
  started: number;
  version: number;
  updated: number;
  marks: {
    [k: string]: number;
  };
  mine: boolean;
  names: string[];
  people: string[];
  seating: number[];
  rules: {
    [k: string]: boolean | number | string;
  };
  dealer: number;
  level: number;
  circle: string | null;
  deals: PadDeal[];
}
export interface PastMove {
  packed: string;
  move: number;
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
  table: Settings3;
  rule_sets: SavedRuleSet[];
  practice: PracticeProgress;
  host: string | null;
  secret: string | null;
}
export interface Settings3 {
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
export interface PracticeProgress {
  drills: {
    [k: string]: DrillProgress;
  };
  daily: {
    [k: string]: DailyResult;
  };
  mistakes: OwnMistake[];
  mastered: string[];
  lesson_done: boolean;
  challenges: FirstResult[];
}
/**
 * What a hand is tapped together from.
 */
export interface Pieces {
  melds: string[][];
  calls: ("discard" | "chow" | "pung" | "kong" | "win" | "pass")[];
  jing: {
    [k: string]: string[];
  };
  sizes: [number, number][];
  most_alike: number;
  most_main_jing: number;
}
export interface Placing {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  bot: ("novice" | "greedy" | "master") | null;
  score: number;
  inherited: number;
  evening: number;
}
export interface PlayedDeal {
  id: string;
  points: number[];
  winner: number | null;
  seat: number | null;
}
export interface Pong {
  type: "pong";
  now: number;
}
export interface PracticeProgress1 {
  drills: {
    [k: string]: DrillProgress;
  };
  daily: {
    [k: string]: DailyResult;
  };
  mistakes: OwnMistake[];
  mastered: string[];
  lesson_done: boolean;
  challenges: FirstResult[];
}
/**
 * What the form should ask for, and what the entry comes to so far.
 */
export interface Preview {
  choices: FormChoices;
  rows: JingRow[];
  asks_lower_tile: boolean;
  asks_follow: boolean;
  asks_feeder_of: number[];
  asks_thrown: boolean;
  asks_level: boolean;
  tapped_jing: [number, number] | null;
  jing: string[];
  reckoning: Reckoning | null;
  missing: Text | null;
  refusal: Text | null;
}
export interface PreviewRequest {
  names: string[];
  entry: DealEntry;
}
export interface PublicSnapshot {
  type: "snapshot";
  room: RoomView;
  deal: DealView | null;
  settlement: Settlement | null;
  settlement_tips: ("jing" | "honour_runs" | "scattered" | "passed_win" | "breakthrough")[];
}
export interface RoomView {
  phase: "lobby" | "playing" | "settled" | "over";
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
  waiting_for: number[];
}
export interface SeatInfo {
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  bot: ("novice" | "greedy" | "master") | null;
  person: boolean;
  host: boolean;
  online: boolean;
  ready: boolean;
  away: boolean;
  end_vote: boolean | null;
  score: number;
  carried: number;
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
/**
 * A match as it ended. Nothing changes it.
 */
export interface Standings {
  match: string | null;
  results: DealPoints[];
  seats: Placing[];
  left: Placing[];
}
export interface Question {
  tiles: string;
  melds: string;
  jing: string;
  dealer: boolean;
  others_own_jing: boolean;
  rules: {
    [k: string]: boolean | number | string;
  };
  /**
   * @minItems 2
   * @maxItems 2
   */
  thrown: [number, number];
  level: number;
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
export interface Recoverable {
  nickname: string;
}
export interface Recovery {
  token: string;
}
export interface Refused {
  type: "refused";
  id: number | null;
  kind: "refused" | "stale" | "not_found" | "not_saved" | "limit" | "expelled";
  text: Text;
}
export interface Replay {
  record: string;
  rules: {
    [k: string]: boolean | number | string;
  };
  frames: Frame[];
  settlement: Settlement | null;
}
export interface ReplayRequest {
  record: string;
}
export interface Replies {
  replies: GivenAnswer[];
}
export interface Rerun {
  terms: RerunTerms;
  rules: {
    [k: string]: boolean | number | string;
  };
  players: Player[];
  frames: OwnFrame[];
  actions: [number, string][];
  comparison: Comparison | null;
}
/**
 * What a link adds to its record.
 */
export interface RerunTerms {
  seat: number;
  move: number;
  bots: ("novice" | "greedy" | "master")[];
  name: string;
  portrait: ("grandma" | "grandpa" | "aunt" | "uncle" | "girl" | "lad") | null;
  rival: Player | null;
  reply: ChallengeReply | null;
}
export interface RerunRequest {
  packed: string;
  actions: [number, string][];
}
export interface ResultCard {
  at: number;
  played: string | null;
  deals: number;
  players: Player[];
  rows: CardRow[];
  best: CardHand | null;
}
export interface ReviewRequest {
  record: string;
  seat: number;
}
export interface Rivalries {
  rivals: Rivalry[];
}
/**
 * One member's record in the matches that he shared with another.
 */
export interface Rivalry {
  rival: number;
  matches: number;
  ahead: number;
  behind: number;
  points: number;
  rival_points: number;
}
export interface RuleSet {
  id: string;
  name: Text;
  sentence: Text;
  rules: {
    [k: string]: boolean | number | string;
  };
}
export interface RulebookRequest {
  rules: {
    [k: string]: boolean | number | string;
  };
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
  settlement_tips: ("jing" | "honour_runs" | "scattered" | "passed_win" | "breakthrough")[];
  you: You;
}
export interface You {
  seat: number | null;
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
  watchers: WatcherInfo[];
}
export interface WatcherInfo {
  id: string;
  name: string;
  sanction: ("silenced" | "expelled") | null;
}
export interface SettingsOffer {
  settings: PhoneSettings;
  differing: string[];
  new_rule_sets: SavedRuleSet[];
  damaged: number;
}
export interface Share {
  reach: "anywhere" | "this_network" | "this_computer";
  url: string | null;
  qr: string | null;
}
export interface ShareRequest {
  path: string;
}
export interface ShownWait {
  left: number;
  win: WinSummary;
}
export interface StartChange {
  dealer: number;
  level: number;
  version: number;
  updated: number | null;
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
export interface Striking {
  struck: boolean;
  reason: string;
}
export interface TableLink {
  id: string;
}
export interface TableVoices {
  seats: (Voice | null)[];
}
export interface Voice {
  speaker: string;
  clips: {
    [k: string]: string;
  };
}
/**
 * Each is checked field by field, as a `PhoneSettings`.
 */
export interface TwoSettings {
  own: {
    [k: string]: unknown;
  };
  theirs: {
    [k: string]: unknown;
  };
}
export interface Undoing {
  version: number;
  updated: number | null;
  follow_on: boolean;
}
export interface UnfinishedTable {
  id: string;
  phase: "lobby" | "playing" | "settled" | "over";
  friends: Player[];
  played: number;
  deals: number;
  score: number;
  seat_lost: boolean;
  updated: number;
  seats: (Player | null)[];
  seat: number;
}
export interface WaitsQuestion {
  kind: "waits";
  tiles: string[];
  melds: string[][];
  jing: string[];
  waits: ShownWait[];
  jing_wait: boolean;
}
/**
 * As a person typed it, or as a link holds it.
 */
export interface WrittenHand {
  tiles: string;
  melds: string;
  jing: string;
}
