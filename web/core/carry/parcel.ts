/** The clipboard is the one thing that WeChat, a browser and a home-screen app share, with or without a host. */

import { gather } from "./shelf.ts";
import { joinPieces, LARGEST_MB, readPieces, tooLarge, writePieces } from "./text.ts";

/** Android drops a text of about 1 MB, at up to two bytes a character, and does not tell the page. */
const LONGEST_PIECE = /Android/.test(navigator.userAgent) ? 300_000 : Infinity;

/** The texts to copy, one after another. */
export async function pack(name: string, content: Blob): Promise<string[]> {
  if (content.size > LARGEST_MB * 2 ** 20) throw tooLarge();
  const reader = new FileReader();
  await new Promise((resolve) => Object.assign(reader, { onloadend: resolve }).readAsDataURL(content));
  return writePieces(name, String(reader.result).split("base64,")[1] ?? "", LONGEST_PIECE);
}

export interface PartialParcel {
  have: number;
  count: number;
  /** The first piece that has not come. */
  next: number;
}

export async function unpack(pasted: string): Promise<File | PartialParcel> {
  const found = readPieces(pasted), last = found[found.length - 1], { count } = last;
  const pieces = count === 1 ? [last] : await gather(found), have = pieces.length;
  if (have === count) return joinPieces(pieces);
  const gap = pieces.findIndex(({ number }, index) => number !== index + 1);
  return { have, count, next: (gap < 0 ? have : gap) + 1 };
}
