/** Sound is an extra: where a browser lacks it, the game goes on in silence. */

import { muted } from "core/settings.ts";
import { claimSpeaker, closeAudio, running, shareSpeaker, speaker, wakeAudio } from "./device.ts";
import { EFFECTS } from "./effects.ts";
import type { Effect } from "./instruments.ts";

export type SoundName = keyof typeof EFFECTS;

/** The speaker is the game's from a sound until this long after, so a score pad or the rulebook stops nobody's music. */
const CLAIM_SECONDS = 60;

let hushed = false;
const talking = new Map<Mouth, AudioBufferSourceNode>();

/** A seat's set phrases, the calls of play, or the player listening to a recording. */
type Mouth = `chat ${number | null}` | "table" | "preview";

function unlock(): void {
  if (!muted.value) wakeAudio();
}

/** A stopped context would save its sounds up and play them all at once. */
export function audible(): boolean {
  return !muted.value && !hushed && !document.hidden && running();
}

/** Keeps the table out of a recording, and lets an iPhone open its microphone. */
export function hush(on: boolean): void {
  hushed = on;
  if (!on) return;
  stopTalking();
  shareSpeaker();
}

function stopTalking(): void {
  talking.forEach((source) => source.stop());
  talking.clear();
}

export function playEffect(effect: Effect, volume = 1): void {
  const target = speaker();
  if (!target || !audible()) return;
  claimSpeaker(CLAIM_SECONDS);
  const output = target.context.createGain();
  output.gain.value = volume;
  output.connect(target);
  effect({ output, start: target.context.currentTime + 0.01 });
}

/** A browser refuses it, and complains, on a page that nobody has touched. */
export function vibrate(pattern: VibratePattern): void {
  if (!muted.value && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

export function playSound(name: SoundName): void {
  playEffect(EFFECTS[name]);
}

/** Plays even with sound off. People may talk over each other, but nobody says two words at once. */
export function playClip(clip: AudioBuffer, mouth: Mouth): void {
  const target = speaker();
  if (!target) return;
  if (!hushed && !document.hidden) claimSpeaker(muted.value ? clip.duration + 1 : CLAIM_SECONDS);
  talking.get(mouth)?.stop();
  const source = target.context.createBufferSource();
  source.buffer = clip;
  source.connect(target);
  source.start();
  talking.set(mouth, source);
}

muted.subscribe((silent) => {
  if (!silent) return;
  stopTalking();
  closeAudio();
});
// On the way up, so that the tap which turns sound on also unlocks it; on the way down, in case it is stopped.
for (const gesture of ["touchend", "click", "keydown"]) {
  for (const capture of [true, false]) document.addEventListener(gesture, unlock, { capture, passive: true });
}
