/** From what a browser has recorded, in its own format, to the clip that every browser plays. */

import { Refusal } from "core/refusal.ts";
import { LONGEST_SPEECH_SECONDS, packSpeech, SPEECH_RATE } from "core/speech.ts";
import { decode } from "../sound/decoding.ts";
import { levelOf, QUIETEST, withoutRumble } from "./trim.ts";

const FRAME = Math.round(SPEECH_RATE / 20), FADE = SPEECH_RATE / 100;
/** A finger on the glass is louder than the voice, but only for so many frames. */
const KNOCK_FRAMES = 3;
const LOUD_SYLLABLE = 0.28;

/** As loud from a whisper as from a shout. Peaks are rounded off, and the ends faded where a cut would click. */
function evened(samples: Float32Array): Float32Array {
  const frame = (at: number) => samples.subarray(at * FRAME, (at + 1) * FRAME);
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, at) => levelOf(frame(at)));
  const loud = levels.sort((a, b) => b - a)[KNOCK_FRAMES] ?? 0;
  if (loud < QUIETEST) {
    throw new Refusal(["没听到说话声，请靠近一点再说", "nothing could be heard; speak closer to the phone"]);
  }
  return samples.map((sample, at) =>
    Math.tanh(sample * LOUD_SYLLABLE / loud) * Math.min(1, at / FADE, (samples.length - 1 - at) / FADE)
  );
}

export async function messageClip(recording: Blob): Promise<Uint8Array> {
  const sound = await recording.arrayBuffer().then((data) => decode(data, SPEECH_RATE)).catch(() => {
    throw new Refusal(["没录上，请再说一次", "nothing was recorded; please say it again"]);
  });
  return packSpeech(evened(withoutRumble(sound.getChannelData(0).subarray(0, LONGEST_SPEECH_SECONDS * SPEECH_RATE))));
}
