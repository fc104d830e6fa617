/** Sound and speech. Both are extras: where a browser lacks either, the game goes on in silence. */

import { muted } from "../../core/settings.ts";
import { EFFECTS } from "./effects.ts";
import type { Effect } from "./instruments.ts";
import { limiter } from "./limiter.ts";

export type SoundName = keyof typeof EFFECTS;

/** WeChat on Android has no speech, and older iPhones know WebAudio by its prefixed name. */
const browser = globalThis as {
  AudioContext?: typeof AudioContext;
  webkitAudioContext?: typeof AudioContext;
  speechSynthesis?: SpeechSynthesis;
};
const speech = browser.speechSynthesis;

let audio: AudioContext | undefined;
let speaker: AudioNode | undefined;
let speechUnlocked = false;
let hushed = false;
const talking = new Map<Mouth, AudioBufferSourceNode>();

/** A seat, or the player listening to his own recordings. */
type Mouth = number | "preview";

/** Browsers start audio only inside a gesture, and iOS stops it again after a call or a locked screen. */
export function wakeAudio(): AudioContext | undefined {
  const Context = browser.AudioContext ?? browser.webkitAudioContext;
  try {
    audio ??= Context && new Context();
    speaker ??= audio && limiter(audio);
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    // No audio device: stay silent.
  }
  return audio;
}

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
  return wanted() && audio?.state === "running";
}

/** Keeps the table out of a recording. */
export function hush(on: boolean): void {
  hushed = on;
  if (on) stopTalking();
}

function stopTalking(): void {
  speech?.cancel();
  talking.forEach((source) => source.stop());
  talking.clear();
}

export function playEffect(effect: Effect, volume = 1): void {
  if (!speaker || !audible()) return;
  const output = speaker.context.createGain();
  output.gain.value = volume;
  output.connect(speaker);
  effect({ output, start: speaker.context.currentTime + 0.01 });
}

export function playSound(name: SoundName): void {
  playEffect(EFFECTS[name]);
}

/** Plays even with sound off. People may talk over each other, but nobody says two words at once. */
export function playClip(clip: AudioBuffer, mouth: Mouth): void {
  if (!speaker) return;
  talking.get(mouth)?.stop();
  const source = speaker.context.createBufferSource();
  source.buffer = clip;
  source.connect(speaker);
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
muted.subscribe((silent) => silent && stopTalking());
// On the way up, so that the tap which turns sound on also unlocks it; on the way down, in case it is stopped.
for (const gesture of ["touchend", "click", "keydown"]) {
  for (const capture of [true, false]) document.addEventListener(gesture, unlock, { capture, passive: true });
}
