/** What can be recorded, and what a voice says where it lacks the very word. */

import { TERMS, TILE_NAMES } from "core/generated/terms.ts";
import type { Voice } from "core/generated/messages.ts";
import { term, tileName } from "core/text/words.ts";

export const CALLS = ["chow", "pung", "kong", "win", "self_draw"];
export const TILES = Object.keys(TILE_NAMES);

const STAND_INS: Record<string, string> = {
  kong_draw: "self_draw",
  heavenly: "self_draw",
  first_draw: "self_draw",
  self_draw: "win",
  robbed_kong: "win",
  earthly: "win",
};

export function clipFor(voice: Voice, word: string): string | undefined {
  return voice.clips[word] ?? (word in STAND_INS ? clipFor(voice, STAND_INS[word]) : undefined);
}

export function wordName(word: string): string {
  return word in TILE_NAMES ? tileName(word) : term(word);
}

export function inChinese(word: string): string {
  return (TILE_NAMES[word] ?? TERMS[word])[0];
}
