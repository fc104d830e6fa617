/** Who is who in a challenge. */

import { type Face, facesOf } from "core/faces.ts";
import type { Rerun } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { playerNames } from "core/text/players.ts";

export interface Contender {
  name: string;
  /** What a sentence calls him. */
  spoken: string;
  face?: Face;
}

export function named(name: string, face: Face): Contender {
  return { name, spoken: name, face };
}

export function seatBefore(): Contender {
  return { name: t("当时", "Before"), spoken: t("这一家", "this seat") };
}

export function senderOf({ terms: { name, portrait, reply } }: Rerun): Contender {
  return named(name || (reply ? t("挑战的人", "The challenger") : t("朋友", "Your friend")), portrait ?? "lad");
}

/** Whose result there is to beat: the sender's, unless he chose somebody else's seat. */
export function rivalOf(rerun: Rerun): Contender {
  const { terms: { rival, seat }, players } = rerun;
  if (!rival) return senderOf(rerun);
  if (!rival.name && !rival.bot) return seatBefore();
  const table = players.map((each, at) => at === seat ? rival : each);
  return named(playerNames(table, null)[seat], facesOf(table)[seat]);
}
