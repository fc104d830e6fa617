import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { remembered } from "core/storage.ts";
import { type HeldTile, moved, piecesOf } from "../board/pieces.ts";
import { follow, type OwnTiles } from "./order.ts";

const MOST_KEPT = 8;

interface OwnOrder {
  deal: string;
  pieces: HeldTile[];
  /** The id of a discard that the table has yet to take. */
  thrown: string | null;
}

/** The latest first. A sorted hand has none. */
const kept = remembered<OwnOrder[]>("handOrders", []);

export function forgetOrder(deal: string) {
  kept.value = kept.peek().filter((each) => each.deal !== deal);
}

/** The order in which a hand is shown. Without the name of a `deal`, it lasts only as long as the component. */
export function useOrder(hand: OwnTiles | null, jing: string[], deal = "") {
  const passing = useSignal<OwnOrder[]>([]), orders = deal ? kept : passing;
  const own = hand && orders.value.find((each) => each.deal === deal);
  const sorted = hand ? piecesOf(hand.tiles, hand.drawn) : [];
  const pieces = own ? follow(own.pieces, hand, jing, own.thrown) : sorted;

  function keep(pieces: HeldTile[] | null, thrown: string | null = null) {
    const others = orders.peek().filter((each) => each.deal !== deal);
    orders.value = pieces ? [{ deal, pieces, thrown }, ...others].slice(0, MOST_KEPT) : others;
  }

  // Only when the hand changes, or two tabs that hold different snapshots would answer each other for ever.
  useLayoutEffect(() => {
    if (own && pieces !== own.pieces) keep(pieces);
  }, [`${hand?.tiles} ${hand?.drawn}`]);

  return {
    pieces,
    own: Boolean(own),
    move(id: string, to: number) {
      const next = moved(pieces, id, to);
      const isSorted = next.every((each, at) => each.id === sorted[at].id);
      if (own || !isSorted) keep(isSorted ? null : next, own?.thrown);
    },
    sort: () => keep(null),
    noteThrown: (id: string | null) => own && keep(pieces, id),
  };
}
