/** The dearest thing that the player would lose with this browser's storage. It is found without the engine. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { askHost } from "../connection/http.ts";
import { secret } from "../connection/identity.ts";
import { engineReady, hosted } from "../offline/index.ts";
import { inWeChat } from "../offline/support.ts";
import type { Kind } from "../phone/engine.ts";
import { storedKeys } from "../phone/rows.ts";
import { progress } from "../practice.ts";
import { savedRuleSets } from "../settings.ts";
import { readWords } from "../voice/kept.ts";
import { ownClips } from "../voice/own.ts";

export type Stake = "games" | "pads" | "voice" | "practice" | "rules" | "nothing";

const atStake = signal<Stake | null>(null);

function hasPractised(): boolean {
  const { drills, daily, mistakes, challenges } = progress.peek();
  return [drills, daily, mistakes, challenges].some((kept) => Object.keys(kept).length);
}

async function holds(kind: Kind): Promise<boolean> {
  return engineReady.peek() && (await storedKeys(`${kind}/`)).length > 0;
}

async function isSomebodyOnTheHost(): Promise<boolean> {
  const lists = await Promise.all([
    askHost("earlier_matches", { skip: 0 }).then(({ matches }) => matches),
    askHost("kept_pads", {}),
    askHost("own_circles", {}),
  ]);
  return lists.some((list) => list.length);
}

async function hasOnlyCopyOfVoice(): Promise<boolean> {
  const words = Object.values(await readWords());
  return words.some((kept) => kept?.clip && (!hosted || inWeChat || !kept.id));
}

async function look(): Promise<Stake> {
  // In any other browser the host's cookie outlasts the storage, and brings the player back.
  if (await holds("match") || (hosted && inWeChat && await isSomebodyOnTheHost())) return "games";
  if (await holds("pad")) return "pads";
  if (await hasOnlyCopyOfVoice()) return "voice";
  if (hasPractised()) return "practice";
  return savedRuleSets.peek().length ? "rules" : "nothing";
}

/** Null until it is known, and if the storage or the host does not answer. */
export function useAtStake(): Stake | null {
  useEffect(() => {
    let wanted = true;
    look().catch(() => null).then((found) => wanted && (atStake.value = found));
    return () => wanted = false;
  }, [engineReady.value, secret.value, Object.keys(ownClips.value).length]);
  return atStake.value;
}
