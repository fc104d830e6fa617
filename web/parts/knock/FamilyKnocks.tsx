import { useEffect, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { TableSummary } from "core/relay/summary.ts";
import { type Haunt, recentHaunts } from "core/relay/visited.ts";
import { useElapsed } from "../ui/hooks.ts";
import { KnockCard, type Knocking } from "./KnockCard.tsx";
import { useInSight } from "./useInSight.ts";

/** One relay may have kept an older notice than another, which answers a moment later. */
const SETTLING_MS = 700;

/** The notice names nobody's key, but no two people at a table have one name. */
function knocking({ id, path, name }: Haunt, summary?: TableSummary | null): Knocking[] {
  if (!summary?.knock) return [];
  const { seats, phase, knock: { caller, until, hasRoom, absent } } = summary;
  const ownName = name || nickname.value, own = seats.findIndex((each) => ownName && each?.name === ownName);
  if (own >= 0 ? !absent.includes(own) : !hasRoom) return [];
  const afterDeal = own < 0 && phase === "playing";
  return [{ table: id, path, caller, until, seats, absent, afterDeal, ownName }];
}

/** The knocks of the tables on other people's phones at which he has been. Without one, nothing is loaded or dialled. */
export function FamilyKnocks() {
  const haunts = recentHaunts(), inSight = useInSight();
  const [summaries, setSummaries] = useState<Record<string, TableSummary | null>>({});
  useEffect(() => {
    if (!haunts.length || !inSight) return;
    const hear = (pin: string, summary: TableSummary | null) => setSummaries((all) => ({ ...all, [pin]: summary }));
    const listening = import("core/relay/overhearing.ts").then(({ overhear }) => overhear(haunts, hear), () => null);
    return () => {
      listening.then((stop) => stop?.());
      setSummaries({});
    };
  }, [inSight, haunts.map(({ path }) => path).join()]);
  const knocks = haunts.flatMap((haunt) => knocking(haunt, summaries[haunt.id]));
  const settled = useElapsed(SETTLING_MS, knocks.length > 0);
  return <KnockCard knocks={settled ? knocks : []} now={() => Date.now() / 1000} />;
}
