/** Whose voices this browser plays. */

import { signal } from "@preact/signals";
import type { Voice } from "core/generated/messages.ts";
import { remembered } from "core/storage.ts";

export const voicesOn = remembered("voicesOn", true);
const mutedSpeakers = remembered<string[]>("mutedSpeakers", []);

/** Rises whenever the player changes his own voice, so that an open table asks again. */
export const ownChanges = signal(0);

export function isHeard({ speaker }: Voice): boolean {
  return voicesOn.value && !mutedSpeakers.value.includes(speaker);
}

export function setHeard({ speaker }: Voice, heard: boolean) {
  const others = mutedSpeakers.value.filter((each) => each !== speaker);
  mutedSpeakers.value = heard ? others : [...others, speaker];
}
