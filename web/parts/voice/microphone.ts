/** The microphone, why it may be out of reach here, and listening for one word. */

import type { Text } from "core/generated/messages.ts";
import { inWeChat } from "core/offline/support.ts";
import { Refusal } from "core/refusal.ts";
import { duck, wakeAudio } from "../sound/device.ts";
import { hush } from "../sound/sound.ts";
import { levelOf, QUIETEST } from "./trim.ts";

const TICK_MS = 50;
const UNANSWERED_MS = 30_000;
const LONGEST_MS = 6000;
/** A word has been said after so many loud ticks, and is over after so many quiet ones. */
const WORD_TICKS = 3;
const PAUSE_TICKS = 14;

const REFUSED: Text = inWeChat
  ? [
    "微信没有让用麦克风。请在手机设置里允许微信录音",
    "WeChat did not allow the microphone; allow it in the phone's settings",
  ]
  : [
    "没有得到麦克风的权限。请在浏览器的设置里允许",
    "the microphone was not allowed; allow it in the browser's settings",
  ];
const MISSING: Text = ["没找到麦克风。请接上一个", "no microphone was found; connect one"];
const BUSY: Text = [
  "麦克风打不开，可能正在通话。请稍后再试",
  "the microphone would not start, perhaps because of a call; try later",
];
const FAILURES: Record<string, Text> = { NotAllowedError: REFUSED, SecurityError: REFUSED, NotFoundError: MISSING };

export function whyNoMicrophone(): Text | null {
  if (!isSecureContext) {
    return [
      "这个网址不是 https 开头的，浏览器不让用麦克风。",
      "The microphone needs an https address, which this is not.",
    ];
  }
  const able = navigator.mediaDevices && "MediaRecorder" in globalThis;
  if (able) return null;
  return inWeChat
    ? ["微信里不能录音，用浏览器打开才行。", "WeChat cannot record here; a browser can."]
    : ["这个浏览器不能录音。", "This browser cannot record."];
}

export interface Microphone {
  level(): number;
  /** False once the phone has taken it away, as for a call. */
  live(): boolean;
  /** Frees it at once, and gives what it heard. */
  close(): Promise<Blob>;
}

/** A browser's question can be left open for ever, and the table must not stay silent for that long. */
function askForMicrophone(): Promise<MediaStream> {
  // Echo cancelling would put a phone into its call mode, and automatic gain would swell the silence.
  const asking = navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: false, autoGainControl: false } });
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new DOMException("unanswered", "NotAllowedError"));
      asking.then(release, () => {});
    }, UNANSWERED_MS);
    asking.then(resolve, reject).then(() => clearTimeout(timer));
  });
}

function release(stream?: MediaStream) {
  stream?.getTracks().forEach((track) => track.stop());
}

function silenceTable(on: boolean) {
  hush(on);
  duck(on ? 0 : 1);
}

/** Call it inside a gesture. The table is silent until it is closed. A refusal ends with what to do `instead`. */
export async function openMicrophone(instead: Text): Promise<Microphone> {
  wakeAudio();
  silenceTable(true);
  let stream: MediaStream | undefined;
  function free() {
    release(stream);
    silenceTable(false);
  }
  try {
    stream = await askForMicrophone();
    const recorder = new MediaRecorder(stream);
    const recording = new Promise<Blob>((resolve) => recorder.ondataavailable = ({ data }) => resolve(data));
    recorder.start();
    const audio = wakeAudio(), samples = new Float32Array(2048);
    const source = audio?.createMediaStreamSource(stream), meter = audio?.createAnalyser();
    if (meter) source!.connect(meter);
    return {
      level() {
        meter?.getFloatTimeDomainData(samples);
        return levelOf(samples);
      },
      live: () => recorder.state === "recording",
      close() {
        if (recorder.state !== "inactive") recorder.stop();
        source?.disconnect();
        free();
        return recording;
      },
    };
  } catch (error) {
    free();
    const [zh, en] = FAILURES[(error as Error).name] ?? BUSY;
    throw new Refusal([`${zh}，或${instead[0]}`, `${en}, or ${instead[1]}`]);
  }
}

/** Resolves when a word has been followed by a pause, when `stop` is signalled, or when the time is up. */
function endOfWord(microphone: Microphone, stop: AbortSignal, onLevel: (level: number) => void): Promise<void> {
  const started = performance.now();
  let loudest = 0, loud = 0, quiet = 0;
  return new Promise((resolve) => {
    const timer = setInterval(() => {
      const level = microphone.level();
      onLevel(level);
      loudest = Math.max(loudest, level);
      if (level > Math.max(3 * QUIETEST, loudest / 6)) [loud, quiet] = [loud + 1, 0];
      else if (++quiet > 2 && loud < WORD_TICKS) [loud, loudest] = [0, 0]; // Only a knock.
      const said = loud >= WORD_TICKS && quiet >= PAUSE_TICKS;
      if (!said && !stop.aborted && performance.now() - started < LONGEST_MS) return;
      clearInterval(timer);
      resolve();
    }, TICK_MS);
  });
}

/** Call it inside a gesture. `onLevel` is first told once the microphone is open, and that is closed after each word. */
export async function recordWord(stop: AbortSignal, onLevel: (level: number) => void): Promise<Blob> {
  const microphone = await openMicrophone(["改选录音文件", "choose a recording"]);
  await endOfWord(microphone, stop, onLevel);
  return microphone.close();
}
