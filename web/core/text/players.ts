import type { BotName, Level, NeighbourId, Player, Text } from "../generated/messages.ts";
import { NEIGHBOUR_NAMES } from "../generated/road.ts";
import { say, t } from "./language.ts";

export const LEVELS: Record<Level, Text> = {
  novice: ["新手", "Novice"],
  greedy: ["熟手", "Regular"],
  master: ["高手", "Master"],
};

// Other bots are named for solar terms, by seat.
const BOT_NAMES: Text[] = [["立春", "Spring"], ["小满", "Summer"], ["白露", "Autumn"], ["冬至", "Winter"]];

export function levelOptions(): [Level, string][] {
  return Object.entries(LEVELS).map(([level, name]) => [level as Level, say(name)]);
}

/** What marks a seat as a bot's. A neighbour has a name of his own, and no level. */
export function botTag(bot: BotName): string {
  return bot in LEVELS ? say(LEVELS[bot as Level]) : t("电脑", "Bot");
}

export function neighbourName(neighbour: NeighbourId): string {
  return say(NEIGHBOUR_NAMES[neighbour]);
}

function botName(bot: BotName, seat: number): string {
  return bot in LEVELS ? say(BOT_NAMES[seat]) : neighbourName(bot as NeighbourId);
}

/** Somebody who began against bots may have no name. */
export function called(name: string): string {
  return name || t("玩家", "Player");
}

/** What to call each seat, for the reader who sits at `me`. */
export function playerNames(players: readonly Player[], me: number | null): string[] {
  return players.map(({ name, bot }, seat) =>
    bot ? botName(bot, seat) : !name && seat === me ? t("我", "You") : called(name)
  );
}
