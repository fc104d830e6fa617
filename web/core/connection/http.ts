/** Requests to the host. */

import type { Failure } from "../generated/messages.ts";
import { REQUESTS } from "../generated/requests.ts";
import { Refusal, UNREACHABLE } from "../refusal.ts";
import { secret } from "./identity.ts";
import { askForPassword, sitePassword } from "./password.ts";

const PATIENCE_MS = 20_000;
const ROUTES = {
  ...REQUESTS,
  // Only a host answers these.
  mirror_identity: ["PUT", "/identity"],
  recall_identity: ["PUT", "/identity/{port}"],
  judge_copies: ["POST", "/copies"],
  read_recovery: ["POST", "/recovery"],
  recover: ["PUT", "/recovery"],
  share_link: ["POST", "/share"],
  own_voice: ["GET", "/voice"],
  delete_voice: ["DELETE", "/voice"],
  keep_word: ["PUT", "/voice/{word}"],
  delete_word: ["DELETE", "/voice/{word}"],
  table_voices: ["GET", "/tables/{table_id}/voices"],
  clip: ["GET", "/clips/{clip_id}"],
} as const;

export type RequestName = keyof typeof ROUTES;
/** A request's arguments by name. `body` goes as JSON, or as it is if it is a Blob. */
export type Arguments = { body?: unknown; [name: string]: unknown };

export function hostAddress(name: RequestName, { body: _, ...others }: Arguments): string {
  let path: string = ROUTES[name][1];
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(others)) {
    if (path.includes(`{${key}}`)) path = path.replace(`{${key}}`, encodeURIComponent(String(value)));
    else if (value !== undefined) query.set(key, String(value));
  }
  return `/api${path}${String(query) && `?${query}`}`;
}

async function fetchFromHost<Answer>(
  name: RequestName,
  given: Arguments,
  read: (response: Response) => Promise<Answer>,
  mayAsk = true,
): Promise<Answer> {
  const { body } = given, raw = body instanceof Blob;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  let refusal: Refusal;
  try {
    const response = await fetch(hostAddress(name, given), {
      method: ROUTES[name][0],
      headers: {
        "Authorization": `Bearer ${secret.peek()}`,
        "Content-Type": raw ? "application/octet-stream" : "application/json",
        ...sitePassword.peek() && { "X-Site-Password": encodeURIComponent(sitePassword.peek()) },
      },
      body: raw ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    if (response.ok) return await read(response);
    refusal = new Refusal((await response.json() as Failure).error ?? UNREACHABLE, response.status);
  } catch {
    throw new Refusal(UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
  if (refusal.status === 401 && mayAsk && await askForPassword()) return fetchFromHost(name, given, read);
  throw refusal;
}

/** Without `mayAsk`, a host that wants its password refuses with status 401, and the player is not asked for it. */
export function askHost<Answer>(name: RequestName, given: Arguments, { mayAsk = true } = {}): Promise<Answer> {
  return fetchFromHost(name, given, (response) => response.json(), mayAsk);
}

export function hostsFile(name: RequestName, given: Arguments): Promise<File> {
  return fetchFromHost(name, given, async (response) => {
    const content = await response.blob();
    const fileName = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
    return new File([content], fileName, { type: content.type });
  });
}
