/** Voice messages play one at a time, in order. One that cannot sound when its turn comes waits for a tap. */

import { signal } from "@preact/signals";
import type { TableConnection } from "core/connection/table.ts";
import type { ChatLine } from "core/generated/messages.ts";
import { Refusal, report } from "core/refusal.ts";
import { unpackSpeech } from "core/speech.ts";
import { remembered } from "core/storage.ts";
import { wakeAudio } from "parts/sound/device.ts";
import { playMessage } from "parts/sound/message.ts";
import { audible } from "parts/sound/sound.ts";
import { showFor } from "./fresh.ts";

/** How long the bubble stays afterwards, for a tap that plays it again. */
export const REPLAY_MS = 6000;
const HEARD_KEPT = 100;

interface Message {
  table: string;
  line: ChatLine;
  fetch(): Promise<Uint8Array | null>;
  /** `asked` for by a tap, it plays even with sound off. */
  state: "due" | "asked" | "stalled";
}

export const waiting = signal<Message[]>([]);
/** It is `sounding` once its clip has come. */
export const playing = signal<{ message: Message; stop: AbortController; sounding: boolean } | null>(null);
/** The numbers of the lines that have been played to their end. */
export const heard = remembered("chatHeard", { table: "", numbers: [] as number[] });
let paused = false;

/** The clip is fetched at once, so that it is there when its turn comes, and again if that fails. */
function messageOf(connection: TableConnection, line: ChatLine, state: Message["state"]): Message {
  const ask = () => connection.hear(line.speech!.id), early = ask().catch(() => null);
  return { table: connection.id, line, state, fetch: async () => await early ?? ask() };
}

/** Says whether the message is done with. */
async function sound(message: Message, stop: AbortController): Promise<boolean> {
  const { table, line, state } = message, mayPlay = () => state === "asked" || audible();
  if (!mayPlay()) return false;
  const clip = await message.fetch();
  if (stop.signal.aborted || !mayPlay()) return false;
  if (!clip) {
    if (state === "asked") report(new Refusal(["这条语音已经过期了", "that voice message is no longer kept"]));
    return true;
  }
  const samples = unpackSpeech(clip);
  playing.value = { message, stop, sounding: true };
  if (!await playMessage(samples, stop.signal)) return false;
  const before = heard.peek().table === table ? heard.peek().numbers : [];
  heard.value = { table, numbers: [...before, line.number].slice(-HEARD_KEPT) };
  showFor(line, REPLAY_MS);
  return true;
}

async function playNext() {
  const message = waiting.peek().find(({ state }) => state !== "stalled"), stop = new AbortController();
  if (!message || paused || playing.peek()) return;
  waiting.value = waiting.peek().filter((each) => each !== message);
  playing.value = { message, stop, sounding: false };
  const done = await sound(message, stop).catch((error) => {
    if (message.state === "asked") report(error);
    return false;
  });
  if (stop.signal.aborted) return;
  if (!done) {
    waiting.value = [...waiting.peek(), { ...message, state: "stalled" as const }]
      .sort((a, b) => a.line.number - b.line.number);
  }
  playing.value = null;
  playNext();
}

/** What is playing will start again. */
function interrupt() {
  const now = playing.peek();
  if (!now) return;
  now.stop.abort();
  playing.value = null;
  waiting.value = [now.message, ...waiting.peek()];
}

export function playInTurn(connection: TableConnection, line: ChatLine) {
  waiting.value = [...waiting.peek(), messageOf(connection, line, "due")];
  playNext();
}

/** For a tap. Those that wait follow it. */
export function playNow(connection: TableConnection, line: ChatLine) {
  wakeAudio();
  interrupt();
  const all = waiting.peek().map((each): Message => ({ ...each, state: "asked" }));
  const tapped = all.find((each) => each.line.number === line.number) ?? messageOf(connection, line, "asked");
  waiting.value = [tapped, ...all.filter((each) => each !== tapped)];
  playNext();
}

/** For as long as the microphone is open. */
export function pauseHearing(on: boolean) {
  paused = on;
  if (on) interrupt();
  else playNext();
}

export function keepOnly(wanted: (line: ChatLine) => boolean) {
  const now = playing.peek();
  if (now && !wanted(now.message.line)) interrupt();
  waiting.value = waiting.peek().filter(({ line }) => wanted(line));
  playNext();
}
