import { computed, signal } from "@preact/signals";
import { engineReady } from "core/offline/index.ts";
import { route } from "core/router.ts";
import type { BotName, NeighbourId } from "core/generated/messages.ts";
import { botLevel, invited, playersOf, tableSettings } from "core/settings.ts";

interface Seating {
  /** By `performance.now()`. */
  tapped: number;
  /** The screen of the tap, and then the table's. */
  path: string;
  opened: boolean;
  bots: BotName[];
  deals: number;
}

/** A match against bots, from the tap until its first deal is drawn. */
export const seating = signal<Seating | null>(null);

/** Until the engine is on the phone, the page that shows its download stays. */
export const seatingShown = computed(() =>
  engineReady.value && seating.value?.path === route.value.path ? seating.value : null
);

const botSeats = () => playersOf(tableSettings.value.rules) - 1;

/** Those of the invited for whom the table has room. */
export function seatedNeighbours(): NeighbourId[] {
  return [...new Set(invited.value)].slice(0, botSeats());
}

/** Who sits down with the player at 马上开打. */
export function chosenBots(): BotName[] {
  const neighbours = seatedNeighbours();
  return Array.from({ length: botSeats() }, (_, at) => neighbours[at] ?? botLevel.value);
}
