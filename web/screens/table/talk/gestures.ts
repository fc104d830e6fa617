/** Holding to talk with a finger, a mouse or a key. The window is watched, since the button may go meanwhile. */

import { useEffect } from "preact/hooks";
import { t } from "core/text/language.ts";
import { toast } from "core/toast.ts";
import type { Table } from "../context.ts";
import { hasCompany } from "./lines.ts";
import { changeHold, type Ending, talk } from "./recording.ts";

const CANCEL_RISE_PX = 60;

type On = <Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => unknown,
  target?: EventTarget,
) => void;

let endHold: ((ending: Ending) => void) | undefined;

function begin({ line, you }: Table, byKey: boolean, watch: (on: On, end: (ending: Ending) => void) => void) {
  if (you.silenced) return toast(t("房主把你禁言了", "The host has silenced you"));
  talk(line, byKey, (over) =>
    new Promise((end) => {
      const on: On = (type, listener, target = globalThis) => {
        target.addEventListener(type, listener as EventListener, true);
        over.addEventListener("abort", () => target.removeEventListener(type, listener as EventListener, true));
      };
      endHold = end;
      on("visibilitychange" as "pagehide", () => end("broken"), document);
      on("blur", ({ target }) => target instanceof Window && end("broken"));
      on("keydown", ({ key }) => key === "Escape" && end("cancelled"));
      watch(on, end);
    }));
}

export function holdByPointer(table: Table, { pointerId, clientY: from, currentTarget: button }: PointerEvent) {
  // Sideways, a page's button stands too near the top for the whole rise, so there a slide down cancels as well.
  const line = Math.max(from - CANCEL_RISE_PX, from / 3),
    below = from < CANCEL_RISE_PX ? from + CANCEL_RISE_PX : Infinity;
  begin(table, false, (on, end) => {
    let cancelling = false;
    const release = () => end(cancelling ? "cancelled" : "released");
    // The page takes the pointer, so that letting go is no tap on whatever has come under it.
    document.documentElement.setPointerCapture(pointerId);
    on("pointermove", ({ pointerId: id, clientY }) => {
      if (id === pointerId) changeHold({ cancelling: cancelling = clientY < line || clientY > below });
    });
    on("pointerup", (event) => event.pointerId === pointerId && release());
    on("pointercancel", (event) => event.pointerId === pointerId && end(cancelling ? "cancelled" : "broken"));
    on("pointerdown", (event) => event.isPrimary && end("broken"));
    on("contextmenu", (event) => event.preventDefault());
    // Once the button has left the page, iOS tells only it of the touch's end.
    on("touchend", release, button!);
  });
}

export function holdByKey(table: Table, { code, repeat }: KeyboardEvent) {
  if (!repeat) begin(table, true, (on, end) => on("keyup", (event) => event.code === code && end("released")));
}

/** T talks on any of the table's screens. Leaving the table ends a hold. */
export function useTalkKey(table: Table) {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const elsewhere = event.ctrlKey || event.metaKey || event.altKey || document.querySelector(".veil, input:focus");
      if (event.code === "KeyT" && !elsewhere && hasCompany(table)) holdByKey(table, event);
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
  useEffect(() => () => endHold?.("cancelled"), [table.line]);
}
