import type { Player, Portrait, Text } from "./generated/messages.ts";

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

export type Face = Portrait | typeof BOTS[number];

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
};

/** A different face for each seat. Whoever has not picked one is lent one that is free. */
export function facesOf(players: readonly Partial<Pick<Player, "portrait" | "bot">>[]): Face[] {
  const free = PEOPLE.filter((each) => !players.some(({ portrait }) => portrait === each));
  return players.map(({ portrait, bot }, seat) => bot ? BOTS[seat] : portrait ?? free.shift() ?? PEOPLE[0]);
}
