/** Coming to a table from a circle's page, and going back there. */

import { useEffect } from "preact/hooks";
import { navigate } from "core/router.ts";
import { seatWish } from "parts/circle/seat_wish.ts";
import type { Table } from "./context.ts";

export function goOut(room: Table["room"]) {
  navigate(room.circle ? `/circle/${room.circle}` : "/");
}

export function useSeatWish({ line, room, you }: Table) {
  useEffect(() => {
    const wish = seatWish.peek();
    seatWish.value = null;
    if (wish?.table !== line.id || you.seat !== null || you.request) return;
    const free = room.seats.findIndex(({ person }, at) => !person && !room.requests.some(({ seat }) => seat === at));
    line.tell({ type: "sit", name: wish.name, seat: room.phase === "lobby" || free < 0 ? null : free });
  }, []);
}
