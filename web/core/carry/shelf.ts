/** Where a parcel waits while pages come and go: WeChat reloads them, and opens the browser in a new tab each time. */

import { Database, type Operations } from "../database.ts";
import { root } from "../offline/release.ts";
import type { Piece } from "./text.ts";

/** The texts of the last file that was saved in WeChat. */
const LEAVING = "leaving";

const shelf = new Database(`nanchang carry ${new URL(root).pathname}`, "parcels");
/** The pieces so far of a parcel that has several lie under `[parcel, number]`, and arrays sort after any text. */
const keyOf = ({ id, count }: Piece, number: number) => [`${id}/${count}`, number];

function write<Result>(requests: Operations<Result>): Promise<Result> {
  return shelf.persevere((transact) => transact("readwrite", requests));
}

export function keepLeaving(texts: string[]): Promise<void> {
  return write((store) => {
    store.put(texts, LEAVING);
    return () => {};
  });
}

export function leavingFile(): Promise<string[] | undefined> {
  return shelf.read((store) => {
    const texts = store.get(LEAVING);
    return () => texts.result;
  });
}

/** Add to those that came before, and return all of the last one's parcel, in order. No other is kept, nor a whole one. */
export async function gather(pieces: Piece[]): Promise<Piece[]> {
  const last = pieces[pieces.length - 1], [from, to] = [keyOf(last, 0), keyOf(last, Infinity)];
  const all = await write<Piece[]>((store) => {
    store.delete(IDBKeyRange.bound([], from));
    store.delete(IDBKeyRange.lowerBound(to));
    for (const piece of pieces.filter(({ id, count }) => id === last.id && count === last.count)) {
      store.put(piece, keyOf(piece, piece.number));
    }
    const kept = store.getAll(IDBKeyRange.bound(from, to));
    return () => kept.result;
  });
  if (all.length === last.count) {
    await write((store) => {
      store.delete(IDBKeyRange.bound(from, to));
      return () => {};
    });
  }
  return all;
}
