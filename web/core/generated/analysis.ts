// Written by scripts/generate_types.py. Do not edit.

/**
 * @minItems 2
 * @maxItems 2
 */
export type Text = [string, string];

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
export interface OwnDeal {
  id: string;
  seat: number;
  finished: number;
}
export interface OwnDeals {
  deals: OwnDeal[];
}
