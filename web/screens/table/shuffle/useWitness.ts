import { effect, signal, untracked } from "@preact/signals";
import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { useLayoutEffect } from "preact/hooks";
import type { TableConnection } from "core/connection/table.ts";
import type { ShuffleVerdict } from "core/shuffle/verdict.ts";
import { type ShuffleMemory, Witness } from "core/shuffle/witness.ts";
import { remembered } from "core/storage.ts";
import { say } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { playSound, vibrate } from "parts/sound/sound.ts";
import { FAULTS } from "./faults.ts";

const REMEMBERED_TABLES = 8;

const cutKey = remembered("cutKey", bytesToHex(randomBytes(32)));
/** The latest table first, each as JSON. */
const memories = remembered<[table: string, memory: string][]>("shuffles", []);

/** On the open table's last finished deal. */
export const shuffleVerdict = signal<ShuffleVerdict | undefined>(undefined);

export function soundAlarm() {
  playSound("alarm");
  vibrate([200, 100, 200]);
}

function witness(line: TableConnection): () => void {
  const stored = () => memories.peek().find(([table]) => table === line.id)?.[1];
  const page = new Witness(cutKey.peek(), stored() ? JSON.parse(stored()!) as ShuffleMemory : undefined);
  const { memory } = page;

  function look() {
    const snapshot = line.snapshot.peek(), known = memory.faults.length;
    if (!snapshot || !line.connected.peek()) return page.interrupt();
    const wish = page.see(snapshot, performance.now() / 1000, { hidden: document.hidden });
    const text = JSON.stringify(memory);
    if (text !== stored() && (memory.notes || stored())) {
      const others = memories.peek().filter(([table]) => table !== line.id);
      memories.value = [[line.id, text], ...others.slice(0, REMEMBERED_TABLES - 1)];
    }
    shuffleVerdict.value = memory.verdict;
    if (memory.faults.slice(known).includes("reshuffled")) {
      toast(say(FAULTS.reshuffled));
      soundAlarm();
    }
    // A cut that does not get through shows in the verdict.
    if (wish) line.ask(wish).catch(() => {});
  }

  function lookAfresh() {
    page.interrupt();
    look();
  }

  // Not after drawing: the deal may be waiting for this page.
  const stop = effect(() => {
    void [line.snapshot.value, line.connected.value];
    untracked(look);
  });
  document.addEventListener("visibilitychange", lookAfresh);
  return () => {
    stop();
    document.removeEventListener("visibilitychange", lookAfresh);
  };
}

/** Cuts for each deal, and checks it when it ends. Alone on the phone there is nobody to doubt. */
export function useWitness(line: TableConnection) {
  useLayoutEffect(() => line.place === "phone" ? undefined : witness(line), [line]);
}
