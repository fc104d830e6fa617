import { useState } from "preact/hooks";
import type { DealView, Feat } from "core/generated/messages.ts";
import { language } from "core/text/language.ts";
import { term } from "core/text/words.ts";
import { announceCall } from "../sound/announce.ts";
import { useTimers } from "../ui/hooks.ts";
import { positionOf } from "./layout/index.ts";
import { middleOf } from "./layout/boxes.ts";
import type { Call } from "./motion.ts";
import { useLayout } from "./Stage.tsx";

const FEAT_MS = 1700;

const keyOf = ({ id, seat, reason }: Feat) => `${id} ${seat} ${reason}`;

/** 冲关, 霸王精 and 抄庄 as they become public, one after another. Those that end a deal belong to its win. */
export function useFeat({ feats, finished }: DealView, waiting: boolean): Call | null {
  const [told, setTold] = useState(feats.map(keyOf));
  const feat = finished || waiting ? undefined : feats.find((each) => !told.includes(keyOf(each)));
  useTimers(() => {
    if (!feat) return [];
    announceCall(feat.id, feat.seat);
    return [setTimeout(() => setTold([...told, keyOf(feat)]), FEAT_MS)];
  }, [feat && keyOf(feat)]);
  return feat ? { id: feat.id, seat: feat.seat, of: feat.id === "follow" ? undefined : feat.reason } : null;
}

/** A word, large, by whoever it belongs to. It keeps clear of the seat's bubble, where a tile may be on offer. */
export function Sign({ call: { id, seat, of }, near, players }: { call: Call; near: number; players: number }) {
  const { places, compass, reasons, large, width } = useLayout();
  const place = seat === null ? null : places[positionOf(seat, near, players)];
  const [x, y] = middleOf(large ? place?.mat ?? place?.plate ?? reasons : place?.tray ?? compass);
  const words = term(id), half = language.value === "zh" ? 22 * words.length + 22 : 7 * words.length + 22;
  return (
    <p class={`call ${id}`} style={{ left: Math.min(Math.max(x, half), width - half), top: y }} role="status">
      {of && <small>{term(of)}</small>}
      {words}
    </p>
  );
}
