/** The server's cookie outlasts the storage that Safari clears after a week, and brings the player back. */

import { effect, signal } from "@preact/signals";
import { hosted } from "../offline/index.ts";
import { reloading } from "../reloading.ts";
import { remembered } from "../storage.ts";
import { t } from "../text/language.ts";
import { toast } from "../toast.ts";
import { askHost } from "./http.ts";
import { become, newHere, newSecret, nickname, secret } from "./identity.ts";

const PATIENCE_MS = 3000;

/** While this lasts the storage has not been cleared, so whoever spends the cookie is another browser. */
const browser = remembered("browser", newSecret());
/** Whether one has. */
export const copied = signal(false);

let latest: Promise<unknown> = Promise.resolve();

async function mirror() {
  // The answer would be lost, and the next page would take the cookie for that of an earlier player.
  if (reloading.peek()) return;
  const sent = secret.peek(), port = Number(location.port);
  const body = { nickname: nickname.peek(), new_here: newHere.peek(), browser: browser.peek(), port };
  // The cookie is sent with the first of these alone.
  const asking = body.new_here
    ? askHost("recall_identity", { body, port: String(port) }, { mayAsk: false })
    : askHost("mirror_identity", { body }, { mayAsk: false });
  const kept = await asking;
  if (secret.peek() !== sent) return;
  if (kept.shut_out) {
    become({ secret: newSecret(), nickname: "" }, { forget: true });
    toast(t("这里原来的玩家已经换到别的手机上了", "This browser's player has moved to another phone"));
  } else if (newHere.peek()) become(kept);
  newHere.value = false;
  copied.value = kept.copied && !kept.shut_out;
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

/** Say whether the other browser is the player's own. If not, it is shut out. */
export async function judgeCopies(own: boolean) {
  await askHost("judge_copies", { body: { browser: browser.peek(), own } });
  copied.value = false;
}
