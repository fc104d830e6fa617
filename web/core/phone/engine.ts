/** The page's side of the worker. It is started by the first job, and again by the next after a failure. */

import { effect, signal } from "@preact/signals";
import { Refusal } from "../connection/refusal.ts";
import { engineReady, engineWorker } from "../offline/index.ts";
import { root } from "../offline/release.ts";
import type { FromWorker, Job, Reply, ToWorker } from "./jobs.ts";
import { forgetConnection, openRows } from "./rows.ts";

export class EngineFailure extends Refusal {
  constructor() {
    super(["游戏没能启动，请刷新页面再试", "the game could not start; reload the page and try again"]);
  }
}

/** From the first job until the engine has answered one: the download, if any, and a few seconds more. */
export const engineStarting = signal(false);

const waiting = new Map<number, { resolve: (reply: Reply) => void; reject: (why: Refusal) => void }>();
const downloaded = new Promise<void>((resolve) => effect(() => void (engineReady.value && resolve())));
let worker: Worker | null = null;
let lastId = 0;

function fail() {
  worker?.terminate();
  worker = null;
  engineStarting.value = false;
  for (const { reject } of waiting.values()) reject(new EngineFailure());
  waiting.clear();
}

function hear({ data }: MessageEvent<FromWorker>) {
  engineStarting.value = false;
  if ("failed" in data) return fail();
  const asker = waiting.get(data.id);
  waiting.delete(data.id);
  if ("reply" in data) asker?.resolve(data.reply);
  else asker?.reject(new Refusal(data.refusal.text, data.refusal.status, data.refusal.kind));
}

export async function runJob(job: Job, file?: Blob): Promise<Reply> {
  if (!worker) engineStarting.value = true;
  await downloaded;
  worker ??= Object.assign(engineWorker(), { onmessage: hear, onerror: fail });
  const message: ToWorker = { id: ++lastId, root, job, file };
  worker.postMessage(message);
  return new Promise((resolve, reject) => waiting.set(message.id, { resolve, reject }));
}

export type Kind = "table" | "match" | "deal" | "pad";

/** Known without starting the engine, so that a friend's link does not wait for it. */
export async function phoneHolds(kind: Kind, id: string): Promise<boolean> {
  const look = async () => await (await openRows(root)).getKey("rows", `${kind}/${id}`) !== undefined;
  return engineReady.peek() && await look().catch(() => (forgetConnection(), look())).catch(() => false);
}
