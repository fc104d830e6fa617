/** A player's recorded words as one parcel: a line that lists each word and its size, and then the clips. */

import { TILE_NAMES } from "../../generated/terms.ts";
import { isSpeech, type RecordedWords } from "../../speech.ts";
import { type Bytes, encode, headAndRest, joined } from "../bytes.ts";
import { LONGEST_WORD_SECONDS } from "../limits.ts";

const WORDS = ["chow", "pung", "kong", "win", "self_draw", ...Object.keys(TILE_NAMES)];

const isWord = (word: string, clip: Uint8Array) => WORDS.includes(word) && isSpeech(clip, LONGEST_WORD_SECONDS);

/** The same words always give the same bytes. Null if there are none. */
export function packVoice(clips: RecordedWords): Bytes | null {
  const words = Object.keys(clips).sort(), unfit = words.find((word) => !isWord(word, clips[word]));
  if (unfit !== undefined) throw new RangeError(`"${unfit}" is no word of ${LONGEST_WORD_SECONDS} seconds or less`);
  const head = JSON.stringify(words.map((word) => [word, clips[word].length]));
  return words.length ? joined([encode(`${head}\n`), ...words.map((word) => clips[word])]) : null;
}

/** Null unless it is just what `packVoice` makes. */
export function unpackVoice(parcel: Bytes): RecordedWords | null {
  try {
    const [head, rest] = headAndRest<[word: string, size: number][]>(parcel);
    let end = 0;
    const clips = Object.fromEntries(head.map(([word, size]) => [word, rest.subarray(end, end += size)]));
    const again = packVoice(clips);
    return again?.length === parcel.length && again.every((byte, at) => byte === parcel[at]) ? clips : null;
  } catch {
    return null;
  }
}
