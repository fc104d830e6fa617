import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { remembered } from "core/storage.ts";
import { type HeldTile, moved, piecesOf } from "../board/pieces.ts";
import { follow, type OwnTiles } from "./order.ts";

const MOST_KEPT = 8;

interface OwnOrder {
  deal: string;
  /** Null once the hand is sorted again. */
  pieces: HeldTile[] | null;
  /** The id of a discard that the table has yet to take. */
  thrown: string | null;
}

/** The latest first. A hand that was never arranged has none. */
const kept = remembered<OwnOrder[]>("handOrders", []);

export function forgetOrder(deal: string) {
  kept.value = kept.peek().filter((each) => each.deal !== deal);
}

/** The order in which a hand is shown. Without the name of a `deal`, it lasts only as long as the component. */
export function useOrder(hand: OwnTiles | null, jing: string[], deal = "") {
  const passing = useSignal<OwnOrder[]>([]), orders = deal ? kept : passing;
  const order = hand && orders.value.find((each) => each.deal === deal), own = order?.pieces;
  const sorted = hand ? piecesOf(hand.tiles, hand.drawn) : [];
  const pieces = own ? follow(own, hand!, jing, order.thrown) : sorted;

  function keep(pieces: HeldTile[] | null, thrown: string | null = null) {
    const others = orders.peek().filter((each) => each.deal !== deal);
    orders.value = [{ deal, pieces, thrown }, ...others].slice(0, MOST_KEPT);
  }

  // Only when the hand changes, or two tabs that hold different snapshots would answer each other for ever.
  useLayoutEffect(() => {
    if (own && pieces !== own) keep(pieces);
  }, [`${hand?.tiles} ${hand?.drawn}`]);

  return {
    pieces,
    arranged: Boolean(order),
    move(id: string, to: number) {
      const next = moved(pieces, id, to);
      const isSorted = next.every((each, at) => each.id === sorted[at].id);
      if (own || !isSorted) keep(isSorted ? null : next, order?.thrown);
    },
    sort: () => keep(null),
    noteThrown: (id: string | null) => own && keep(pieces, id),
  };
}
