/** What the player, or his backup, does to his own voice. */

import { computed } from "@preact/signals";
import { beginToUse, isNobody } from "../connection/identity.ts";
import { hosted } from "../offline/release.ts";
import { compareWithHost } from "./host_copy.ts";
import { changeWords, clipsIn, type KeptWord, type KeptWords, keptWords, shelf } from "./kept.ts";
import { textOf } from "./wav.ts";
import { WORDS } from "./words.ts";

/** By word, each a WAV file as text. */
export const ownClips = computed(() => clipsIn(keptWords.value));
export const hostLags = computed(() => hosted && Object.values(keptWords.value ?? {}).some((kept) => kept?.unsent));

async function change(changes: (words: KeptWords) => KeptWords): Promise<void> {
  await changeWords(changes);
  beginToUse();
  compareWithHost();
}

export function keepWord(word: string, wav: ArrayBuffer): Promise<void> {
  return change(() => ({ [word]: { clip: textOf(wav), unsent: true } }));
}

const deleted = (kept?: KeptWord): KeptWord => ({ id: kept?.id, clip: null, unsent: true });

export function deleteWord(word: string): Promise<void> {
  return change((kept) => ({ [word]: deleted(kept[word]) }));
}

/** Every word, since a host may hold some that have yet to come to this phone. */
export function deleteVoice(): Promise<void> {
  return change((kept) => Object.fromEntries(WORDS.map((word) => [word, deleted(kept[word])])));
}

/** From a backup. They replace no recording, whether it is here or has yet to come from the host. */
export function addWords(clips: Record<string, string>): Promise<void> {
  return change((kept) => {
    const lacking = Object.entries(clips).filter(([word]) => !kept[word]?.clip);
    return Object.fromEntries(lacking.map(([word, clip]) => [word, { clip, unsent: word in kept }]));
  });
}

/** Whoever this browser is, or becomes, gets the voice that the host has for him. */
export function followHost(): void {
  shelf.subscribe(() => isNobody.peek() || compareWithHost());
  addEventListener("online", compareWithHost);
}
