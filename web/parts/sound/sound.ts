/** Sound and speech. Both are extras: where a browser lacks either, the game goes on in silence. */

import { muted } from "../../core/settings.ts";
import { EFFECTS } from "./effects.ts";

export type SoundName = keyof typeof EFFECTS;

/** WeChat on Android has no speech, and older iPhones know WebAudio by its prefixed name. */
const browser = globalThis as {
  AudioContext?: typeof AudioContext;
  webkitAudioContext?: typeof AudioContext;
  speechSynthesis?: SpeechSynthesis;
};
const speech = browser.speechSynthesis;

let audio: AudioContext | undefined;
let speechUnlocked = false;

/** Browsers start audio only inside a gesture, and iOS stops it again after a call or a locked screen. */
function unlock(): void {
  if (muted.value) return;
  if (!speechUnlocked && localVoice()) {
    speechUnlocked = true;
    speak(" ");
  }
  const Context = browser.AudioContext ?? browser.webkitAudioContext;
  try {
    audio ??= Context && new Context();
    if (audio && audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    // No audio device: stay silent.
  }
}

export function playSound(name: SoundName): void {
  // A stopped context would save its sounds up and play them all at once.
  if (muted.value || document.hidden || audio?.state !== "running") return;
  EFFECTS[name]({ output: audio.destination, start: audio.currentTime + 0.01 });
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
  if (!speech || muted.value || document.hidden) return;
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
muted.subscribe((silent) => silent && speech?.cancel());
// On the way up, so that the tap which turns sound on also unlocks it; on the way down, in case it is stopped.
for (const gesture of ["touchend", "click", "keydown"]) {
  for (const capture of [true, false]) document.addEventListener(gesture, unlock, { capture, passive: true });
}
