import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { installation } from "./install.ts";
import { hosted, workerAddress } from "./release.ts";
import { engineSupported } from "./support.ts";

const ready = signal(false);
/** Whether `engineWorker` will work. Once true, it stays true. */
export const engineReady: ReadonlySignal<boolean> = ready;

effect(() => {
  const now = installation.value;
  const cannotBeKept = now.stage === "impossible" || (now.stage === "failed" && now.obstacle !== "network");
  // With no host to play instead, the static site then takes the engine straight from the network.
  if (now.stage === "done" || (!hosted && engineSupported && cannotBeKept)) ready.value = true;
});

export function engineWorker(): Worker {
  return new Worker(workerAddress, { type: "module" });
}
