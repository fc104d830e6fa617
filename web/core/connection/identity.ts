import { batch } from "@preact/signals";
import { remembered } from "../storage.ts";

function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const freshSecret = newSecret();

export interface Player {
  secret: string;
  nickname: string;
}

/** A player is this secret: it holds their seats, their history and their score pads. */
export const secret = remembered("secret", freshSecret);
export const nickname = remembered("nickname", "");
/** True until the server has said whether this browser was somebody before its storage was cleared. */
export const newHere = remembered("newHere", secret.peek() === freshSecret);
/** Who this browser was before a private link was opened in it, so that nothing is lost. */
export const former = remembered<Player | null>("former", null);

let isUnused = secret.peek() === freshSecret;

export function become(player: Player) {
  if (player.secret === secret.value) return;
  if (!isUnused) former.value = { secret: secret.value, nickname: nickname.value };
  isUnused = false;
  batch(() => {
    secret.value = player.secret;
    nickname.value = player.nickname;
  });
}

/** From now on the secret may hold something, and is worth keeping if this browser becomes somebody else. */
export function beginToUse() {
  isUnused = false;
}
