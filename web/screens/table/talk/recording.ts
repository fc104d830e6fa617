/** One hold of the talk button. It belongs to no screen, so the table may move on under the finger. */

import { signal } from "@preact/signals";
import type { TableConnection } from "core/connection/table.ts";
import { Refusal, report } from "core/refusal.ts";
import { LONGEST_SPEECH_SECONDS } from "core/speech.ts";
import { say, t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { vibrate } from "parts/sound/sound.ts";
import { messageClip } from "parts/voice/message_clip.ts";
import { type Microphone, openMicrophone, whyNoMicrophone } from "parts/voice/microphone.ts";
import { pauseHearing } from "./hearing.ts";
import { isOpenFor, keep, send } from "./outbox.ts";

const TICK_MS = 80;
const SHORTEST_SECONDS = 0.6;
/** A microphone that took this long to open has asked for permission, and the page may not have seen the finger go. */
const ASKED_MS = 3000;
export const METER_BARS = 15;

/** A hold that is `broken` was ended by the phone, so its message waits for the speaker's word. */
export type Ending = "released" | "cancelled" | "broken";

interface Hold {
  /** Null until the microphone is open. */
  seconds: number | null;
  levels: number[];
  /** The finger has slid up. */
  cancelling: boolean;
  byKey: boolean;
}

export const hold = signal<Hold | null>(null);
/** Why the latest hold had no microphone. */
export const microphoneTrouble = signal<string | null>(null);
let busy = false;

export function changeHold(change: Partial<Hold>) {
  const now = hold.peek();
  if (now) hold.value = { ...now, ...change };
}

const tooShort = () => toast(t("说话时间太短，要按住不放", "Too short. Keep holding while you talk"));

/** Until the hold ends, the time is up or the microphone is taken away. */
async function listen(microphone: Microphone, ended: Promise<Ending>): Promise<[Ending, seconds: number]> {
  const started = performance.now(), seconds = () => (performance.now() - started) / 1000;
  let timer: ReturnType<typeof setInterval> | undefined;
  changeHold({ seconds: 0 });
  vibrate(15);
  const cutOff = new Promise<Ending>((resolve) => {
    timer = setInterval(() => {
      const { levels, cancelling } = hold.peek()!;
      changeHold({ seconds: seconds(), levels: [...levels, microphone.level()].slice(-METER_BARS) });
      if (!microphone.live()) resolve("broken");
      else if (seconds() >= LONGEST_SPEECH_SECONDS) resolve(cancelling ? "cancelled" : "released");
    }, TICK_MS);
  });
  const ending = await Promise.race([ended, cutOff]);
  clearInterval(timer);
  return [ending, seconds()];
}

/** Null if there is nothing to send. */
async function record(ended: Promise<Ending>): Promise<{ recording: Promise<Blob>; ending: Ending } | null> {
  const pressed = performance.now();
  let left: Ending | undefined, tapped = false;
  ended.then((ending) => {
    [left, tapped] = [ending, performance.now() - pressed < 1000 * SHORTEST_SECONDS];
    if (hold.peek()?.seconds === null) hold.value = null;
  });
  const microphone = await openMicrophone(["用下面的话", "pick a phrase below"]);
  const asked = performance.now() - pressed > ASKED_MS;
  if (left || asked) {
    microphone.close();
    if (tapped && !asked && left === "released") tooShort();
    else toast(t("麦克风可以用了，请再按住说话", "The microphone is ready. Hold the button again"));
    return null;
  }
  const [ending, seconds] = await listen(microphone, ended), recording = microphone.close();
  if (ending === "released" && seconds < SHORTEST_SECONDS) tooShort();
  return ending === "cancelled" || seconds < SHORTEST_SECONDS ? null : { recording, ending };
}

/** Call it inside the gesture. `watch` tells how the hold ends, and stops looking when its signal says so. */
export async function talk(connection: TableConnection, byKey: boolean, watch: (over: AbortSignal) => Promise<Ending>) {
  if (busy) return;
  const forbidden = whyNoMicrophone();
  microphoneTrouble.value = forbidden && say(forbidden) + t("可以用下面的话。", " Pick a phrase below.");
  if (forbidden) return;
  const over = new AbortController();
  busy = true;
  hold.value = { seconds: null, levels: Array(METER_BARS).fill(0), cancelling: false, byKey };
  pauseHearing(true);
  const made = await record(watch(over.signal)).catch((refusal: Refusal) => {
    microphoneTrouble.value = refusal.sentence;
  });
  over.abort();
  busy = false;
  hold.value = null;
  pauseHearing(false);
  await made?.recording.then(messageClip).then((clip) => {
    if (!isOpenFor(connection)) return;
    if (made.ending === "released") send(connection, clip);
    else keep(clip, new Refusal(["录音被打断了", "the recording was interrupted"]));
  }, report);
}
