/** Sound and speech. Both are extras: where a browser lacks either, the game goes on in silence. */

import { muted } from "core/settings.ts";
import { claimSpeaker, closeAudio, running, shareSpeaker, speaker, wakeAudio } from "./device.ts";
import { EFFECTS } from "./effects.ts";
import type { Effect } from "./instruments.ts";

export type SoundName = keyof typeof EFFECTS;

/** WeChat on Android has none. */
const speech = (globalThis as { speechSynthesis?: SpeechSynthesis }).speechSynthesis;

/** The speaker is the game's from a sound until this long after, so a score pad or the rulebook stops nobody's music. */
const CLAIM_SECONDS = 60;

let speechUnlocked = false;
let hushed = false;
const talking = new Map<Mouth, AudioBufferSourceNode>();

/** A seat, or the player listening to his own recordings. */
type Mouth = number | "preview";

function unlock(): void {
  if (muted.value) return;
  if (!speechUnlocked && localVoice()) {
    speechUnlocked = true;
    speak(" ");
  }
  wakeAudio();
}

function wanted(): boolean {
  return !muted.value && !hushed && !document.hidden;
}

/** A stopped context would save its sounds up and play them all at once. */
export function audible(): boolean {
  return wanted() && running();
}

/** Keeps the table out of a recording, and lets an iPhone open its microphone. */
export function hush(on: boolean): void {
  hushed = on;
  if (!on) return;
  stopTalking();
  shareSpeaker();
}

function stopTalking(): void {
  speech?.cancel();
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

/** A Mandarin voice on the device itself; any other would send the words to its maker's server. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (speech?.getVoices() ?? [])
    .filter(({ localService, lang }) => localService && /^(zh|cmn)/i.test(lang) && !/HK|MO|yue/i.test(lang));
  const mainland = voices.filter(({ lang }) => /CN/i.test(lang));
  // Apple lists its novelty voices ahead of its natural one.
  return mainland.find(({ voiceURI }) => /ting-?ting|婷婷/i.test(voiceURI)) ?? mainland[0] ?? voices[0];
}

/** Say a tile or a call, cutting off whatever is still being said so that speech keeps up with play. */
export function speak(chinese: string): void {
  if (!speech || !wanted()) return;
  const voice = localVoice();
  if (!voice) return;
  const utterance = new SpeechSynthesisUtterance(chinese);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.rate = 1.1;
  if (speech.speaking || speech.pending) speech.cancel();
  speech.speak(utterance);
}

// Asking for the voices makes Chrome load them, in time for the first call.
localVoice();
muted.subscribe((silent) => {
  if (!silent) return;
  stopTalking();
  closeAudio();
});
// On the way up, so that the tap which turns sound on also unlocks it; on the way down, in case it is stopped.
for (const gesture of ["touchend", "click", "keydown"]) {
  for (const capture of [true, false]) document.addEventListener(gesture, unlock, { capture, passive: true });
}
