/** What a player can record, and what a voice says where it lacks the very word. */

import { TILE_NAMES } from "../generated/terms.ts";

export const CALLS = ["chow", "pung", "kong", "win", "self_draw"];
export const TILES = Object.keys(TILE_NAMES);
export const WORDS = [...CALLS, ...TILES];

const STAND_INS: Record<string, string> = {
  kong_draw: "self_draw",
  heavenly: "self_draw",
  first_draw: "self_draw",
  self_draw: "win",
  robbed_kong: "win",
  earthly: "win",
};

export function clipFor<Clip>(clips: Record<string, Clip>, word: string): Clip | undefined {
  return clips[word] ?? (word in STAND_INS ? clipFor(clips, STAND_INS[word]) : undefined);
}
