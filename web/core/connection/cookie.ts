/** The server keeps a copy of the player in a cookie, which outlasts the storage that Safari clears after a week. */

import { effect } from "@preact/signals";
import type { Identity, Mirror } from "../generated/identity.ts";
import { hosted } from "../offline/index.ts";
import { askHost } from "./http.ts";
import { become, newHere, nickname, secret } from "./identity.ts";

const PATIENCE_MS = 3000;

let latest: Promise<unknown> = Promise.resolve();

async function mirror() {
  const wish: Mirror = { nickname: nickname.peek(), new_here: newHere.peek() };
  const kept = await askHost<Identity>("mirror_identity", { body: wish });
  if (newHere.peek()) become(kept);
  newHere.value = false;
}

effect(() => {
  if (!hosted) return;
  void [secret.value, nickname.value];
  // In turn, so that the last player is the one in the cookie. After a failure, the next visit tries again.
  latest = latest.then(mirror).catch(() => {});
});

/** Once the cookie is up to date, or has taken too long. */
export function mirrored(): Promise<unknown> {
  return Promise.race([latest, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
}
