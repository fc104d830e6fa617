import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { large } from "core/settings.ts";
import type { Box } from "./layout/boxes.ts";
import { layOut } from "./layout/index.ts";

const StageLayout = createContext(layOut(390, 664, { players: 4, racks: [0], large: false }));

export function useLayout() {
  return useContext(StageLayout);
}

/** The whole screen, less its notches, as a stage that is scaled to fit. */
export function Stage(
  { racks, players, scene = "", children }: {
    racks: number[];
    players: number;
    scene?: string;
    children: ComponentChildren;
  },
) {
  const frame = useRef<HTMLDivElement>(null);
  const [[width, height], setSize] = useState([innerWidth, innerHeight]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // An on-screen keyboard must not turn the table sideways behind the chat.
      if (
        document.activeElement?.tagName === "INPUT" &&
        contentRect.width === frame.current!.firstElementChild!.clientWidth
      ) return;
      setSize([contentRect.width, contentRect.height]);
    });
    observer.observe(frame.current!);
    return () => observer.disconnect();
  }, []);
  const layout = useMemo(() => layOut(width, height, { players, racks, large: large.value }), [
    width,
    height,
    String(racks),
    players,
    large.value,
  ]);
  const [x, y] = [(width - layout.width * layout.scale) / 2, (height - layout.height * layout.scale) / 2];
  const transform = `translate(${x}px, ${y}px) scale(${layout.scale})`;
  return (
    <main class="stage-frame" ref={frame}>
      <div class="stage-screen" style={{ width, height }}>
        <div
          class={`stage ${layout.shape} ${scene}`}
          style={{ width: layout.width, height: layout.height, transform }}
        >
          <StageLayout.Provider value={layout}>{children}</StageLayout.Provider>
        </div>
      </div>
    </main>
  );
}

/** Scales an element down, if need be, to the room that its parent has. */
function useShrinking(limitsHeight: boolean) {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = content.current!, room = element.parentElement!;
    const fit = () => {
      const tall = limitsHeight ? room.offsetHeight / element.offsetHeight : 1;
      element.style.transform = `scale(${Math.min(1, room.offsetWidth / element.offsetWidth, tall)})`;
    };
    const observer = new ResizeObserver(fit);
    for (const each of [element, room]) observer.observe(each);
    fit();
    return () => observer.disconnect();
  }, []);
  return content;
}

/** Stays inside the box. */
export function Fitted({ box, class: name, children }: { box: Box; class: string; children: ComponentChildren }) {
  return (
    <div class="region shrinking" style={{ ...box }}>
      <div class={name} ref={useShrinking(true)}>{children}</div>
    </div>
  );
}

/** Stays inside the width of the line. */
export function Shrunk({ class: name, children }: { class: string; children: ComponentChildren }) {
  return (
    <div class="shrinking">
      <div class={name} ref={useShrinking(false)}>{children}</div>
    </div>
  );
}
