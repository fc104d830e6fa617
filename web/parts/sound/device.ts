/** The phone's audio device, which iOS takes away, silences, and shares with other apps. */

import { limiter } from "./limiter.ts";

/** Older iPhones know WebAudio by its prefixed name. */
const browser = globalThis as { AudioContext?: typeof AudioContext; webkitAudioContext?: typeof AudioContext };
/** Only WebKit has it. */
const session = (navigator as { audioSession?: { type: "auto" | "playback" } }).audioSession;

/** Longer than any device takes to start. */
const STUCK_MS = 1000;

let device: { audio: AudioContext; speaker: GainNode; foreground: AudioNode } | undefined;
/** A reading of the device's clock, and since when it has stood at that. */
let clock = { seconds: 0, since: 0 };
let claim: ReturnType<typeof setTimeout> | undefined;

export const speaker = () => device?.speaker;
/** The way to the speaker that `duck` leaves alone. */
export const foreground = () => device?.foreground;
export const running = () => device?.audio.state === "running";

function readClock(): void {
  const seconds = device?.audio.currentTime ?? 0;
  if (seconds !== clock.seconds) clock = { seconds, since: performance.now() };
}

/** After a call or a locked screen, iOS may never resume a context, or may say that it runs while its clock stands. */
function stuck({ state }: AudioContext): boolean {
  readClock();
  return !["running", "suspended"].includes(state) || performance.now() - clock.since > STUCK_MS;
}

/** Browsers start audio only inside a gesture. */
export function wakeAudio(): AudioContext | undefined {
  if (device && stuck(device.audio)) closeAudio();
  const Context = browser.AudioContext ?? browser.webkitAudioContext;
  try {
    if (!device && Context) {
      const audio = Object.assign(new Context(), { onstatechange: readClock });
      const speaker = audio.createGain();
      device = { audio, speaker, foreground: speaker.connect(limiter(audio)) };
      clock = { seconds: audio.currentTime, since: performance.now() };
    }
    if (!running()) device?.audio.resume().catch(() => {});
  } catch {
    // No audio device: stay silent.
  }
  return device?.audio;
}

/** Turns the table's own sounds down to this share of their level. */
export function duck(level: number): void {
  device?.speaker.gain.setTargetAtTime(level, device.audio.currentTime, 0.02);
}

export function closeAudio(): void {
  shareSpeaker();
  device?.audio.close().catch(() => {});
  device = undefined;
}

/** Sound then passes an iPhone's silent switch. It also stops other apps' sound and bars the microphone. */
export function claimSpeaker(seconds: number): void {
  if (!session) return;
  if (session.type !== "playback") session.type = "playback";
  clearTimeout(claim);
  claim = setTimeout(shareSpeaker, 1000 * seconds);
}

export function shareSpeaker(): void {
  if (session) session.type = "auto";
}

document.addEventListener("visibilitychange", () => document.hidden ? shareSpeaker() : readClock());
