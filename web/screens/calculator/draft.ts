import type { DraftHand } from "../../core/generated/calculator.ts";
import { TILE_NAMES } from "../../core/generated/terms.ts";

export const EMPTY: DraftHand = { tiles: [], melds: [], jing: null };
const ORDER = Object.keys(TILE_NAMES);
const COPIES = 4;

/** How many more tiles fit. A hand can be judged with one place free, or none. */
export function room({ tiles, melds }: DraftHand): number {
  return 14 - 3 * melds.length - tiles.length;
}

/** Whether there are enough copies left to add `tiles`. The turned jing is one of them. */
export function available(hand: DraftHand, tiles: readonly string[]): boolean {
  const used = [...hand.tiles, ...hand.melds.flat(), hand.jing, ...tiles];
  return tiles.every((tile) => used.filter((each) => each === tile).length <= COPIES);
}

export function withTile(hand: DraftHand, tile: string): DraftHand {
  return { ...hand, tiles: [...hand.tiles, tile].sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)) };
}

export function withoutTile(hand: DraftHand, tile: string): DraftHand {
  const place = hand.tiles.indexOf(tile);
  return { ...hand, tiles: hand.tiles.filter((_, index) => index !== place) };
}

/** The hand with `meld` laid down, or null if it does not fit. A hand too full for it gives up those very tiles. */
export function withMeld(hand: DraftHand, meld: string[]): DraftHand | null {
  const rest = room(hand) >= 3 ? hand : meld.reduce(withoutTile, hand);
  const laid = { ...rest, melds: [...hand.melds, meld] };
  return room(laid) >= 0 && available(rest, meld) ? laid : null;
}
