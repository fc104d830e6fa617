import type { BotName, NeighbourId, Player, Portrait, Text } from "./generated/messages.ts";

export const PORTRAIT_NAMES: Record<Portrait, Text> = {
  grandma: ["奶奶", "Grandma"],
  grandpa: ["爷爷", "Grandpa"],
  aunt: ["阿姨", "Aunt"],
  uncle: ["叔叔", "Uncle"],
  girl: ["姑娘", "Girl"],
  lad: ["小伙", "Lad"],
};
export const PEOPLE = Object.keys(PORTRAIT_NAMES) as Portrait[];
/** By seat, as their names are. */
const BOTS = ["rabbit", "cat", "crane", "panda"] as const;

export type Face = Portrait | typeof BOTS[number] | NeighbourId;

export function isNeighbour(who: BotName | Face | null | undefined): who is NeighbourId {
  return Boolean(who?.startsWith("neighbour:"));
}

/** A portrait's ground, which is also its seat's colour. */
export const COLOURS: Record<Face, string> = {
  grandma: "#f7aba0",
  grandpa: "#9fd0ee",
  aunt: "#b5e0b4",
  uncle: "#f9c27c",
  girl: "#d3bff2",
  lad: "#9fe0da",
  rabbit: "#c4e59a",
  cat: "#fbe59a",
  crane: "#8fb6de",
  panda: "#f6c0cd",
  "neighbour:1": "#a9dcf2",
  "neighbour:2": "#fbe59a",
  "neighbour:3": "#b5e0b4",
  "neighbour:4": "#f9c9a0",
  "neighbour:5": "#f8c4d2",
  "neighbour:6": "#d9d3a4",
  "neighbour:7": "#f9b98c",
  "neighbour:8": "#9fe0da",
  "neighbour:9": "#c4e59a",
  "neighbour:10": "#d3bff2",
  "neighbour:11": "#f6d9a0",
  "neighbour:12": "#8fb6de",
};

/** A different face for each seat. Whoever has not picked one is lent one that is free. */
export function facesOf(players: readonly Partial<Pick<Player, "portrait" | "bot">>[]): Face[] {
  const free = PEOPLE.filter((each) => !players.some(({ portrait }) => portrait === each));
  return players.map(({ portrait, bot }, seat) =>
    isNeighbour(bot) ? bot : bot ? BOTS[seat] : portrait ?? free.shift() ?? PEOPLE[0]
  );
}
