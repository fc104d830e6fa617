/**
 * An IndexedDB database with one store, used so that a frozen page blocks no other and a lost connection comes back.
 *
 * A transaction is handed over whole, with its commit, and needs no script to finish. It is never a worker's: WebKit
 * sends nothing until the thread that began it hears that it may start, and in the back-forward cache only the page's
 * own thread still hears that.
 */

import type { Text } from "./generated/messages.ts";
import { Refusal } from "./refusal.ts";

/** For each attempt in turn. Safari may never answer at all, and a slow phone needs seconds for a long reading. */
const PATIENCE_MS = [3000, 6000, 12_000, 24_000];
const PAUSE_MS = 100;
/** Not in Firefox, the engine with no vendor: after `commit()` it skips a request that fails, and stores the rest. */
const COMMITS_AHEAD = navigator.vendor !== "";

const FULL: Text = [
  "手机存储空间满了，没能保存。请清出一些空间再试",
  "this phone's storage is full, so that was not saved; free some space and try again",
];
const BARRED: Text = [
  "浏览器不让保存牌局。请退出无痕模式，或允许这个网站存储数据",
  "the browser will not store games; leave private browsing, or let this site store data",
];
const LOST: Text = [
  "浏览器暂时读写不了牌局。请关掉游戏的其他页面，或把浏览器关掉再打开",
  "the browser's storage does not answer; close the game's other tabs, or close the browser and open it again",
];

/** The storage is there, with whatever it holds, but cannot be reached. */
export class StorageLost extends Refusal {
  constructor() {
    super(LOST, 503, "not_saved");
  }
}

/** Makes all of a transaction's requests, and gives a function that reads their results once it has finished. */
export type Operations<Result> = (store: IDBObjectStore) => () => Result;
export type Transact = <Result>(mode: IDBTransactionMode, requests: Operations<Result>) => Promise<Result>;

export const nameOf = (error: unknown) => (error as Error | null)?.name;

function within<Result>(milliseconds: number, answer: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new DOMException("no answer", "TimeoutError")), milliseconds);
    answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

export class Database {
  private connection?: Promise<IDBDatabase>;
  private frame?: HTMLIFrameElement;
  private everOpened = false;

  constructor(private readonly name: string, private readonly store: string) {}

  read<Result>(requests: Operations<Result>): Promise<Result> {
    return this.persevere((transact) => transact("readonly", requests));
  }

  /** After a failure `attempt` is called again with a new connection. A write that failed may yet have been stored. */
  async persevere<Result>(attempt: (transact: Transact) => Promise<Result>): Promise<Result> {
    let cause: string | undefined;
    for (const [failures, patience] of PATIENCE_MS.entries()) {
      if (failures) await new Promise((resolve) => setTimeout(resolve, failures * PAUSE_MS));
      const connection = this.connection ??= this.open(failures > 0);
      try {
        const database = await within(patience, connection);
        return await attempt((mode, requests) => within(patience, this.transact(database, mode, requests)));
      } catch (error) {
        cause = nameOf(error);
        if (cause === "QuotaExceededError") throw new Refusal(FULL, 503, "not_saved");
        if (this.connection === connection) this.close();
      }
    }
    throw this.everOpened || cause === "TimeoutError" ? new StorageLost() : new Refusal(BARRED, 503, "not_saved");
  }

  private close() {
    this.connection?.then((database) => database.close(), () => {});
    this.connection = undefined;
  }

  /**
   * When the system ends Safari's network process, every document loses IndexedDB for good. A new document has it
   * again, which is why a reload helps. An empty frame is a new document too, and costs the player nothing.
   */
  private newDocument(): Window {
    this.frame?.remove();
    this.frame = Object.assign(document.createElement("iframe"), { hidden: true });
    return document.head.appendChild(this.frame).contentWindow!;
  }

  private open(afresh: boolean): Promise<IDBDatabase> {
    return new Promise((resolve, reject) => {
      const { indexedDB } = afresh ? this.newDocument() : this.frame?.contentWindow ?? globalThis;
      const request = indexedDB.open(this.name, 1);
      request.onupgradeneeded = () => request.result.createObjectStore(this.store);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        this.everOpened = true;
        request.result.onversionchange = () => this.close();
        resolve(request.result);
      };
    });
  }

  private transact<Result>(database: IDBDatabase, mode: IDBTransactionMode, requests: Operations<Result>) {
    return new Promise<() => Result>((resolve, reject) => {
      const transaction = database.transaction(this.store, mode, { durability: "strict" });
      // Only the requests tell the truth in WebKit: it names no cause once a transaction is committing, and calls
      // one complete that it threw away as the page froze.
      let cause: DOMException | null = null;
      transaction.onerror = ({ target }) => void (cause ??= (target as IDBRequest).error);
      transaction.onabort = () => reject(cause && cause.name !== "AbortError" ? cause : transaction.error);
      try {
        const results = requests(transaction.objectStore(this.store));
        transaction.oncomplete = () => cause ? reject(cause) : resolve(results);
      } catch (error) {
        // The requests before this one would otherwise be committed without it.
        transaction.abort();
        throw error;
      }
      // iOS 14 lacks it, and stores only a pad's drafts.
      if (COMMITS_AHEAD) transaction.commit?.();
    }).then((results) => results());
  }
}
