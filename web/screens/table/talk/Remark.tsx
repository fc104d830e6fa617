/** A neighbour's remark: a bubble and a face, for a few seconds. */

import { useEffect, useState } from "preact/hooks";
import { COLOURS } from "core/faces.ts";
import type { Remark } from "core/generated/messages.ts";
import { remarksOn } from "core/settings.ts";
import { say } from "core/text/language.ts";
import { expression, Portrait } from "parts/people/Portrait.tsx";
import { useTimeout } from "parts/ui/hooks.ts";
import type { Table } from "../context.ts";
import { onStage } from "./Flights.tsx";

const SHOWN_MS = 3500;

/** It outlasts the snapshot that brought it, but not the deal. */
export function useRemark({ remark, deal, faces }: Table): Remark | null {
  const [latest, setLatest] = useState<Remark | null>(null), shown = remarksOn.value && onStage.value ? latest : null;
  useEffect(() => void ((remark || deal?.finished) && setLatest(remark)), [remark?.key, deal?.finished]);
  useTimeout(() => setLatest(null), latest && SHOWN_MS, [latest]);
  useEffect(() => {
    expression.value = shown && { face: faces[shown.seat], mood: shown.mood };
    return () => expression.value = null;
  }, [shown]);
  return shown;
}

export function RemarkBubble({ table: { faces, names }, remark: { seat, words } }: { table: Table; remark: Remark }) {
  const face = faces[seat];
  return (
    <div class="said remark" role="status" data-by={face} data-name={names[seat]} style={{ "--seat": COLOURS[face] }}>
      <Portrait face={face} />
      <p class="written">{say(words)}</p>
    </div>
  );
}
