/** What an invitation to a table says, as a picture and as a line of text. */

import type { RoomView, Settings, Share } from "core/generated/messages.ts";
import { say, t } from "core/text/language.ts";
import { dealCount, shortage } from "core/text/words.ts";
import type { InvitationFacts } from "parts/card/invitation_picture.tsx";
import { badgesOf } from "parts/house_rules/HouseRules.tsx";
import { clockName } from "parts/house_rules/SettingFields.tsx";
import { atTable } from "parts/people/person.ts";
import { thisWifiOnly } from "parts/sharing/ShareBox.tsx";
import type { Table } from "./context.ts";

const MOST_RULES_NAMED = 4;

export function invitationPath({ line }: Table): string | null {
  return line.place === "host" ? `/t/${line.id}` : line.invitation.value;
}

/** In two halves, as it is read out. Only a host can find a table by it. */
export function tableCode({ line, room: { code } }: Table): string | null {
  return line.place === "host" && code ? `${code.slice(0, 3)} ${code.slice(3)}` : null;
}

export function emptySeats({ seats }: RoomView): number[] {
  return seats.flatMap((seat, index) => seat.person || seat.bot ? [] : [index]);
}

/** The empty seats, and in a lobby those whose people have not come this evening. */
export function awaitedSeats({ seats, phase }: RoomView): number[] {
  return seats.flatMap(({ person, bot, expected }, index) =>
    !(person || bot) || (expected && phase === "lobby") ? [index] : []
  );
}

/** A seat that is asked for now is given only when the match is over. */
export function isLastDeal({ phase, results, settings }: RoomView): boolean {
  return phase === "playing" && results.length + 1 >= settings.deals;
}

export function rulesLine({ deals, clock, rules }: Settings, timed = true): string {
  const badges = badgesOf(rules).map(say), more = badges.length - MOST_RULES_NAMED;
  return [
    dealCount(deals),
    timed && clockName(clock),
    ...badges.length ? badges.slice(0, MOST_RULES_NAMED) : [t("常规打法", "The usual game")],
    more > 0 && t(`另有${more}条`, `${more} more`),
  ].filter(Boolean).join(" · ");
}

export function invitationTo(table: Table, { reach }: Share): InvitationFacts {
  const { room, you } = table, people = atTable(room.seats, null), code = tableCode(table);
  // A bot that the host has seated counts as a player, until its seat is the only kind left to offer.
  const empty = emptySeats(room);
  // Whoever has a seat in the lobby and has gone off is wanted as much as anybody.
  const awaited = room.seats.flatMap(({ person, online }, index) =>
    empty.includes(index) || (person && !online && room.phase === "lobby") ? [index] : []
  );
  const isOffered = (index: number) =>
    room.seats[index].bot && !isLastDeal(room) &&
    !room.requests.some((each) => each.seat === index && !each.needs_consent);
  const open = awaited.length ? awaited : [...room.seats.keys()].filter(isOffered);
  const underWay = room.phase === "playing" || room.phase === "settled";
  // A watcher calls in the name of the table's host.
  const caller = you.seat ?? room.seats.findIndex(({ host }) => host), named = Boolean(room.seats[caller]?.name);
  const [verb, inEnglish] = open.length ? ["打", "play"] : ["看", "watch"];
  return {
    caller: named ? people[caller] : null,
    call: named
      ? t(`喊你${verb}南昌麻将`, `invites you to ${inEnglish}`)
      : t(`快来${verb}南昌麻将`, `Come and ${inEnglish}`),
    headline: underWay && !open.length ? t("开打了", "Game on") : shortage(room.seats.length, open.length),
    seats: people.map((person, index) =>
      empty.includes(index)
        ? { name: t("就等你", "You?"), face: null, open: true }
        : awaited.includes(index)
        ? { ...person, open: true }
        : open.includes(index)
        ? { ...person, name: t("等你来换", "Bot, or you"), open: true }
        : { ...person, open: false }
    ),
    rules: t("", "Nanchang Mahjong · ") + rulesLine(room.settings),
    offer: !open.length
      ? t("进来看牌", "to watch")
      : underWay
      ? t("下局上桌", "to play next")
      : t("马上入座", "to take a seat"),
    notes: [
      code && `${t("房号", "Code")} ${code}`,
      room.circle && t("只限亲友圈的人", "Circle members only"),
      reach === "this_network" && thisWifiOnly(),
    ].filter((note): note is string => Boolean(note)),
  };
}

export function inWords({ caller, call, headline, rules, notes }: InvitationFacts): string {
  const calling = caller ? caller.name + t("", " ") + call : call, details = [rules, ...notes].join(t("，", ". "));
  return t(`${calling}，${headline}！${details}。`, `${calling}. ${headline}! ${details}.`);
}
