import { remembered } from "../storage.ts";

function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const freshSecret = newSecret();

/** A player is this secret: it holds their seats, their history and their score pads. */
export const secret = remembered("secret", freshSecret);
export const firstVisit = secret.peek() === freshSecret;
export const nickname = remembered("nickname", "");
/** Who this browser was before a private link was opened in it, so that nothing is lost. */
export const former = remembered<{ secret: string; nickname: string } | null>("former", null);

export function become(player: { secret: string; nickname: string }) {
  secret.value = player.secret;
  nickname.value = player.nickname;
}
