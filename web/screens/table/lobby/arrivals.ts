import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { playSound } from "parts/sound/sound.ts";
import { useTimeout } from "parts/ui/hooks.ts";
import type { Table } from "../context.ts";
import { openPanel } from "../panels.tsx";

/** Longer than a reload or a change of network takes. */
const ABSENCE_MS = 30_000;
const SHOWN_MS = 5000;

export function arrivalNews(names: string[]): [who: string, what: string] {
  return [names.join(t("、", ", ")), t("来了", names.length > 1 ? "are here" : "is here")];
}

/** Chimes for whoever comes to a seat, or back to his own after a while away, and gives their names for a moment. */
export function useArrivals({ room: { seats }, you, names }: Table): string[] {
  const [latest, setLatest] = useState<string[]>([]);
  useTimeout(() => setLatest([]), latest.length ? SHOWN_MS : null, [latest]);
  /** By speaker: since when he has been seen to be away, or null while he is here. */
  const awaySince = useRef<Map<string, number | null> | null>(null);
  useEffect(() => {
    const before = awaySince.current, now = Date.now(), arrivals: string[] = [];
    awaySince.current = new Map();
    for (const [seat, { speaker, online, expected }] of seats.entries()) {
      if (!speaker) continue;
      const known = before?.get(speaker),
        isAwaited = (expected && known !== null) || (before !== null && known === undefined);
      const since = isAwaited ? 0 : known ?? now;
      if (before && online && seat !== you.seat && now - since > ABSENCE_MS) arrivals.push(names[seat]);
      awaySince.current.set(speaker, online ? null : since);
    }
    if (!arrivals.length) return;
    playSound("arrival");
    setLatest(arrivals);
    if (openPanel.peek()) toast(arrivalNews(arrivals).join(" "));
  }, [seats]);
  return latest;
}
