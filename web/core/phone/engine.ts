/** The page's side of the worker. It is started by the first job, and again by the next after a failure. */

import { effect, signal } from "@preact/signals";
import { StorageLost } from "../database.ts";
import { engineReady, engineWorker } from "../offline/index.ts";
import { Refusal, report } from "../refusal.ts";
import type { Changes, FromWorker, Job, Outcome, Reply, ToWorker } from "./jobs.ts";
import { noteHistoryChanged } from "./history_changes.ts";
import { hasRow, type Rows } from "./rows.ts";
import { carryOut } from "./turns.ts";

export class EngineFailure extends Refusal {
  constructor() {
    super(["游戏没能启动，请刷新页面再试", "the game could not start; reload the page and try again"]);
  }
}

/** From the first job until the engine has answered one: the download, if any, and a few seconds more. */
export const engineStarting = signal(false);

const downloaded = new Promise<void>((resolve) => effect(() => void (engineReady.value && resolve())));
let worker: Worker | null = null;
let asker: { resolve: (outcome: Outcome) => void; reject: (why: Refusal) => void } | undefined;
let queue: Promise<unknown> = Promise.resolve();

function fail() {
  worker?.terminate();
  worker = null;
  engineStarting.value = false;
  asker?.reject(new EngineFailure());
}

function hear({ data }: MessageEvent<FromWorker>) {
  engineStarting.value = false;
  if ("failed" in data) fail();
  else asker?.resolve(data);
}

function unreadable(): never {
  throw new Refusal(["读不到这个文件，请重新选一次", "that file could not be read; choose it again"]);
}

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** Jobs are done in order, and a job's changes are on the disk before its reply is given. */
export async function runJob(job: Job, file?: Blob): Promise<Reply> {
  if (!worker) engineStarting.value = true;
  await downloaded;
  const engine = worker ??= Object.assign(engineWorker(), { onmessage: hear, onerror: fail });
  const ask = (message: ToWorker) =>
    new Promise<Outcome>((resolve, reject) => {
      if (engine !== worker) throw new EngineFailure();
      asker = { resolve, reject };
      engine.postMessage(message);
    });
  const outcome = await inTurn(async () => {
    const given = {
      job: JSON.stringify(job),
      file: file && new Uint8Array(await file.arrayBuffer().catch(unreadable)),
    };
    return carryOut((read) => ask({ ...given, read }));
  });
  if ("refusal" in outcome) throw new Refusal(outcome.refusal.text, outcome.refusal.status, outcome.refusal.kind);
  if (Object.keys(outcome.changes).some((key) => key.startsWith("match/"))) noteHistoryChanged();
  return { ...outcome.reply, changed: Object.keys(outcome.changes).length > 0 };
}

/** A job of the page's own, for rows that need no engine. `change` may be called more than once. */
export async function changeRows(prefixes: string[], change: (rows: Rows) => Changes): Promise<void> {
  const work = (read: Record<string, Rows>): Outcome =>
    prefixes.every((prefix) => prefix in read)
      ? { reply: { body: "" }, changes: change(Object.assign({}, ...Object.values(read))) }
      : { unread: prefixes };
  await inTurn(() => carryOut((read) => Promise.resolve(work(read))));
}

export type Kind = "table" | "match" | "deal" | "pad";

/** Known without starting the engine, so that a friend's link does not wait for it. */
export async function phoneHolds(kind: Kind, id: string): Promise<boolean> {
  while (engineReady.peek()) {
    try {
      return await hasRow(`${kind}/${id}`);
    } catch (error) {
      // A browser that stores nothing holds nothing, but one that has lost its connection may hold anything.
      if (!(error instanceof StorageLost)) break;
      report(error);
    }
  }
  return false;
}
