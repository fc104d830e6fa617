/** All that the phone holds: texts under keys, whose meaning is Python's. Keys are `KIND/ID…`. */

import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from "idb";

interface Schema extends DBSchema {
  rows: { key: string; value: string };
}

export type Rows = Record<string, string>;

let opening: Promise<IDBPDatabase<Schema>> | null = null;

/** Safari drops the connection of a page that has slept, so after any trouble it is opened afresh. */
export function forgetConnection() {
  opening?.then((database) => database.close(), () => {});
  opening = null;
}

/** `root` is the game's address: copies in several folders of one origin may be of different versions. */
export function openRows(root: string): Promise<IDBPDatabase<Schema>> {
  return opening ??= openDB<Schema>(`nanchang ${new URL(root).pathname}`, 1, {
    upgrade: (database) => database.createObjectStore("rows"),
    blocking: forgetConnection,
    terminated: forgetConnection,
  });
}

export async function rowsUnder(
  store: IDBPObjectStore<Schema, ["rows"], "rows", IDBTransactionMode>,
  prefix: string,
): Promise<Rows> {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = await Promise.all([store.getAllKeys(range), store.getAll(range)]);
  return Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
}
