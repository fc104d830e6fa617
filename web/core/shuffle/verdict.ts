/** Whether a shuffle that has been opened agrees with what the page saw of it. */

import type { OpenedShuffle, SealView, Snapshot } from "../generated/messages.ts";
import { digest, placeOfJing, shuffled } from "./wall.ts";

export type ShuffleFault =
  | "reshuffled"
  | "unsealed"
  | "seal"
  | "cut"
  | "other_cuts"
  | "withheld"
  | "dealer"
  | "wall"
  | "hand";

/** What a page has seen of one shuffle. Browsers store it. */
export interface ShuffleNotes extends SealView {
  /** How the match stood when the pledges were closed. */
  match?: string | null;
  played?: number;
  /** The room's serial when it was last seen. */
  reached: number;
  /** The page has sent its cut, so the table can work out the wall. */
  gave?: boolean;
  /** The table has its cut, or had every chance to ask for it. */
  owed?: boolean;
  dealt?: boolean;
  /** If the page saw the deal before its first move. */
  opening?: { dice: OpenedShuffle["dice"]; live: number; places: number[]; tiles: string[] };
  /** By their places in the wall. */
  draws: Record<number, string>;
}

export interface ShuffleVerdict {
  /** The deal's id. */
  deal: string;
  faults: ShuffleFault[];
  /** The seats whose cuts went into the wall. */
  cutters: number[];
  /** Whether the page's own cut and hand were there to be checked. */
  whole: boolean;
}

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

/** `own` is the cut that this page would give. */
export function judge(
  notes: ShuffleNotes,
  own: string,
  { opened, settlement, room }: Snapshot,
): Omit<ShuffleVerdict, "deal"> {
  const { pledges, opening, draws } = notes;
  if (!opened) return { faults: ["seal"], cutters: [], whole: false };
  const { wall, dice } = shuffled(opened.secret, opened.cuts), used = opened.cuts.map(digest);
  const cutters = pledges.flatMap((pledge, seat) => pledge && used.includes(pledge) ? [seat] : []);
  const holder = room.held ? room.seats.findIndex(({ host }) => host) : -1;
  const found: Partial<Record<ShuffleFault, unknown>> = {
    seal: digest(opened.secret) !== notes.seal,
    cut: notes.owed && !opened.cuts.includes(own),
    other_cuts: pledges.length && differ(cutters.map((seat) => pledges[seat]), used),
    // The holder's page is there whenever his table deals, and by keeping its cut back he could choose between two walls.
    withheld: pledges[holder] && !cutters.includes(holder),
    dealer: notes.dealer !== null && notes.dealer !== settlement!.dealer,
    wall: differ(wall, opened.wall) || differ(dice, opened.dice) || differ(dice, opening?.dice ?? dice) ||
      wall[placeOfJing(dice)] !== settlement!.jing[0],
    hand: (opening && differ(opening.places.map((place) => wall[place]).sort(), [...opening.tiles].sort())) ||
      Object.entries(draws).some(([place, tile]) => wall[+place] !== tile),
  };
  const faults = (Object.keys(found) as ShuffleFault[]).filter((each) => found[each]);
  return { faults, cutters, whole: opened.cuts.includes(own) && !!opening };
}
