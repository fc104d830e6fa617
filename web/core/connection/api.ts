/** Every request and download goes through here, to the host or to the engine on this phone. */

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { engineReady, hosted } from "../offline/index.ts";
import { EngineFailure, type Kind, phoneHolds, runJob } from "../phone/engine.ts";
import type { Reply } from "../phone/jobs.ts";
import type { Refusal } from "../refusal.ts";
import { saveFile } from "../save_file.ts";
import { type Arguments, askHost, hostsFile, type RequestName } from "./http.ts";
import { secret } from "./identity.ts";

export type Place = "host" | "phone";

/** A host's table may have rules that this phone has yet to learn, and it should not wait for the engine. */
export const atHostsTable = signal(false);

const KINDS: Kind[] = ["match", "deal", "pad"];

export async function placeOf(kind: Kind, id: string): Promise<Place> {
  return !hosted || await phoneHolds(kind, id) ? "phone" : "host";
}

export function usePlace(kind: Kind, id: string | null): Place | undefined {
  const [found, setFound] = useState<{ id: string; place: Place }>();
  useEffect(() => void (id && placeOf(kind, id).then((place) => setFound({ id, place }))), [kind, id]);
  return found?.id === id ? found?.place : undefined;
}

/** A request about something stored goes to where that is. */
function placeAskedOf(given: Arguments): Promise<Place> | undefined {
  const kind = KINDS.find((each) => `${each}_id` in given);
  return kind && placeOf(kind, String(given[`${kind}_id`]));
}

function askPhone(name: RequestName, given: Arguments): Promise<Reply> {
  const { body, ...others } = given;
  return body instanceof Blob
    ? runJob({ type: "request", name, arguments: others }, body)
    : runJob({ type: "request", name, arguments: given });
}

/** With no place to go, a request is the phone's once it has the engine. */
export async function api<Answer>(name: RequestName, given: Arguments = {}, place?: Place): Promise<Answer> {
  place ??= await placeAskedOf(given);
  if (place === "host" || (!place && hosted && (!engineReady.peek() || atHostsTable.peek()))) {
    return askHost(name, given);
  }
  try {
    return JSON.parse((await askPhone(name, given)).body);
  } catch (error) {
    if (error instanceof EngineFailure && hosted && !place) return askHost(name, given);
    throw error;
  }
}

export async function fileFrom(place: Place, name: RequestName, given: Arguments): Promise<File> {
  if (place === "host") return hostsFile(name, given);
  const { body, media_type: type, file_name } = await askPhone(name, given);
  return new File([body], file_name ?? "", { type });
}

export async function download(name: RequestName, given: Arguments, place?: Place) {
  place ??= await placeAskedOf(given) ?? "phone";
  await saveFile(await fileFrom(place, name, given));
}

export interface Loaded<Answer> {
  answer?: Answer;
  refusal?: Refusal;
  /** Whether these belong to an earlier request than the present one. */
  stale?: boolean;
}

/** The answer to a request, asked again whenever the request changes. The last answer stays until the next comes. */
export function useApi<Answer>(
  name: RequestName | null,
  given?: Arguments,
  place?: Place,
  attempt: number | string = 0,
): Loaded<Answer> {
  const [loaded, setLoaded] = useState<Loaded<Answer> & { asked?: string }>({});
  const asked = JSON.stringify([name, given]);
  useEffect(() => {
    if (name === null) return setLoaded({});
    let wanted = true;
    api<Answer>(name, given, place).then(
      (answer) => wanted && setLoaded({ answer, asked }),
      (refusal: Refusal) => wanted && setLoaded({ refusal, asked }),
    );
    return () => wanted = false;
  }, [asked, place, attempt, secret.value]);
  return { ...loaded, stale: loaded.asked !== asked };
}
