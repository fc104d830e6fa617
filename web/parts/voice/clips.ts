/** The host's clips, fetched once and kept ready to play. */

import { hostAddress } from "core/connection/http.ts";
import { Refusal, report } from "core/refusal.ts";
import { wakeAudio } from "../sound/device.ts";
import { playClip } from "../sound/sound.ts";

/** Four whole voices. */
const MOST_KEPT = 160;

const kept = new Map<string, Promise<AudioBuffer | null>>();

/** In a context of its own, which needs no gesture and resamples as it decodes. */
export function decode(data: ArrayBuffer, sampleRate: number): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(data);
}

/** At a phone's own rate, since resampling while playing is rough. */
export function decodeToPlay(data: ArrayBuffer): Promise<AudioBuffer> {
  return decode(data, 48_000);
}

async function fetchClip(id: string): Promise<AudioBuffer | null> {
  try {
    const response = await fetch(hostAddress("clip", { clip_id: id }));
    if (response.status === 404) return null;
    return await decodeToPlay(await response.arrayBuffer());
  } catch {
    kept.delete(id);
    return null;
  }
}

/** Null if it has been deleted, or cannot be fetched just now. */
export function loadClip(id: string): Promise<AudioBuffer | null> {
  const clip = kept.get(id) ?? fetchClip(id);
  // Moved to the end, so that the one unused for longest is the first.
  kept.delete(id);
  kept.set(id, clip);
  if (kept.size > MOST_KEPT) kept.delete(kept.keys().next().value!);
  return clip;
}

/** For a tap on a button that plays a clip. */
export async function previewClip(id: string): Promise<void> {
  wakeAudio();
  const sound = await loadClip(id);
  if (sound) playClip(sound, "preview");
  else report(new Refusal(["没取到这段录音，请再试一次", "that clip could not be fetched; try again"]));
}
