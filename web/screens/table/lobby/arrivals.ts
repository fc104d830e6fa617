import { useEffect, useRef } from "preact/hooks";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import { playSound } from "parts/sound/sound.ts";
import type { Table } from "../context.ts";

/** Longer than a reload or a change of network takes. */
const ABSENCE_MS = 30_000;

/** Says who has come: to a seat, or back to his own after a while away. */
export function useArrivals({ room: { seats }, you, names }: Table) {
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
    toast(t(`${arrivals.join("、")} 来了`, `${arrivals.join(", ")} ${arrivals.length > 1 ? "are" : "is"} here`));
  }, [seats]);
}
