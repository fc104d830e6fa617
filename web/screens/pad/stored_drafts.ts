/**
 * Where drafts are kept. Local storage is written at once but reaches the disk only seconds later, so it outlasts a
 * reload and not a killed browser. A copy therefore goes to IndexedDB, and on opening the later of the two counts.
 */

import { signal } from "@preact/signals";
import { Database } from "core/database.ts";
import type { Adjustment, DealEntry } from "core/generated/messages.ts";
import { remembered } from "core/storage.ts";

/** An adjustment's fields as they are typed, which may not make one yet. */
export interface Typed {
  kind: Adjustment["kind"];
  offender: number | null;
  fine: string;
  amounts: string[];
  pays: boolean[];
  note: string;
}

export interface Draft {
  id: string;
  /** Only what the keeper has entered: the rest follows the pad. */
  changes: Partial<DealEntry>;
  /** Who sat where when it was begun. Its figures are by seat, and would not fit anybody else. */
  seating?: number[];
  /** Of a next deal: the pad's last row, by which the draft is found when earlier deals come or go. */
  after?: string;
  typed?: Typed;
}

interface Copy {
  edition: number;
  drafts: Record<string, Draft>;
}

export const drafts = remembered<Record<string, Draft>>("padDrafts", {});
const edition = remembered("padDraftsEdition", 0);
export const recovered = signal(false);

/** In a private window or on a full disk it fails, and local storage is then all there is. */
const copies = new Database("nanchang drafts", "copies");

export async function recoverDrafts() {
  const copy = await copies.read<Copy | undefined>((store) => {
    const request = store.get("drafts");
    return () => request.result;
  }).catch(() => {});
  if (copy && copy.edition > edition.peek()) [drafts.value, edition.value] = [copy.drafts, copy.edition];
  recovered.value = true;
}

/** With no draft, the key is forgotten. */
export function keep(key: string, draft?: Draft) {
  const { [key]: old, ...others } = drafts.peek();
  if (!old && !draft) return;
  edition.value++;
  drafts.value = draft ? { ...others, [key]: draft } : others;
  copies.persevere((transact) =>
    transact("readwrite", (store) => {
      // As they are now, so that a second attempt cannot put older drafts over newer.
      store.put({ edition: edition.peek(), drafts: drafts.peek() } satisfies Copy, "drafts");
      return () => {};
    })
  ).catch(() => {});
}
