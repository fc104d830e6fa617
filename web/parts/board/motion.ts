import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DealView, Play } from "core/generated/messages.ts";
import { announceCall, announceTile } from "../sound/announce.ts";
import { useTimeout } from "../ui/hooks.ts";

const CALL_MS = 1300;

function middle({ left, top, width, height }: DOMRect): [number, number] {
  return [left + width / 2, top + height / 2];
}

function fly(target: Element | null | undefined, from: DOMRect | undefined, scale: number, size = 1.5) {
  if (!target || !from || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const [[fromX, fromY], [toX, toY]] = [middle(from), middle(target.getBoundingClientRect())];
  const start = `translate(${(fromX - toX) / scale}px, ${(fromY - toY) / scale}px) scale(${size})`;
  target.animate?.([{ transform: start, zIndex: 5 }, { transform: "none", zIndex: 5 }], {
    duration: 280,
    easing: "ease-out",
  });
}

function measure(selector: string): DOMRect | undefined {
  return document.querySelector(selector)?.getBoundingClientRect();
}

/** The id of what was called aloud: a chow, pung or kong, a way of winning, or a drawn deal. */
function callOf(deal: DealView): string | null {
  if (deal.finished) return deal.win?.way === "discard" ? "win" : deal.win?.way ?? "draw";
  return deal.last_play && deal.last_play.verb !== "discard" ? deal.last_play.verb : null;
}

function announceSkipped({ verb, seat, tiles }: Play) {
  if (verb === "discard") announceTile(tiles[0], seat);
  else announceCall(verb, seat);
}

export interface Call {
  id: string;
  /** Null for a drawn deal, which is nobody's call. */
  seat: number | null;
  /** For 冲关 and 霸王精: which count of jing it is in. */
  of?: string;
}

/** Tiles travel, clack and are named as the deal moves on. Returns the call to show, while it lasts. */
export function usePlayEffects(deal: DealView, near: number, scale: number): Call | null {
  const [call, setCall] = useState<Call | null>(null);
  const before = useRef(deal);
  const { current: previous } = before;
  // A leap, as in scrubbing a replay or after a lost connection, is made quietly.
  const leapt = deal.plays < previous.plays || deal.plays > previous.plays + 2;
  const play = !leapt && deal.plays > previous.plays ? deal.last_play : null;
  // Measured while rendering, since by the time of the effect the tile has left.
  const latest = play ? measure(".latest") : undefined;
  const thrownFrom = play?.verb !== "discard"
    ? undefined
    : play.seat === near
    ? measure(".held[aria-pressed=true]") ?? measure(".hand")
    : measure(`[data-seat="${play.seat}"] .sitter`);

  function animate({ verb, seat, tiles }: Play) {
    switch (verb) {
      case "discard": {
        fly(document.querySelector(".latest"), thrownFrom, scale, seat === near ? 1.7 : 0.5);
        const earlier = previous.last_play;
        if (earlier?.verb === "discard" && earlier.seat !== near && deal.plays === previous.plays + 1) {
          fly(document.querySelector(`[data-seat="${earlier.seat}"] .river > .tile:last-child`), latest, scale);
        }
        return announceTile(tiles[0], seat);
      }
      case "chow":
      case "pung":
      case "kong": {
        const index = deal.seats[seat].melds.findIndex((meld, at) =>
          meld.length !== previous.seats[seat].melds[at]?.length
        );
        return fly(
          document.querySelectorAll(`[data-seat="${seat}"] .meld`)[index],
          latest ?? measure(".compass"),
          scale,
        );
      }
      default:
        verb satisfies "win" | "pass";
    }
  }

  useLayoutEffect(() => {
    before.current = deal;
    if (leapt) return setCall(null);
    const id = callOf(deal);
    if (deal.plays === previous.plays + 2 && deal.play_before) announceSkipped(deal.play_before);
    if (play) animate(play);
    if (id && (play || deal.finished !== previous.finished)) {
      setCall({ id, seat: id === "draw" ? null : deal.turn });
      announceCall(id, id === "draw" ? null : deal.turn);
    }
  }, [deal]);

  useTimeout(() => setCall(null), deal.finished ? 2 * CALL_MS : CALL_MS, [call]);
  return call;
}
