import { TERMS, TILE_NAMES } from "core/generated/terms.ts";
import { term, tileName } from "core/text/words.ts";

export function wordName(word: string): string {
  return word in TILE_NAMES ? tileName(word) : term(word);
}

export function inChinese(word: string): string {
  return (TILE_NAMES[word] ?? TERMS[word])[0];
}
