/** 喊人 at a table, and coming to one by a tap on a knock or on a circle's page. */

import { useEffect } from "preact/hooks";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { seatWish } from "parts/circle/seat_wish.ts";
import { setFate } from "parts/knock/heard.ts";
import type { Table } from "./context.ts";
import { openPanel } from "./panels.tsx";

function hasSomebodyToKnockFor({ circle, held, has_room, phase, seats }: Table["room"]): boolean {
  if (!held) return Boolean(circle) && has_room;
  return has_room || (phase !== "over" && seats.some(({ person, online }) => person && !online));
}

/** The invitation opens whatever becomes of the knock. */
export async function callPeople({ line, room, you }: Table, seated = you.seat !== null) {
  openPanel.value = "invitation";
  if (!seated || !hasSomebodyToKnockFor(room) || !await line.tell({ type: "call_people" })) return;
  if (room.circle) {
    toast(t("敲过门了，开着首页或亲友圈的人会听到", "Members with home or the circle open hear a knock"));
  } else toast(t("敲过门了，来过这一桌的人开着首页就会听到", "Earlier guests with home open hear a knock"));
}

/** A knock is never for somebody who was at the table while it stood. */
export function useKnockAnswered({ line, room: { knock } }: Table) {
  useEffect(() => void (knock && setFate({ table: line.id, until: knock.until }, "done")), [knock?.until]);
}

export function useSeatWish(table: Table) {
  const { line, room, you } = table;

  function sit(name: string): Promise<boolean> {
    const free = room.seats.findIndex(({ person }, at) => !person && !room.requests.some(({ seat }) => seat === at));
    const anywhere = room.phase === "lobby" || free < 0 || you.lost_seat !== null;
    return line.tell({ type: "sit", name, seat: anywhere ? null : free });
  }

  useEffect(() => {
    const wish = seatWish.peek();
    seatWish.value = null;
    if (wish?.table !== line.id) return;
    const sitting = you.seat === null && !you.request ? sit(wish.name) : Promise.resolve(you.seat !== null);
    if (wish.call) sitting.then((seated) => callPeople(table, seated));
  }, []);
}
