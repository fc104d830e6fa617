import { useEffect, useState } from "preact/hooks";
import type { Failure } from "../generated/tables.ts";
import { say, type Text } from "../text/language.ts";
import { toast } from "../toast.ts";
import { secret } from "./identity.ts";

const PATIENCE_MS = 20_000;
export const UNREACHABLE: Text = ["连不上服务器，请检查网络", "The server cannot be reached; check your connection"];

export class Refusal extends Error {
  constructor(readonly text: Text, readonly status = 0) {
    super(text[1]);
  }

  /** The cause, as a sentence in the reader's language. */
  get sentence(): string {
    const words = say(this.text);
    return words[0].toUpperCase() + words.slice(1);
  }
}

/** Call `/api{path}`: a GET, or with a body a POST. A Blob goes as it is, anything else as JSON. */
export async function api<Answer>(path: string, body?: unknown, method = body ? "POST" : "GET"): Promise<Answer> {
  const raw = body instanceof Blob;
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  let response: Response, answer: unknown;
  try {
    response = await fetch(`/api${path}`, {
      method,
      headers: {
        "Authorization": `Bearer ${secret.peek()}`,
        "Content-Type": raw ? "application/octet-stream" : "application/json",
      },
      body: raw ? body : JSON.stringify(body),
      signal: abort.signal,
    });
    answer = await response.json();
  } catch {
    throw new Refusal(UNREACHABLE);
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw new Refusal((answer as Failure).error ?? UNREACHABLE, response.status);
  return answer as Answer;
}

/** For `.catch`: tell the player why a request was refused. */
export function report(error: unknown) {
  if (!(error instanceof Refusal)) throw error;
  toast(error.sentence);
}

export interface Loaded<Answer> {
  answer?: Answer;
  refusal?: Refusal;
}

/** The answer to a request, asked again whenever the request changes. The last answer stays until the next comes. */
export function useApi<Answer>(path: string | null, body?: unknown): Loaded<Answer> {
  const [loaded, setLoaded] = useState<Loaded<Answer>>({});
  useEffect(() => {
    if (path === null) return setLoaded({});
    let wanted = true;
    api<Answer>(path, body).then(
      (answer) => wanted && setLoaded({ answer }),
      (refusal: Refusal) => wanted && setLoaded({ refusal }),
    );
    return () => wanted = false;
  }, [path, JSON.stringify(body), secret.value]);
  return loaded;
}
