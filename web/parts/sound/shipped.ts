/** The two synthetic voices that ship with the game. scripts/client_build/voices.py describes their one file. */

import type { Face } from "core/faces.ts";
import { voicesAddress } from "core/offline/release.ts";
import { clipFor } from "core/voice/words.ts";
import { decodeToPlay } from "./decoding.ts";

export type ShippedVoice = "woman" | "man";

export const VOICE_OF: Record<Face, ShippedVoice> = {
  grandma: "woman",
  grandpa: "man",
  aunt: "woman",
  uncle: "man",
  girl: "woman",
  lad: "man",
  rabbit: "woman",
  cat: "man",
  crane: "woman",
  panda: "man",
  "neighbour:1": "man",
  "neighbour:2": "woman",
  "neighbour:3": "man",
  "neighbour:4": "woman",
  "neighbour:5": "woman",
  "neighbour:6": "man",
  "neighbour:7": "man",
  "neighbour:8": "man",
  "neighbour:9": "woman",
  "neighbour:10": "woman",
  "neighbour:11": "man",
  "neighbour:12": "woman",
};

/** The clips peak under 0.7. This brings them near the level of a player's recordings. */
const GAIN = 1.4;

type Span = [start: number, end: number];
type Pack = Record<ShippedVoice, Record<string, Span>> & { clips: ArrayBuffer };

let loading: Promise<Pack | null> | null = null;
let loaded = false;
const decoded = new Map<Span, Promise<AudioBuffer | null>>();

async function fetchPack(): Promise<Pack> {
  const file = await (await fetch(voicesAddress)).arrayBuffer(), lineEnd = new Uint8Array(file).indexOf(10);
  const pack = { ...JSON.parse(new TextDecoder().decode(file.slice(0, lineEnd))), clips: file.slice(lineEnd + 1) };
  loaded = true;
  return pack;
}

/** After a failure, the next call tries again. */
export function loadShipped(): Promise<Pack | null> {
  return loading ??= fetchPack().catch(() => loading = null);
}

export const shippedLoaded = () => loaded;

function louder(clip: AudioBuffer): AudioBuffer {
  clip.getChannelData(0).forEach((sample, at, samples) => samples[at] = GAIN * sample);
  return clip;
}

/** Where one voice lacks a word the other says it. Null if neither can. */
export async function shippedClip(word: string, voice: ShippedVoice): Promise<AudioBuffer | null> {
  const pack = await loadShipped();
  const span = pack && clipFor({ ...pack.woman, ...pack.man, ...pack[voice] }, word);
  if (!span) return null;
  if (!decoded.has(span)) decoded.set(span, decodeToPlay(pack.clips.slice(...span)).then(louder, () => null));
  return decoded.get(span)!;
}
