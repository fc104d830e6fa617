import { signal } from "@preact/signals";
import { engineReady, hosted } from "../offline/index.ts";
import type { Answer, Arguments, RequestName } from "../requests.ts";
import { type Loaded, useApi } from "./api.ts";

const attempt = signal(0);

/** Have every list in sight asked for again. */
export function askAgain() {
  attempt.value++;
}

addEventListener("online", askAgain);

export interface Everywhere<List> {
  phone: Loaded<List>;
  host: Loaded<List>;
  /** Whether each place that was asked has answered or refused. */
  settled: boolean;
}

/** A list of the player's own, of which the phone and the host each hold a part. */
export function useEverywhere<Name extends RequestName>(
  name: Name,
  given: Arguments<Name>,
  askPhone = true,
): Everywhere<Answer<Name>> {
  const phone = useApi(name, engineReady.value && askPhone ? given : null, "phone", attempt.value);
  const host = useApi(name, hosted ? given : null, "host", attempt.value);
  const heard = ({ answer, refusal }: Loaded<unknown>) => Boolean(answer || refusal);
  return { phone, host, settled: (!engineReady.value || heard(phone)) && (!hosted || heard(host)) };
}
