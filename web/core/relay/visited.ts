/** The tables on other people's phones at which this player has been, for his home page. */

import type { Snapshot } from "../generated/messages.ts";
import type { RememberedTable } from "../phone/unfinished.ts";
import { remembered } from "../storage.ts";
import { siteRelays } from "./choice.ts";
import type { RelayLink } from "./invitation.ts";
import { readSummary, summaryOf } from "./summary.ts";

export interface VisitedTable extends RememberedTable {
  /** Of the latest link that let him in. The table's id is its pin. */
  path: string;
  dismissed: boolean;
}

/** A table whose knocks he may hear, whether or not he has a seat there. */
export interface Haunt extends Pick<VisitedTable, "id" | "path"> {
  /** The addresses of the relays through which he came. */
  relays: string[];
  /** His name there, if he had a seat. */
  name: string;
  at: number;
}

const MOST_HAUNTS = 3, HAUNTED_SECONDS = 60 * 24 * 3600;
const MOST_KEPT = 20;

export const visitedTables = remembered<VisitedTable[]>("visitedTables", []);
const haunts = remembered<Haunt[]>("haunts", []);

/** The latest few, bar those that he has put away. A component that asks is drawn again when they change. */
export function recentHaunts(): Haunt[] {
  const putAway = (pin: string) => visitedTables.value.some(({ id, dismissed }) => id === pin && dismissed);
  return haunts.value.filter(({ id, at }) => !putAway(id) && Date.now() / 1000 - at < HAUNTED_SECONDS)
    .slice(0, MOST_HAUNTS);
}

export function forgetVisit(pin: string) {
  haunts.value = haunts.peek().filter(({ id }) => id !== pin);
  visitedTables.value = visitedTables.peek().filter(({ id }) => id !== pin);
}

export function rememberVisit({ pin, relay }: RelayLink, path: string, snapshot: Snapshot) {
  const { room, you } = snapshot, summary = readSummary(summaryOf(snapshot)), seat = you.seat ?? you.lost_seat;
  forgetVisit(pin);
  if (!summary) return;
  const relays = (relay ? [relay] : siteRelays).map(({ url }) => url), name = summary.seats[you.seat ?? -1]?.name ?? "";
  if (!you.removed) {
    haunts.value = [{ id: pin, path, relays, name, at: Date.now() / 1000 }, ...haunts.peek()].slice(0, MOST_KEPT);
  }
  if (typeof seat !== "number") return;
  const { seats, phase, deals } = summary;
  const table: VisitedTable = {
    id: pin,
    path,
    dismissed: false,
    held: true,
    phase,
    seats,
    seat,
    deals,
    friends: seats.flatMap((each, index) => each && !each.bot && index !== seat ? [each] : []),
    played: Number(room.results.length) || 0,
    score: Number(room.seats[seat].score) || 0,
    seat_lost: you.seat === null,
    updated: Date.now() / 1000,
  };
  visitedTables.value = [table, ...visitedTables.peek()].slice(0, MOST_KEPT);
}
