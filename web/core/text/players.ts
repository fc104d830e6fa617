import type { Level, Player, Text } from "../generated/messages.ts";
import { say, t } from "./language.ts";

export const LEVELS: Record<Level, Text> = {
  novice: ["新手", "Novice"],
  greedy: ["熟手", "Regular"],
  master: ["高手", "Master"],
};

// Bots are named for solar terms, by seat.
const BOT_NAMES: Text[] = [["立春", "Spring"], ["小满", "Summer"], ["白露", "Autumn"], ["冬至", "Winter"]];

export function levelOptions(): [Level, string][] {
  return Object.entries(LEVELS).map(([level, name]) => [level as Level, say(name)]);
}

/** Somebody who began against bots may have no name. */
export function called(name: string): string {
  return name || t("玩家", "Player");
}

/** What to call each seat, for the reader who sits at `me`. */
export function playerNames(players: readonly Player[], me: number | null): string[] {
  return players.map(({ name, bot }, seat) =>
    bot ? say(BOT_NAMES[seat]) : !name && seat === me ? t("我", "You") : called(name)
  );
}
