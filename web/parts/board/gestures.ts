/** Tells a tap on a tile from a drag. Once a press has been a drag it is never a tap, wherever it ends. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** How far a tap may stray. It is more than browsers allow a click, for the sake of unsteady hands. */
const [FINGER_SLOP_PX, MOUSE_SLOP_PX] = [18, 10];
/** A finger that lands again this soon after a drag has bounced. */
const BOUNCE_MS = 400;
const CLICK_FOLLOWS_MS = 1000;

/** A tile in the air: and where on the screen the pointer is. */
export interface Drag {
  id: string;
  to: [x: number, y: number];
}

interface Handlers {
  /** Names what the hand holds. A press that began on another hand is no tap on this one. */
  holding: string;
  onTap(id: string): void;
  onPickUp(): void;
  /** With null if the browser took the pointer away. */
  onDrop(drag: Drag | null): void;
}

interface Press {
  id: string;
  down: PointerEvent;
  holding: string;
  dragging: boolean;
}

export function useGestures(handlers: Handlers) {
  const [drag, setDrag] = useState<Drag | null>(null);
  const latest = useRef(handlers), press = useRef<Press | null>(null), releasedAt = useRef(-Infinity);
  latest.current = handlers;

  // The window listens, since a tile that is moved in the document loses its pointer.
  useLayoutEffect(() => {
    let droppedAt = -Infinity;
    function follow(event: PointerEvent) {
      const own = press.current, { type, clientX, clientY } = event;
      if (own?.down.pointerId !== event.pointerId) return;
      const { id, down } = own, slop = down.pointerType === "mouse" ? MOUSE_SLOP_PX : FINGER_SLOP_PX;
      const now: Drag = { id, to: [clientX, clientY] };
      const cancelled = type === "pointercancel";
      if (!own.dragging && !cancelled && Math.hypot(clientX - down.clientX, clientY - down.clientY) > slop) {
        own.dragging = true;
        latest.current.onPickUp();
      }
      if (type === "pointermove") return setDrag(own.dragging ? now : null);
      press.current = null;
      releasedAt.current = event.timeStamp;
      setDrag(null);
      if (own.dragging) {
        droppedAt = event.timeStamp;
        latest.current.onDrop(cancelled ? null : now);
      } else if (!cancelled && own.holding === latest.current.holding && down.timeStamp - droppedAt > BOUNCE_MS) {
        latest.current.onTap(id);
      }
    }
    const types = ["pointermove", "pointerup", "pointercancel"] as const;
    types.forEach((type) => addEventListener(type, follow));
    return () => types.forEach((type) => removeEventListener(type, follow));
  }, []);

  const listenersOf = (id: string) => ({
    onPointerDown(down: PointerEvent) {
      if (down.button || (press.current?.dragging && !down.isPrimary)) return;
      press.current = { id, down, holding: handlers.holding, dragging: false };
    },
    // Chromium would take a quick drag for a fling, and swallow the next tap to stop it.
    onTouchMove: (event: TouchEvent) => event.preventDefault(),
    // A key or a screen reader clicks with no press. The click that follows a press has been dealt with already.
    onClick({ detail, timeStamp }: MouseEvent) {
      const followsPress = detail > 0 && timeStamp - releasedAt.current < CLICK_FOLLOWS_MS;
      if (!followsPress && !press.current?.dragging) handlers.onTap(id);
    },
  });
  return { drag, listenersOf };
}
