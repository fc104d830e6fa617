import { batch } from "@preact/signals";
import type { Portrait } from "../generated/messages.ts";
import { pickedPortrait, setPickedPortrait } from "../settings.ts";
import { remembered } from "../storage.ts";

export function newSecret(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const freshSecret = newSecret();

export interface Credentials {
  secret: string;
  nickname: string;
  /** If he has picked one. */
  portrait?: Portrait | null;
}

interface FormerPlayer extends Credentials {
  /** When this browser last was that player, in milliseconds. */
  until?: number;
}

/** A player is this secret: it holds their seats, their history and their score pads. */
export const secret = remembered("secret", freshSecret);
export const nickname = remembered("nickname", "");
/** True until the server has said whether this browser was somebody before its storage was cleared. */
export const newHere = remembered("newHere", secret.peek() === freshSecret);
/** While true, the secret holds nothing and is not worth keeping. */
export const isNobody = remembered("isNobody", secret.peek() === freshSecret);
/** Everybody else who this browser has been, the latest first. */
export const formerPlayers = remembered<FormerPlayer[]>("formerPlayers", []);

export function presentPlayer(): Credentials {
  return { secret: secret.value, nickname: nickname.value, portrait: pickedPortrait() };
}

function keep(player: FormerPlayer) {
  formerPlayers.value = [player, ...formerPlayers.value.filter((each) => each.secret !== player.secret)];
}

// The first release kept one, under a key of its own.
const onlyFormer = remembered<Credentials | null>("former", null);
if (onlyFormer.value) keep(onlyFormer.value);
onlyFormer.value = null;

/** Whoever this browser was until now can be returned to. `forget` is for a secret that the host has shut out. */
export function become(player: Credentials, { forget = false } = {}) {
  if (player.secret === secret.value) return;
  batch(() => {
    const known = formerPlayers.value.find((each) => each.secret === player.secret);
    if (!isNobody.value && !forget) {
      keep({ ...presentPlayer(), until: Date.now() });
      setPickedPortrait(null);
    }
    formerPlayers.value = formerPlayers.value.filter((each) => each !== known);
    isNobody.value = false;
    secret.value = player.secret;
    nickname.value = player.nickname || known?.nickname || "";
    setPickedPortrait(player.portrait ?? known?.portrait ?? pickedPortrait());
  });
}

/** From now on the secret may hold something. */
export function beginToUse() {
  isNobody.value = false;
}
