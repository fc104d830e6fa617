import { useRef } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import type { Arguments, RequestName } from "core/requests.ts";
import { useTimeout } from "parts/ui/hooks.ts";

const RETRY_MS = 2000;

/** Asks again until it is answered. The last answer stays meanwhile, even through a refusal. */
export function useAnswer<Name extends RequestName>(name: Name, given: Arguments<Name>) {
  const { answer, refusal: trouble, stale, retry } = useApi(name, given), last = useRef(answer);
  last.current = answer ?? last.current;
  useTimeout(retry, trouble && trouble.status !== 400 ? RETRY_MS : null, [trouble]);
  return { answer: last.current, trouble, stale: stale || !answer };
}
