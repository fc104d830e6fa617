/** Whose recordings each seat has: the player's own from his phone, and the others' from the host or the holder. */

import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { askHost } from "core/connection/http.ts";
import type { Voice } from "core/generated/messages.ts";
import { packSpeech, SPEECH_RATE } from "core/speech.ts";
import { compareWithHost } from "core/voice/host_copy.ts";
import { keptWords, readWords } from "core/voice/kept.ts";
import { ownClips } from "core/voice/own.ts";
import { bytesOf, MOST_SECONDS } from "core/voice/wav.ts";
import { decode } from "parts/sound/decoding.ts";
import type { Clip } from "parts/voice/clips.ts";
import type { Table } from "./context.ts";

const RETRY_MS = 10_000;
/** Somebody who records word after word sends his voice once he pauses. */
const SHARE_AFTER_MS = 1500;

const hostsVoices = signal<(Voice | null)[]>([]);

function mapped<From>(clips: Record<string, From> = {}, clipOf: (each: From) => Clip): Record<string, Clip> {
  return Object.fromEntries(Object.entries(clips).map(([word, each]) => [word, clipOf(each)]));
}

/** By word. */
export function recordingsOf({ line, room, you }: Table, seat: number): Record<string, Clip> {
  if (seat === you.seat) return mapped(ownClips.value, (text) => ({ text }));
  const { speaker } = room.seats[seat];
  if (speaker === null) return {};
  if (line.place !== "host") return mapped(line.sharedVoices.value[speaker], (shared) => ({ shared }));
  return mapped(hostsVoices.value.find((voice) => voice?.speaker === speaker)?.clips, (id) => ({ id }));
}

/** The socket does not tell of a new recording, so the host is asked again at each deal, and when `occasion` changes. */
export function useHostsVoices({ line, room }: Table, heeded: boolean, occasion: unknown) {
  const seating = room.seats.map(({ speaker, online }) => `${speaker} ${online}`).join();
  const wanted = line.place === "host" && line.connected.value && heeded;
  useLayoutEffect(() => () => hostsVoices.value = [], [line]);
  useLayoutEffect(() => {
    let current = true, retry: ReturnType<typeof setTimeout> | undefined;
    const ask = () =>
      askHost("table_voices", { table_id: line.id }).then(
        ({ seats }) => void (current && (hostsVoices.value = seats)),
        () => void (current && (retry = setTimeout(ask, RETRY_MS))),
      );
    if (wanted) ask();
    return () => {
      current = false;
      clearTimeout(retry);
    };
  }, [line, wanted, seating, room.serial, occasion]);
}

async function packed([word, text]: [string, string]) {
  const samples = (await decode(bytesOf(text), SPEECH_RATE)).getChannelData(0);
  // Resampling may round the longest word up.
  return [word, packSpeech(samples.subarray(0, MOST_SECONDS * SPEECH_RATE))] as const;
}

/** Gives the player's own voice to the others at the table. */
export function useOwnVoice({ line, you }: Table) {
  const clips = ownClips.value, atHost = line.place === "host" && line.connected.value;
  const relayed = keptWords.value !== null && you.seat !== null && (line.place === "holder" || line.place === "guest");
  // A phone that can store nothing has no recordings.
  useEffect(() => void readWords().catch(() => {}), []);
  useEffect(() => void (atHost && compareWithHost()), [atHost]);
  useEffect(() => {
    if (!relayed) return;
    let current = true;
    const share = () =>
      Promise.all(Object.entries(clips).map(packed)).then((all) => current && line.shareVoice(Object.fromEntries(all)));
    const timer = setTimeout(share, SHARE_AFTER_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [line, relayed, clips]);
}
