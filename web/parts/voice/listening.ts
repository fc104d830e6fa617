/** Whom this browser shows and plays. */

import { remembered } from "core/storage.ts";

export const voicesOn = remembered("voicesOn", true);
const mutedSpeakers = remembered<string[]>("mutedSpeakers", []);

/** One switch covers a person's words, voice messages, props and recorded calls. A bot is no speaker. */
export function isMuted(speaker: string | null): boolean {
  return speaker !== null && mutedSpeakers.value.includes(speaker);
}

export function setMuted(speaker: string, muted: boolean) {
  const others = mutedSpeakers.value.filter((each) => each !== speaker);
  mutedSpeakers.value = muted ? [...others, speaker] : others;
}
