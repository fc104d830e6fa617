import { useState } from "preact/hooks";
import { engineReady, hosted } from "core/offline/index.ts";
import { historyChanges } from "core/phone/history_changes.ts";
import { storedKeys } from "core/phone/rows.ts";
import { useWarmEngine } from "core/phone/warming.ts";
import { glance, readCareer } from "parts/career/career.ts";
import { useTimeout } from "parts/ui/hooks.ts";

/** An import changes the history many times a second, and it is summed once, afterwards. */
const QUIET_MS = 1500;

async function refresh() {
  if (glance.peek().changes === historyChanges.peek()) return;
  if (hosted || (await storedKeys("match/")).length) await readCareer();
}

/** The rank and the stars are summed again only after new deals, since a match would have to wait for it. */
export function useFreshGlance() {
  const warm = useWarmEngine(), able = engineReady.value ? warm : hosted;
  const changes = historyChanges.value, [onArrival] = useState(changes);
  const wait = changes === onArrival ? 0 : QUIET_MS;
  useTimeout(() => refresh().catch(() => {}), able ? wait : null, [able, changes]);
}
