/** Finding the word in a recording, and bringing it to the level of everybody else's. */

import { Refusal } from "core/refusal.ts";
import { MOST_SECONDS, SAMPLE_RATE } from "core/voice/wav.ts";

/** Lengths below are counted in frames, of 10 ms each. */
const FRAME = SAMPLE_RATE / 100;
const MOST_FRAMES = MOST_SECONDS * 100;
/** A shorter sound is a finger on the glass. */
const SHORTEST = 5;
/** A longer silence ends the word. */
const PAUSE = 35;
/** Kept on either side, for the soft start of 吃 or 四 and the dying vowel. */
const MARGIN = 8;

/** Levels are root means of squares, of full scale. */
export const QUIETEST = 0.006;
const TARGET = 0.2;
const CEILING = 0.95;

type Span = [first: number, end: number];

export function levelOf(samples: Float32Array | number[]): number {
  let sum = 0;
  for (const sample of samples) sum += sample * sample;
  return Math.sqrt(sum / samples.length);
}

/** Without a microphone's offset and a hand's rumble, which a phone cannot play but which would count as level. */
export function withoutRumble(samples: Float32Array): Float32Array {
  let slow = samples[0];
  return samples.map((sample) => sample - (slow += 0.03 * (sample - slow)));
}

function soundsIn(levels: number[]): Span[] {
  const sorted = [...levels].sort((a, b) => a - b);
  const room = sorted[Math.floor(sorted.length / 10)], loud = sorted[sorted.length - SHORTEST];
  // In a file that is already trimmed, the quietest part is no measure of the room.
  const threshold = Math.max(QUIETEST / 2, loud * 0.05, Math.min(room * 2.5, loud * 0.4));
  const sounds: Span[] = [];
  levels.forEach((level, frame) => {
    if (level < threshold) return;
    const last = sounds[sounds.length - 1];
    if (last?.[1] === frame) last[1]++;
    else sounds.push([frame, frame + 1]);
  });
  return loud >= QUIETEST ? sounds.filter(([first, end]) => end - first >= SHORTEST) : [];
}

/** The strongest run of sounds with no long pause in it. */
function wordIn(levels: number[]): Span | undefined {
  const phrases: Span[] = [];
  for (const [first, end] of soundsIn(levels)) {
    const last = phrases[phrases.length - 1];
    if (last && first - last[1] <= PAUSE) last[1] = end;
    else phrases.push([first, end]);
  }
  const strength = (span: Span) => levels.slice(...span).reduce((sum, level) => sum + level);
  return phrases.sort((a, b) => strength(b) - strength(a))[0];
}

/** The word alone, or a Refusal that says what is wrong with the recording. */
export function trimmed(recording: Float32Array): Float32Array {
  const samples = withoutRumble(recording);
  const frames = (first: number, end: number) => samples.subarray(Math.max(0, first) * FRAME, end * FRAME);
  const levels = Array.from({ length: Math.floor(samples.length / FRAME) }, (_, at) => levelOf(frames(at, at + 1)));
  const word = wordIn(levels);
  if (!word || levels.length < 2 * SHORTEST) {
    throw new Refusal(["没听到说话声，请靠近一点、大声一点", "no word could be heard; speak up, closer to the phone"]);
  }
  const [first, end] = word, spare = MOST_FRAMES - (end - first);
  if (spare < 0) {
    const seconds = Math.ceil((end - first) / 10) / 10;
    throw new Refusal([
      `这段声音有 ${seconds} 秒，最长只能 ${MOST_SECONDS} 秒。请说短一点，或换个安静的地方`,
      `that lasts ${seconds} seconds, and ${MOST_SECONDS} is the most; say less, or find a quieter place`,
    ]);
  }
  const margin = Math.min(MARGIN, Math.floor(spare / 2));
  const clip = frames(first - margin, end + margin);
  const peak = clip.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  const gain = Math.min(TARGET / levelOf(frames(first, end)), CEILING / peak);
  // Faded at both ends, where a cut would click.
  return clip.map((sample, at) => sample * gain * Math.min(1, at / FRAME, (clip.length - 1 - at) / FRAME));
}
