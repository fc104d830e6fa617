import { useState } from "preact/hooks";
import type { DealView } from "core/generated/messages.ts";
import type { Sitter } from "../board/sitter.ts";
import { pointsIn, Reveals } from "./Reveals.tsx";
import { WinMoment } from "./WinMoment.tsx";

/** The board keeps a buried tile face down, for `DealEnd` to turn. */
export function beforeTurning(deal: DealView): DealView {
  return deal.reveals.some(({ turned }) => turned) ? { ...deal, lower: [] } : deal;
}

/** The end of a deal, on the table: the win, and then any counts that were secret until now. */
export function DealEnd({ deal, onEnd, ...table }: {
  sitters: Sitter[];
  me: number | null;
  deal: DealView;
  onEnd: () => void;
}) {
  const { reveals } = deal, [revealing, setRevealing] = useState(false);
  if (revealing) return <Reveals {...table} reveals={reveals} onEnd={onEnd} />;
  const toCome = reveals.flatMap(({ counts }) => counts);
  const points = deal.points.map((each, seat) => each - pointsIn(toCome, seat));
  return <WinMoment {...table} deal={{ ...deal, points }} onEnd={toCome.length ? () => setRevealing(true) : onEnd} />;
}
