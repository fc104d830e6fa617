import type { Layout, Sitting } from "./boxes.ts";
import { largeUpright, largeWide } from "./large.ts";
import { upright } from "./upright.ts";
import { wide } from "./wide.ts";

const POSITIONS: Record<number, number[]> = { 2: [0, 2], 3: [0, 1, 3], 4: [0, 1, 2, 3] };

/** Where a seat sits for the player at `near`: 0 is near, then right, across and left. */
export function positionOf(seat: number, near: number, players: number): number {
  return POSITIONS[players][(seat - near + players) % players];
}

/** From 360 × 600 and 844 × 340 up, nothing is drawn smaller than it is laid out, so controls keep their size. */
export function layOut(width: number, height: number, sitting: Sitting): Layout & { scale: number } {
  if (width < height * 1.05) {
    const scale = Math.min(width / 360, height / 600, Math.max(1, Math.min(width / 390, height / 664)));
    const lay = sitting.large ? largeUpright : upright;
    return { ...lay(Math.min(480, width / scale), Math.min(860, height / scale), sitting), scale };
  }
  // A larger screen shows a roomier table, not only a magnified one.
  const scale = Math.min(width / 844, height / 340, Math.max(1.1, height / 540));
  const lay = sitting.large ? largeWide : wide;
  return { ...lay(Math.min(1000, width / scale), Math.min(600, height / scale), sitting), scale };
}
