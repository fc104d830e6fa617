/** The player's recorded words, in the phone's storage. The page reads and writes them itself, with no engine. */

import { computed, signal } from "@preact/signals";
import { secret } from "../connection/identity.ts";
import { hosted } from "../offline/release.ts";
import { database, readRows } from "../phone/rows.ts";

export interface KeptWord {
  /** A WAV file as text. Null once he has deleted it, so that no other copy brings it back unasked. */
  clip: string | null;
  /** The id that the host last had for it. */
  id?: string;
  /** Whether the host has still to be told of this change. */
  unsent?: boolean;
}
export type KeptWords = Record<string, KeptWord | undefined>;

/** On a host a browser can be several players in turn, and each has his own voice. */
export const shelf = computed(() => `voice/${hosted ? secret.value.slice(0, 8) : "own"}/`);

const latest = signal<{ shelf: string; words: KeptWords } | null>(null);
/** Null until they have been read. */
export const keptWords = computed(() => latest.value?.shelf === shelf.value ? latest.value.words : null);

export function clipsIn(words: KeptWords | null): Record<string, string> {
  return Object.fromEntries(
    Object.entries(words ?? {}).flatMap(([word, kept]) => kept?.clip ? [[word, kept.clip]] : []),
  );
}

let queue: Promise<unknown> = Promise.resolve();

/** Stores what `changes` makes of the words as they now stand, and gives all of them. One change runs at a time. */
export function changeWords(changes: (words: KeptWords) => KeptWords, from = shelf.peek()): Promise<KeptWords> {
  const done = queue.then(async () => {
    const rows = Object.entries(await readRows([from]));
    const before: KeptWords = Object.fromEntries(rows.map(([key, text]) => [key.slice(from.length), JSON.parse(text)]));
    const changed = changes(before), words = { ...before, ...changed };
    if (Object.keys(changed).length) {
      await database.persevere((transact) =>
        transact("readwrite", (store) => {
          for (const [word, kept] of Object.entries(changed)) store.put(JSON.stringify(kept), from + word);
          return () => null;
        })
      );
    }
    const now = { shelf: from, words };
    if (from === shelf.peek() && JSON.stringify(now) !== JSON.stringify(latest.peek())) latest.value = now;
    return words;
  });
  queue = done.catch(() => {});
  return done;
}

export const readWords = () => changeWords(() => ({}));
