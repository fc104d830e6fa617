import { batch } from "@preact/signals";
import { api } from "core/connection/api.ts";
import { askHost } from "core/connection/http.ts";
import { nickname } from "core/connection/identity.ts";
import type { BotName, Link, NewTable, Stop } from "core/generated/messages.ts";
import { engineReady, engineSupported, hosted, requireEngine } from "core/offline/index.ts";
import { warmEngine } from "core/phone/warming.ts";
import { type Refusal, report } from "core/refusal.ts";
import { navigate, route } from "core/router.ts";
import { tableSettings } from "core/settings.ts";
import { ownPortrait } from "../people/Portrait.tsx";
import { chosenBots, seating, seatingShown } from "./seating.ts";

/** It is the phone's once that has the engine. Until then it is the host's, unless the host wants a password. */
async function openAgainstBots(body: NewTable): Promise<Link> {
  if (!hosted || !engineSupported || engineReady.peek()) return api("open_table", { body });
  try {
    return await askHost("open_table", { body }, { mayAsk: false });
  } catch (error) {
    if ((error as Refusal).status !== 401) throw error;
    requireEngine();
    return api("open_table", { body }, "phone");
  }
}

/** With no bots, it is a lobby for friends: on the host, or where there is none, on this phone. */
export async function openTable(name: string, bots: BotName[] | null = null, stop?: Stop): Promise<boolean> {
  const { path } = route.peek();
  const settings = { ...tableSettings.value, ...stop && { deals: stop.deals, rules: stop.rules } };
  const body: NewTable = { name, portrait: ownPortrait(name), bots, settings, stop: stop?.id };
  const sitting = seating.value = bots &&
    { tapped: performance.now(), path, opened: false, bots, deals: settings.deals };
  try {
    if (seatingShown.peek()) await warmEngine();
    // Whoever went back meanwhile wants no match.
    if (seating.peek() !== sitting) return true;
    const { id } = await (bots ? openAgainstBots(body) : api("open_table", { body }, hosted ? "host" : "phone"));
    if (seating.peek() !== sitting) return true;
    batch(() => {
      // A download can take long enough for the player to have gone elsewhere.
      const stayed = route.peek().path === path;
      seating.value = stayed && sitting ? { ...sitting, path: `/t/${id}`, opened: true } : null;
      // A new page would have to start the engine again.
      if (stayed) navigate(`/t/${id}`, { keepPage: Boolean(bots) && engineReady.peek() });
    });
    return true;
  } catch (error) {
    seating.value = null;
    report(error);
    return false;
  }
}

export function playBots(): Promise<boolean> {
  return openTable(nickname.value, chosenBots());
}

export function playAtStop(stop: Stop): Promise<boolean> {
  return openTable(nickname.value, stop.neighbours, stop);
}
