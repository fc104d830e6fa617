import { useState } from "preact/hooks";
import { report } from "core/refusal.ts";

/** Runs one request at a time, and tells the player of a refusal. */
export function useRequest(): [busy: boolean, run: (request: () => Promise<unknown>) => void] {
  const [busy, setBusy] = useState(false);
  return [busy, (request) => {
    if (busy) return;
    setBusy(true);
    request().then(() => setBusy(false), (error) => {
      setBusy(false);
      report(error);
    });
  }];
}
