/** The winner's upper jing follow from his tapped tiles. The entry keeps only what was counted besides. */

import type { DealEntry, Preview } from "../../core/generated/messages.ts";
import { UPPER_ROWS, withSeat } from "./draft.ts";

type Tapped = Preview["tapped_jing"];

function entered({ jing, people }: DealEntry, key: string): number[] {
  return jing[key] ?? people!.map(() => 0);
}

/** What a row of counters shows. */
export function countsIn(entry: DealEntry, key: string, tapped: Tapped): number[] {
  const counts = entered(entry, key), role = UPPER_ROWS.indexOf(key), { hand, winner } = entry;
  if (role < 0 || !tapped || !hand?.jing_beyond || winner === null) return counts;
  return withSeat(counts, winner, Math.max(counts[winner], tapped[role] + hand.jing_beyond[role]));
}

/** The change that makes a row show `counts`. */
export function counting(entry: DealEntry, key: string, counts: number[], tapped: Tapped): Partial<DealEntry> {
  const role = UPPER_ROWS.indexOf(key), { hand, winner, jing } = entry;
  if (role < 0 || !tapped || !hand?.jing_beyond || winner === null) return { jing: { ...jing, [key]: counts } };
  if (counts[winner] === countsIn(entry, key, tapped)[winner]) {
    return { jing: { ...jing, [key]: withSeat(counts, winner, entered(entry, key)[winner]) } };
  }
  const [main, second] = withSeat(hand.jing_beyond, role, Math.max(0, counts[winner] - tapped[role]));
  return { jing: { ...jing, [key]: withSeat(counts, winner, 0) }, hand: { ...hand, jing_beyond: [main, second] } };
}

/** The first release copied the tapped jing into the counts. This takes them out again, and shows the same. */
export function tiedToTiles(entry: DealEntry, tapped: Tapped): DealEntry {
  const { hand, winner } = entry;
  if (!hand || hand.jing_beyond || winner === null) return entry;
  const owned = UPPER_ROWS.map((key) => entered(entry, key));
  const [main, second] = owned.map((counts, role) => tapped ? Math.max(0, counts[winner] - tapped[role]) : 0);
  const cleared = tapped ? UPPER_ROWS.map((key, role) => [key, withSeat(owned[role], winner, 0)]) : [];
  return {
    ...entry,
    jing: { ...entry.jing, ...Object.fromEntries(cleared) },
    hand: { ...hand, jing_beyond: [main, second] },
  };
}
