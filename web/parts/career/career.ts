/** What the player has earned. The phone and the host each sum up their part of his history. */

import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api, type Loaded } from "core/connection/api.ts";
import { secret } from "core/connection/identity.ts";
import type { Career, CareerView, Text } from "core/generated/messages.ts";
import { FIRST_RANK } from "core/generated/road.ts";
import { engineReady, hosted } from "core/offline/index.ts";
import { historyChanges, noteHistoryChanged } from "core/phone/history_changes.ts";
import type { Refusal } from "core/refusal.ts";
import { remembered } from "core/storage.ts";
import { today } from "core/text/clock.ts";

const WAIT_FOR_HOST_MS = 4000;

/** What home shows, so that it waits for no engine. `changes` says which history it was summed from. */
export const glance = remembered("career", { level: 1, rank: FIRST_RANK as Text, cleared: 0, stars: 0, changes: -1 });
/** So that a rank does not fall while the host is out of reach. */
const lastFromHost = remembered<Career | null>("careerOnHost", null);

let player = secret.peek();
effect(() => {
  if (secret.value === player) return;
  player = secret.value;
  lastFromHost.value = null;
  noteHistoryChanged();
});

async function fromPhone(): Promise<Career> {
  const career = await api("own_career", {}, "phone");
  return career.complete ? career : fromPhone();
}

/** Says whether the host answered. With no engine there is nothing to show without it. */
function hearHost(): Promise<boolean> {
  const heard = api("own_career", {}, "host").then((career) => Boolean(lastFromHost.value = career));
  const patience = new Promise<boolean>((resolve) => setTimeout(() => resolve(false), WAIT_FOR_HOST_MS));
  return engineReady.peek() ? Promise.race([heard.catch(() => false), patience]) : heard;
}

export async function readCareer(): Promise<CareerView> {
  const changes = historyChanges.peek();
  const [own, whole] = await Promise.all([engineReady.peek() ? fromPhone() : null, !hosted || hearHost()]);
  const parts = [own, hosted ? lastFromHost.peek() : null].filter((each) => each !== null);
  const view = await api("view_careers", { body: { parts, day: today() } });
  const { rank: { level, name: rank }, cleared, road_stars: stars } = view;
  glance.value = { level, rank, cleared, stars, changes: whole ? changes : -1 };
  return view;
}

export function useCareer(): Loaded<CareerView> {
  const [loaded, setLoaded] = useState<Loaded<CareerView>>({});
  useEffect(() => {
    let wanted = true;
    readCareer().then(
      (answer) => wanted && setLoaded({ answer }),
      (refusal: Refusal) => wanted && setLoaded({ refusal }),
    );
    return () => wanted = false;
  }, [engineReady.value, secret.value]);
  return loaded;
}
