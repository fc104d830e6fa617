/** Requests to the host. */

import type { Failure, Requests } from "../generated/messages.ts";
import { REQUESTS } from "../generated/requests.ts";
import { Refusal, UNREACHABLE } from "../refusal.ts";
import type { Answer, Arguments, DownloadName, RequestName } from "../requests.ts";
import { route } from "../router.ts";
import { secret } from "./identity.ts";
import { askForPassword, sitePassword } from "./password.ts";
import { meetVersion, OUTDATED, outdated, OWN_VERSION, stalledScreen } from "./version.ts";

const PATIENCE_MS = 20_000;

type AnyArguments = { body?: unknown; [name: string]: unknown };

export function hostAddress<Name extends keyof Requests>(name: Name, given: Arguments<Name>): string {
  const { body: _, ...others }: AnyArguments = given;
  let path: string = REQUESTS[name][1];
  const query = new URLSearchParams();
  for (const [key, value] of Object.entries(others)) {
    if (path.includes(`{${key}}`)) path = path.replace(`{${key}}`, encodeURIComponent(String(value)));
    else if (value !== undefined) query.set(key, String(value));
  }
  return `/api${path}${String(query) && `?${query}`}`;
}

async function fetchFromHost<Name extends keyof Requests, Read>(
  name: Name,
  given: Arguments<Name>,
  read: (response: Response) => Promise<Read>,
  mayAsk = true,
): Promise<Read> {
  const { body }: AnyArguments = given, raw = body instanceof Blob;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  const { path } = route.peek();
  let refusal: Refusal;
  try {
    if (outdated.peek()) throw OUTDATED;
    const response = await fetch(hostAddress(name, given), {
      method: REQUESTS[name][0],
      headers: {
        ...OWN_VERSION,
        "Authorization": `Bearer ${secret.peek()}`,
        "Content-Type": raw ? "application/octet-stream" : "application/json",
        ...sitePassword.peek() && { "X-Site-Password": encodeURIComponent(sitePassword.peek()) },
      },
      body: raw ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    // A proxy's error names no version.
    if (response.ok || response.headers.has("x-version")) meetVersion(response.headers.get("x-version"));
    if (outdated.peek()) throw OUTDATED;
    if (response.ok) return await read(response);
    refusal = new Refusal((await response.json() as Failure).error ?? UNREACHABLE, response.status);
  } catch (error) {
    if (error !== OUTDATED) throw new Refusal(UNREACHABLE);
    if (mayAsk) stalledScreen.value = path;
    throw error;
  } finally {
    clearTimeout(timer);
  }
  if (refusal.status === 401 && mayAsk && await askForPassword()) return fetchFromHost(name, given, read);
  throw refusal;
}

/** Without `mayAsk`, the player is neither asked for a password (the refusal has status 401) nor shown an update. */
export function askHost<Name extends RequestName>(
  name: Name,
  given: Arguments<Name>,
  { mayAsk = true } = {},
): Promise<Answer<Name>> {
  return fetchFromHost(name, given, (response) => response.json(), mayAsk);
}

export function hostsFile<Name extends DownloadName>(name: Name, given: Arguments<Name>): Promise<File> {
  return fetchFromHost(name, given, async (response) => {
    const content = await response.blob();
    const fileName = response.headers.get("Content-Disposition")?.match(/filename="(.*)"/)?.[1] ?? "";
    return new File([content], fileName, { type: content.type });
  });
}
