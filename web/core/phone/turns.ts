/**
 * A job reads and writes as if it were one transaction, yet none is open while Python runs.
 *
 * Only the page that took the latest turn may write, and any page may take the next at any time, by adding its row.
 * Each commit adds that next row and deletes it again, so the browser itself aborts the commit of a page that has
 * been overtaken. A turn's row is kept for good, since a page may wake after any number of turns.
 */

import { nameOf, type Operations, type Transact } from "../database.ts";
import type { Changes, Outcome } from "./jobs.ts";
import { database, requestRows, type Rows, TURNS, under } from "./rows.ts";

/** Rows as they all stood at one moment. */
interface Reading {
  turn: number;
  /** What that turn's row said: its page, and the last commit made in it. */
  mark: string;
  rows: Record<string, Rows>;
}

const PAGE = `${Math.random().toString(36).slice(2)} `;
let commits = 0;

const keyOf = (turn: number) => TURNS + String(turn).padStart(10, "0");

const reading = (prefixes: string[]): Operations<Reading> => (store) => {
  const latest = store.openCursor(under(TURNS), "prev"), rows = requestRows(store, prefixes);
  return () => {
    const { key = keyOf(0), value: mark = "" } = latest.result ?? {};
    return { turn: Number(String(key).slice(TURNS.length)), mark, rows: rows() };
  };
};

async function readMore(before: Reading | undefined, prefixes: string[]): Promise<Reading> {
  const more = await database.read(reading(prefixes));
  if (!before) return more;
  if (more.turn === before.turn && more.mark === before.mark) {
    return { ...more, rows: { ...before.rows, ...more.rows } };
  }
  return database.read(reading([...Object.keys(before.rows), ...prefixes]));
}

/** Reads the prefixes again as it does so. */
async function takeTurn(transact: Transact, prefixes: string[]): Promise<Reading> {
  const { turn } = await transact("readonly", reading([]));
  return transact("readwrite", (store) => {
    store.add(PAGE, keyOf(turn + 1));
    return reading(prefixes)(store);
  });
}

const writing = (turn: number, mark: string, changes: Changes): Operations<null> => (store) => {
  store.add("", keyOf(turn + 1));
  store.delete(keyOf(turn + 1));
  store.put(mark, keyOf(turn));
  for (const [key, text] of Object.entries(changes)) text === null ? store.delete(key) : store.put(text, key);
  return () => null;
};

/** Stores the changes once; or, if another page has changed the rows that they rest on, gives those instead. */
function commit(basis: Reading, changes: Changes): Promise<Reading | null> {
  const mark = PAGE + ++commits;
  let sent = false;

  async function attempt(transact: Transact): Promise<Reading | null> {
    if (sent || !basis.mark.startsWith(PAGE)) {
      const now = await takeTurn(transact, Object.keys(basis.rows));
      // A commit whose answer was lost cannot land after a new turn, so its own turn's row now tells whether it did.
      const key = keyOf(basis.turn);
      if (sent && (await transact("readonly", (store) => requestRows(store, [key])))[key][key] === mark) return null;
      if (JSON.stringify(now.rows) !== JSON.stringify(basis.rows)) return now;
      basis = now;
    }
    sent = true;
    return transact("readwrite", writing(basis.turn, mark, changes));
  }

  return database.persevere(async (transact) => {
    while (true) {
      try {
        return await attempt(transact);
      } catch (error) {
        // Another page took a turn first.
        if (nameOf(error) !== "ConstraintError") throw error;
      }
    }
  });
}

/** Runs `work` until it has the rows that it needs and its changes are on the disk. One job at a time in a page. */
export async function carryOut(work: (read: Reading["rows"]) => Promise<Outcome>) {
  let read: Reading | undefined;
  while (true) {
    const outcome = await work(read?.rows ?? {});
    if ("unread" in outcome) read = await readMore(read, outcome.unread);
    else if ("refusal" in outcome || !Object.keys(outcome.changes).length) return outcome;
    else {
      const newer = await commit(read ?? await readMore(undefined, []), outcome.changes);
      if (!newer) return outcome;
      read = newer;
    }
  }
}
