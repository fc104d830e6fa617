import { useEffect } from "preact/hooks";
import { engineReady, hosted } from "core/offline/index.ts";
import { historyChanges } from "core/phone/history_changes.ts";
import { storedKeys } from "core/phone/rows.ts";
import { useWarmEngine } from "core/phone/warming.ts";
import { glance, readCareer } from "parts/career/career.ts";

async function refresh() {
  if (glance.peek().changes === historyChanges.peek()) return;
  if (hosted || (await storedKeys("match/")).length) await readCareer();
}

/** The rank and the stars are summed again only after new deals, since a match would have to wait for it. */
export function useFreshGlance() {
  const warm = useWarmEngine(), able = engineReady.value ? warm : hosted;
  useEffect(() => void (able && refresh().catch(() => {})), [able, historyChanges.value]);
}
