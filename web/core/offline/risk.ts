/** What could erase this browser's storage without the player asking for it. */

import { computed, signal } from "@preact/signals";
import { inWebKit, inWeChat, openedAsApp } from "./support.ts";

/** `wechat`: its clearing, which takes cookies too. `absence`: WebKit's seven days. `space`: a full device. */
export type Risk = "wechat" | "absence" | "space" | "none";

/** Missing over plain http, and before Safari 15.2. */
const manager: Partial<StorageManager> | undefined = navigator.storage;
/** Firefox puts the question to the player. Chrome and WebKit, which both name AppleWebKit, decide in silence. */
const decidesSilently = /AppleWebKit/.test(navigator.userAgent);
const persistent = signal<boolean | null>(null);

export const playerMayGrant = Boolean(manager?.persist) && !decidesSilently;

/** Null until the browser has answered. */
export const risk = computed((): Risk | null => {
  if (inWeChat) return "wechat";
  // Older WebKit calls any site persistent, and erases it all the same.
  if (inWebKit && !openedAsApp) return "absence";
  return persistent.value === null ? null : persistent.value ? "none" : "space";
});

async function note(answer: Promise<boolean> | undefined) {
  persistent.value = await answer?.catch(() => false) ?? false;
}

/** For a tap, since it may raise the browser's prompt. */
export function requestPersistence(): Promise<void> {
  return note(manager?.persist?.());
}

/** Raises no prompt. A browser that once said no may say yes after more visits, or once the game is installed. */
export function checkPersistence(): Promise<void> {
  return decidesSilently ? requestPersistence() : note(manager?.persisted?.());
}
