/** Bytes as text for the clipboard. Each piece reads `nanchang-carry:1:NAME:ID:NUMBER/COUNT:CHECKSUM:BASE64:end`. */

import { Refusal } from "../refusal.ts";

const MARK = "nanchang-carry:";
const FORMAT = 1;
const PREFACE = "南昌麻将：请粘贴到游戏里，不要发给别人。\n";
export const LARGEST_MB = 10;
/** With room for line breaks and other words. */
const LONGEST_TEXT = 2 * LARGEST_MB * 2 ** 20;
const MOST_PIECES = 100;
/** What a parcel of the player's games is called. Any other holds one of the game's files, under its name. */
export const GAMES = "games";
const NAMES = /^(games|nanchang-[\w-]+\.(csv|jsonl|jsonl\.gz))$/;

export interface Piece {
  name: string;
  /** The checksum of the whole, which tells the pieces of one parcel from another's. */
  id: string;
  /** From 1. */
  number: number;
  count: number;
  data: string;
}

/** FNV-1a. Plain http has no `crypto.subtle`. */
function checksum(text: string): string {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

const headOf = ({ name, id, number, count }: Piece) => `${name}:${id}:${number}/${count}`;

export function tooLarge(): Refusal {
  return new Refusal([
    `东西太多，复制和粘贴最多 ${LARGEST_MB} MB（一万多局）。在微信以外，可以改用“导出备份”`,
    `that is too much to copy or paste: ${LARGEST_MB} MB at most, which is over 10,000 deals. Outside WeChat, use “Export a backup”`,
  ]);
}

/** Each has at most `longest` characters of data. */
export function writePieces(name: string, base64: string, longest: number): string[] {
  const id = checksum(base64), count = Math.max(1, Math.ceil(base64.length / longest));
  const size = Math.ceil(base64.length / count);
  return Array.from({ length: count }, (_, index) => {
    const data = base64.slice(index * size, (index + 1) * size);
    const head = headOf({ name, id, number: index + 1, count, data });
    return `${PREFACE}${MARK}${FORMAT}:${head}:${checksum(head + data)}:${data}:end`;
  });
}

/** Without the breaks, spaces and quoting that notes, chats and mail add. */
const bare = (text: string) => text.normalize("NFKC").replace(/[^\w+/=:.-]+/g, "");

export const holdsPieces = (text: string) => bare(text).includes(MARK);

function pieceIn(text: string): Piece | null {
  const [format, name, id, place = "", sum, data] = text.split(":", 6);
  if (Number(format) > FORMAT) {
    throw new Refusal(["这是新版的游戏复制的，请先更新", "a newer version of the game copied this; update first"]);
  }
  const [number, count] = place.split("/").map(Number), piece = { name, id, number, count, data };
  const sound = NAMES.test(name) && number >= 1 && number <= count && count <= MOST_PIECES;
  return sound && sum === checksum(headOf(piece) + data) ? piece : null;
}

export function damaged(): Refusal {
  return new Refusal([
    "粘贴的内容不完整，或者被改过。请重新复制，再长按输入框选“粘贴”，别用输入法里的剪贴板",
    "the text is cut short or changed. Copy it again, then press and hold the box and choose Paste; a keyboard's own clipboard may cut it",
  ]);
}

/** The whole pieces in what a player has pasted, of which there is at least one. */
export function readPieces(pasted: string): Piece[] {
  if (pasted.length > LONGEST_TEXT) throw tooLarge();
  const [before, ...found] = bare(pasted).split(MARK);
  if (!found.length && !before.endsWith(":end")) {
    throw new Refusal([
      "粘贴的不是游戏里复制的内容。请回到原来的地方，先点“复制”",
      "that text was not copied from the game. Go back to where your games are, and tap Copy first",
    ]);
  }
  const pieces = found.flatMap((text) => pieceIn(text) ?? []);
  if (!pieces.length) throw damaged();
  return pieces;
}

/** `pieces` are all of one parcel, in order. */
export function joinPieces(pieces: Piece[]): File {
  const [{ name, id }] = pieces, base64 = pieces.map(({ data }) => data).join("");
  if (checksum(base64) !== id) throw damaged();
  let text: string;
  try {
    text = atob(base64);
  } catch {
    throw damaged();
  }
  const bytes = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new File([bytes], name, { type: name.endsWith(".csv") ? "text/csv" : "application/octet-stream" });
}
