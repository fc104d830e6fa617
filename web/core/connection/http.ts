/** Requests to the host. */

import type { Failure, Requests } from "../generated/messages.ts";
import { REQUESTS } from "../generated/requests.ts";
import { Refusal, UNREACHABLE } from "../refusal.ts";
import type { Answer, Arguments, DownloadName, RequestName } from "../requests.ts";
import { secret } from "./identity.ts";
import { askForPassword, sitePassword } from "./password.ts";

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
  let refusal: Refusal;
  try {
    const response = await fetch(hostAddress(name, given), {
      method: REQUESTS[name][0],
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
