/** A page and a host of different versions could misread each other. The page then asks nothing more, and updates. */

import { signal } from "@preact/signals";
import { version } from "../offline/release.ts";
import { fetchUpdate } from "../offline/updates.ts";
import { Refusal } from "../refusal.ts";

export const OWN_VERSION = { "x-version": version };
export const OUTDATED = new Refusal(["更新完才能连服务器", "The server can be used once the game is updated"]);

/** True until the page is loaded again. */
export const outdated = signal(false);
/** The path of the screen that was last refused for it. Screens that need no host carry on. */
export const stalledScreen = signal<string | null>(null);

export function meetVersion(hosts: string | null) {
  if (hosts === version || outdated.peek()) return;
  outdated.value = true;
  fetchUpdate();
}
