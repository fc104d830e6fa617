/** A new version waits, whole, until a page allows it in and no page holds it back. Then every page reloads. */

import { effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { root } from "./release.ts";
import { serviceWorkers } from "./support.ts";

const LOCK = `nanchang.update ${root}`;
const LOOK_EVERY_MS = 1000;
const holds = signal(0);

async function registration(): Promise<ServiceWorkerRegistration | undefined> {
  const found = serviceWorkers?.controller ? await serviceWorkers.getRegistration(root) : undefined;
  return found?.scope === root ? found : undefined;
}

/** If the game is installed and a new version is out, download it in the background. */
export async function checkForUpdate(): Promise<void> {
  // With no network, the next check will do.
  await (await registration())?.update().catch(() => {});
}

document.addEventListener("visibilitychange", () => document.hidden || checkForUpdate());
addEventListener("online", checkForUpdate);

export function reloadWhenFree() {
  effect(() => {
    if (!holds.value) location.reload();
  });
}

/** While `active` in any tab, no new version takes over. */
export function useHoldUpdate(active: boolean) {
  useLayoutEffect(() => {
    if (!active || !serviceWorkers) return;
    let release: () => void;
    const released = new Promise<void>((resolve) => release = resolve);
    // The lock is refused where storage is, and then nothing is installed that could be updated.
    navigator.locks.request(LOCK, { mode: "shared" }, () => released).catch(() => {});
    holds.value++;
    return () => {
      holds.value--;
      release();
    };
  }, [active]);
}

async function takeOver(isAllowed: () => boolean) {
  const { waiting, installing } = await registration() ?? {};
  // Taking over would clear away the files that a still newer version is gathering.
  if (!waiting || installing) return;
  // It does not queue for the lock, since holds that came later would queue behind it.
  await navigator.locks.request(LOCK, { ifAvailable: true }, async (lock) => {
    if (!lock || !isAllowed() || waiting.state !== "installed") return;
    waiting.postMessage("take over");
    await new Promise((resolve) => waiting.addEventListener("statechange", resolve));
  });
}

/** While `active`, a new version takes over as soon as it has arrived and nothing holds it back. */
export function useAllowUpdate(active: boolean) {
  useEffect(() => {
    if (!active || !serviceWorkers) return;
    let allowed = true;
    const look = () => takeOver(() => allowed);
    const timer = setInterval(look, LOOK_EVERY_MS);
    look();
    return () => {
      allowed = false;
      clearInterval(timer);
    };
  }, [active]);
}
