/** A deal's figures are by seat, and a pad's totals by person. These go from one to the other. */

import type { DealEntry, PadDeal, PadView } from "core/generated/messages.ts";

export function namesIn(pad: PadView, entry: DealEntry): string[] {
  return entry.people!.map((person) => pad.people[person]);
}

export function totalOf(person: number, deals: readonly PadDeal[]): number {
  return deals.reduce((sum, { entry, reckoning }) => sum + (reckoning.points[entry.people!.indexOf(person)] ?? 0), 0);
}

/** Those who have played and are not seated now. */
export function whoLeft(pad: PadView): number[] {
  const played = new Set(pad.deals.flatMap(({ entry }) => entry.people!));
  return pad.people.map((_, person) => person).filter((person) => played.has(person) && !pad.seating.includes(person));
}

export function sameSeating(one: readonly number[] | null | undefined, other: readonly number[] | null): boolean {
  return one?.join() === other?.join();
}

/** The number of the deal with this id, or of the next if there is none. Adjustments are not numbered. */
export function numberOf(pad: PadView, id?: string): number {
  const place = pad.deals.findIndex((deal) => deal.id === id);
  return pad.deals.slice(0, place < 0 ? undefined : place).filter(({ entry }) => !entry.adjustment).length + 1;
}
