/**
 * A frame takes a guest from a view that he is known to have to the newest, so any frame makes up for lost ones.
 * Each text is compressed with its earlier form as the dictionary.
 */

import { deflateSync, Inflate } from "fflate";
import { type Bytes, decode, encode, headAndRest, joined } from "./bytes.ts";
import { LARGEST_FRAME_BYTES, LARGEST_TEXT_BYTES } from "./limits.ts";
import { OF_A_HAND, OF_ANSWERS } from "./phrases.ts";

/** Texts of JSON, or empty. `own` has his tiles, and none of what other people have written. */
export type View = Record<"common" | "chat" | "word" | "own", string>;
export const BLANK: View = { common: "", chat: "", word: "", own: "" };

export interface RelayFrame {
  number: number;
  /** The frame whose view this one starts from, or 0 for the blank one. */
  base: number;
  now: number;
  view: View;
  answers: [id: number, text: string][];
}

/** The bytes kept for the head and `own`, so that a frame's size shows neither a claim nor a ready hand. */
export const ROOM = { none: 0, waiting: 224, onOffer: 256, onTurn: 480 };
/** Kept beside it, for the answer to a move. */
const ROOM_FOR_ANSWERS = 24;
/** What does not fit, such as a hint, is rounded up to this. */
const ROOM_STEP = 1024;
/** Deflate grows a thousandfold at most, so a bomb is noticed within a megabyte. */
const INFLATED_AT_ONCE = 1024;

const textsOf = ({ common, chat, word, own }: View, answers = "[]") => [common, chat, word, own, answers];
const PHRASES = textsOf({ ...BLANK, own: OF_A_HAND }, OF_ANSWERS);
/** Deflate looks back no further. */
const DICTIONARY_BYTES = 32_000;

function dictionaryOf(before: string, at: number) {
  const dictionary = encode(PHRASES[at] + before).subarray(-DICTIONARY_BYTES);
  return dictionary.length ? { dictionary } : {};
}

const padded = (used: number, room: number) => used <= room ? room : Math.ceil(used / ROOM_STEP) * ROOM_STEP;

export function fitsAFrame(text: string): boolean {
  const bytes = encode(text), room = LARGEST_FRAME_BYTES / 2;
  return bytes.length < room || (bytes.length < LARGEST_TEXT_BYTES / 4 && deflateSync(bytes).length < room);
}

/** With no room it is not padded, as for somebody who has no tiles. */
export function packFrame({ number, base, now, view, answers }: RelayFrame, from: View, room: number): Bytes {
  const before = textsOf(from);
  const blocks = textsOf(view, JSON.stringify(answers)).map((text, at) =>
    text === before[at] ? new Uint8Array() : deflateSync(encode(text), { level: 9, ...dictionaryOf(before[at], at) })
  );
  const sizes = blocks.map(({ length }) => length), [common, chat, word, own, answered] = sizes;
  const head = encode(`${JSON.stringify([number, base, now, ...sizes])}\n`);
  const kept = room && padded(head.length + own, room) + padded(answered, ROOM_FOR_ANSWERS);
  return joined([head, ...blocks], common + chat + word + kept);
}

function inflated(packed: Bytes, options: ReturnType<typeof dictionaryOf>, most: number): string {
  const parts: Uint8Array[] = [];
  const stream = new Inflate(options, (part) => {
    if ((most -= part.length) < 0) throw new RangeError("a frame's texts are too long");
    parts.push(part);
  });
  for (let at = 0; at < packed.length;) stream.push(packed.subarray(at, at += INFLATED_AT_ONCE), at >= packed.length);
  return decode(joined(parts));
}

/** Null if its base is not among the views. It throws at one that is malformed or too large. */
export function unpackFrame(bytes: Bytes, views: Map<number, View>): RelayFrame | null {
  let end = 0, left = LARGEST_TEXT_BYTES;
  const [head, blocks] = headAndRest<number[]>(bytes), [number, base, now, ...sizes] = head;
  if (!head.every((each) => Number.isFinite(each) && each >= 0)) throw new RangeError("a frame's head is malformed");
  const from = views.get(base);
  if (!from) return null;
  const [common, chat, word, own, answers] = textsOf(from).map((before, at) => {
    const text = sizes[at] ? inflated(blocks.subarray(end, end += sizes[at]), dictionaryOf(before, at), left) : before;
    left -= text.length;
    return text;
  });
  return { number, base, now, view: { common, chat, word, own }, answers: JSON.parse(answers) };
}
