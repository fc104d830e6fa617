import type { DraftHand, HandRules, Pieces } from "core/generated/messages.ts";
import { TILE_NAMES } from "core/generated/terms.ts";

/** With what the house rules allow, once that is known. */
export type TablePieces = Pieces & Partial<HandRules>;

export const EMPTY: DraftHand = { tiles: [], melds: [], jing: null, seen: [] };
const ORDER = Object.keys(TILE_NAMES);

/** How many more tiles the hand needs before it can be judged. */
export function short({ tiles, melds }: DraftHand, pieces: Pieces): number {
  return pieces.sizes[melds.length][0] - tiles.length;
}

/** How many more tiles it has places for. */
export function room({ tiles, melds }: DraftHand, pieces: Pieces): number {
  return pieces.sizes[melds.length][1] - tiles.length;
}

/** Whether the hand keeps within the limits that came with the pieces, as to its size and as to these tiles. */
export function fits(hand: DraftHand, added: readonly string[], pieces: TablePieces): boolean {
  const held = [...hand.tiles, ...hand.melds.flat(), ...hand.seen.flatMap(([, tiles]) => tiles)];
  const most = (tile: string) => (tile === hand.jing && pieces.most_main_jing) || pieces.most_alike;
  return hand.melds.length < pieces.sizes.length && room(hand, pieces) >= 0 &&
    added.every((tile) => held.filter((each) => each === tile).length <= most(tile));
}

export function withTile(hand: DraftHand, tile: string): DraftHand {
  return { ...hand, tiles: [...hand.tiles, tile].sort((a, b) => ORDER.indexOf(a) - ORDER.indexOf(b)) };
}

/** `seat` counts from the player's own. One tile is a discard, and more are a meld. */
export function withSeen(hand: DraftHand, seat: number, tiles: string[]): DraftHand {
  return { ...hand, seen: [...hand.seen, [seat, tiles]] };
}

export function withoutTile(hand: DraftHand, tile: string): DraftHand {
  const place = hand.tiles.indexOf(tile);
  return { ...hand, tiles: hand.tiles.filter((_, index) => index !== place) };
}

/** The hand with `meld` laid down. A hand too full for it gives up those very tiles. */
export function withMeld(hand: DraftHand, meld: string[], pieces: Pieces): DraftHand {
  const laid = { ...hand, melds: [...hand.melds, meld] };
  return laid.melds.length < pieces.sizes.length && room(laid, pieces) < 0 ? meld.reduce(withoutTile, laid) : laid;
}
