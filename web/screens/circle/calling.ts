import { api } from "core/connection/api.ts";
import type { OpenTable } from "core/generated/messages.ts";
import { navigate } from "core/router.ts";
import { seatWish } from "parts/circle/seat_wish.ts";
import { type Circle, hasFreeSeat, memberOf } from "./circle.ts";

/** His own table if it has room, or else a lobby where somebody waits. Nobody could start one whose people have all gone. */
function tableToCallTo({ tables, me, online }: Circle): OpenTable | undefined {
  const roomy = tables.filter((each) => each.phase !== "over" && hasFreeSeat(each)).reverse();
  return roomy.find(({ seats }) => seats.some(({ member }) => member === me)) ??
    roomy.find(({ phase, seats }) =>
      phase === "lobby" && seats.some(({ member }) => member && online.includes(member))
    );
}

/** 喊人 on a circle's page leads to a table, whose screen seats him, knocks and shows the invitation. */
export async function callPeople(circle: Circle) {
  const { id } = tableToCallTo(circle) ?? await api("open_circle_table", { circle_id: circle.id });
  seatWish.value = { table: id, name: memberOf(circle, circle.me).name, call: true };
  navigate(`/t/${id}`);
}
