/** Recorded words, wherever they come from, decoded once and kept ready to play. */

import { hostAddress } from "core/connection/http.ts";
import { Refusal, report } from "core/refusal.ts";
import { SPEECH_RATE, unpackSpeech } from "core/speech.ts";
import { bytesOf, wavOf } from "core/voice/wav.ts";
import { decodeToPlay } from "../sound/decoding.ts";
import { wakeAudio } from "../sound/device.ts";
import { playClip } from "../sound/sound.ts";
import { levelOf } from "./trim.ts";

/** Four whole voices. */
const MOST_KEPT = 160;
/** A host refuses a louder clip, and nobody checks one that comes through a relay. */
const LOUDEST = 0.35;

/** By its id at the host, as this phone keeps it, or as another phone has shared it. */
export type Clip = { id: string } | { text: string } | { shared: Uint8Array };

const kept = new Map<string | Uint8Array, Promise<AudioBuffer | null>>();

async function fileOf(clip: Clip): Promise<ArrayBuffer | null> {
  if ("text" in clip) return bytesOf(clip.text);
  if ("shared" in clip) {
    const samples = unpackSpeech(clip.shared), gain = Math.min(1, LOUDEST / levelOf(samples));
    return wavOf(samples.map((sample) => gain * sample), SPEECH_RATE);
  }
  const response = await fetch(hostAddress("clip", { clip_id: clip.id }));
  return response.status === 404 ? null : response.arrayBuffer();
}

/** Null if it has been deleted, or cannot be fetched just now. */
export function loadClip(clip: Clip): Promise<AudioBuffer | null> {
  const [key] = Object.values(clip);
  const sound = kept.get(key) ?? fileOf(clip).then((file) => file && decodeToPlay(file)).catch(() => {
    kept.delete(key);
    return null;
  });
  // Moved to the end, so that the one unused for longest is the first.
  kept.delete(key);
  kept.set(key, sound);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return sound;
}

/** For a tap on a button that plays a clip. */
export async function previewClip(clip: Clip): Promise<void> {
  wakeAudio();
  const sound = await loadClip(clip);
  if (sound) playClip(sound, "preview");
  else report(new Refusal(["没取到这段录音，请再试一次", "that clip could not be fetched; try again"]));
}
