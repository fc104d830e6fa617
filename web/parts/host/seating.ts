import { computed, signal } from "@preact/signals";
import { engineReady } from "core/offline/index.ts";
import { route } from "core/router.ts";
import type { Player } from "core/generated/messages.ts";
import { nickname } from "core/connection/identity.ts";
import { botLevel, playersOf, tableSettings } from "core/settings.ts";
import { ownPortrait } from "../people/Portrait.tsx";

interface Seating {
  /** By `performance.now()`. */
  tapped: number;
  /** The screen of the tap, and then the table's. */
  path: string;
  opened: boolean;
}

/** A match against bots, from the tap until its first deal is drawn. */
export const seating = signal<Seating | null>(null);

/** Until the engine is on the phone, the page that shows its download stays. */
export const seatingShown = computed(() =>
  engineReady.value && seating.value?.path === route.value.path ? seating.value : null
);

/** Who sits down at 马上开打: the player, and then the bots. */
export function companyOfBots(): Player[] {
  const bot = { name: "", portrait: null, bot: botLevel.value };
  return [
    { name: nickname.value, portrait: ownPortrait(), bot: null },
    ...Array<Player>(playersOf(tableSettings.value.rules) - 1).fill(bot),
  ];
}
