import type { Level, NeighbourId, Portrait, Rules, SavedRuleSet, Settings } from "./generated/messages.ts";
import { remembered } from "./storage.ts";

export const muted = remembered("muted", false);
export const chatMuted = remembered("chatMuted", false);
export const tipsOn = remembered("tipsOn", true);
export const portrait = remembered<Portrait>("portrait", "girl");
/** The default is stored like any other value, so it alone does not show that the player picked it. */
const portraitPicked = remembered("portraitPicked", false);
/** Bigger tiles and type, and less ornament. */
export const large = remembered("large", false);
export const oneTap = remembered("oneTap", false);
export const botLevel = remembered<Level>("botLevel", "greedy");
/** They sit down at 马上开打, in place of nameless bots. */
export const invited = remembered<NeighbourId[]>("invited", []);
export const remarksOn = remembered("remarksOn", true);
/** The choices for the next table, with friends or against bots. */
export const tableSettings = remembered<Settings>("table", {
  deals: 8,
  clock: 40,
  pace: "normal",
  hints: false,
  rules: {},
});
/** The house rules that the player has named, each as its differences from the defaults. */
export const savedRuleSets = remembered<SavedRuleSet[]>("ruleSets", []);

export function pickedPortrait(): Portrait | null {
  return portraitPicked.value || portrait.value !== "girl" ? portrait.value : null;
}

export function setPickedPortrait(picked: Portrait | null) {
  portrait.value = picked ?? "girl";
  portraitPicked.value = picked !== null;
}

export const FEWEST_PLAYERS = 2;
export const MOST_PLAYERS = 4;

export function playersOf(rules: Rules): number {
  return Number(rules.players ?? MOST_PLAYERS);
}

export function hasLadder(rules: Rules): boolean {
  return (rules.ladder ?? "off") !== "off";
}
