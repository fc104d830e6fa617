/**
 * A host keeps a copy of the voice, for friends at its tables and for the player's other phones.
 *
 * A change made here wins. Otherwise the phone follows the host's new clips and its deletions, but not its mere lack
 * of a word: a host may have lost its database.
 */

import { askHost, hostAddress } from "../connection/http.ts";
import { hosted } from "../offline/release.ts";
import { Refusal } from "../refusal.ts";
import { changeWords, type KeptWord, readWords, shelf } from "./kept.ts";
import { bytesOf, textOf } from "./wav.ts";
import { WORDS } from "./words.ts";

const QUIETLY = { mayAsk: false };

async function send(word: string, { clip, id }: KeptWord): Promise<KeptWord> {
  if (clip === null) return await askHost("delete_word", { word }, QUIETLY).then(() => ({ clip, id }));
  const { clips } = await askHost("keep_word", { word, body: new Blob([bytesOf(clip)]) }, QUIETLY);
  return { clip, id: clips[word] };
}

async function bring(id: string): Promise<KeptWord | undefined> {
  const response = await fetch(hostAddress("clip", { clip_id: id }));
  return response.ok ? { clip: textOf(await response.arrayBuffer()), id } : undefined;
}

/** What the phone should keep for the word, once the host agrees with it. Undefined if it does already. */
async function agreed(word: string, kept: KeptWord | undefined, id: string | undefined): Promise<KeptWord | undefined> {
  if (kept?.unsent) return kept.clip || id ? send(word, { ...kept, id: id ?? kept.id }) : { clip: null, id: kept.id };
  if (id && id !== kept?.id) return bring(id);
  // The host has been restored from a backup, which held what he has since deleted.
  if (id && !kept?.clip) return send(word, kept!);
  if (id || !kept?.clip) return undefined;
  const deleted = await askHost("deleted_words", {}, QUIETLY);
  return deleted.includes(word) ? { clip: null, id: kept.id } : send(word, kept);
}

async function compare(): Promise<void> {
  const from = shelf.peek(), words = await readWords(), { clips } = await askHost("own_voice", {}, QUIETLY);
  for (const word of WORDS) {
    if (from !== shelf.peek()) return;
    const now = await agreed(word, words[word], clips[word]).catch((error) => {
      // One clip that the host will not take must not hold up the others.
      if (!(error instanceof Refusal && error.status === 400)) throw error;
    });
    // He may have changed the word meanwhile.
    const same = (kept?: KeptWord) => JSON.stringify(kept) === JSON.stringify(words[word]);
    if (now) await changeWords((latest) => same(latest[word]) ? { [word]: now } : {}, from);
  }
}

let running = Promise.resolve(), waiting = false;

/** Never fails. What could not be done stays to be done at the next call. */
export function compareWithHost(): Promise<void> {
  if (!hosted || waiting) return running;
  waiting = true;
  return running = running.then(() => {
    waiting = false;
    return compare().catch(() => {});
  });
}
