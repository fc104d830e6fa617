import { type ComponentChildren, createContext } from "preact";
import { useContext, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Box, layOut } from "./layout.ts";

const StageLayout = createContext(layOut(390, 664, 0, 4));

export function useLayout() {
  return useContext(StageLayout);
}

/** The whole screen, less its notches, as a stage that is scaled to fit. */
export function Stage(
  { ownMelds, players, children }: { ownMelds: number; players: number; children: ComponentChildren },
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
  const layout = useMemo(() => layOut(width, height, ownMelds, players), [width, height, ownMelds, players]);
  const [x, y] = [(width - layout.width * layout.scale) / 2, (height - layout.height * layout.scale) / 2];
  const transform = `translate(${x}px, ${y}px) scale(${layout.scale})`;
  return (
    <main class="stage-frame" ref={frame}>
      <div class="stage-screen" style={{ width, height }}>
        <div
          class={layout.upright ? "stage upright" : "stage sideways"}
          style={{ width: layout.width, height: layout.height, transform }}
        >
          <StageLayout.Provider value={layout}>{children}</StageLayout.Provider>
        </div>
      </div>
    </main>
  );
}

/** Shrinks its content, if need be, to stay inside the box. */
export function Fitted({ box, class: name, children }: { box: Box; class: string; children: ComponentChildren }) {
  const content = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = content.current!;
    const fit = () => {
      const scale = Math.min(1, box.width / element.offsetWidth, box.height / element.offsetHeight);
      element.style.transform = `translate(-50%, -50%) scale(${scale})`;
    };
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    fit();
    return () => observer.disconnect();
  }, [box.width, box.height]);
  return (
    <div class="region" style={{ ...box }}>
      <div class={`fitted ${name}`} ref={content}>{children}</div>
    </div>
  );
}
