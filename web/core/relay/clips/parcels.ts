/** A voice message or a whole voice as it travels: in pieces, each small enough for a move to slip in after it. */

import { type Bytes, encode, fromBase64, joined, randomBytes, toBase64 } from "../bytes.ts";
import { fingerprintOf, hexOfHash, parcelKey, seal, unseal } from "../keys.ts";
import { LARGEST_SPEECH_BYTES, LARGEST_VOICE_BYTES, PIECE_BYTES } from "../limits.ts";

export type ParcelKind = "speech" | "voice";

export const MOST_PIECES: Record<ParcelKind, number> = {
  speech: Math.ceil(LARGEST_SPEECH_BYTES / PIECE_BYTES),
  voice: Math.ceil(LARGEST_VOICE_BYTES / PIECE_BYTES),
};

/** Only the holder's frames carry it. Others who have its key still cannot make a piece with one of its fingerprints. */
export interface Label {
  id: string;
  key: string;
  pieces: string[];
}

/** What a view's `chat` holds beside its lines. */
export interface Labels {
  speech: Label[];
  /** By speaker. */
  voices: Record<string, Label>;
}

/** A guest's piece. Each upload has a higher number than his last. */
export interface PieceHead {
  kind: ParcelKind;
  upload: number;
  at: number;
  of: number;
}

/** The fingerprints of pieces that a guest lacks. */
export interface Wants {
  number: number;
  wants: string[];
}

/** The answer to a question whose upload is not whole. */
export interface Shortfall {
  arrived: number[];
}

/** It follows from the content, so that nobody can put another sound under somebody's line. */
export const idOf = async (content: Uint8Array) => (await hexOfHash(content.slice())).slice(0, 32);

export const aside = (head: PieceHead | Wants, piece = new Uint8Array()) =>
  joined([encode(`${JSON.stringify(head)}\n`), piece]);

export function piecesOf(content: Uint8Array): Bytes[] {
  const count = Math.ceil(content.length / PIECE_BYTES), size = Math.ceil(content.length / count);
  return Array.from({ length: count }, (_, at) => content.slice(at * size, (at + 1) * size));
}

export async function sealParcel(id: string, content: Uint8Array): Promise<{ label: Label; sealed: Bytes[] }> {
  const secret = randomBytes(16), key = await parcelKey(secret);
  const sealed = await Promise.all(piecesOf(content).map((piece) => seal(key, piece)));
  return { label: { id, key: toBase64(secret), pieces: await Promise.all(sealed.map(fingerprintOf)) }, sealed };
}

/** Empty if the label's key does not open it. */
export async function openParcel(label: Label, sealed: Bytes[]): Promise<Bytes> {
  const key = await parcelKey(fromBase64(label.key));
  const pieces = await Promise.all(sealed.map((piece) => unseal(key, piece)));
  return joined(pieces.includes(null) ? [] : pieces as Bytes[]);
}
