import { useRef } from "preact/hooks";
import type { DealAnalysis } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import type { Playback } from "./playback.ts";

/** A tap this near a dot goes to the dot. A drag goes where it is let go. */
const [SNAP_PX, DRAG_PX] = [14, 6];

/** The slider, drawn as a graph of what the seat could expect from the deal. */
export function Scrubber({ playback: { move, last, calls, goTo }, analysis }: {
  playback: Playback;
  analysis?: DealAnalysis;
}) {
  const { curve = [], costly = [], turning_points: turns = [] } = analysis ?? {};
  const track = useRef<HTMLSpanElement>(null), pressedAt = useRef(0);
  const values = curve.map(([, value]) => value), [low, high] = [Math.min(-1, ...values), Math.max(1, ...values)];
  const x = (at: number) => 100 * at / Math.max(1, last), y = (value: number) => 100 * (high - value) / (high - low);
  const dot = (name: string, at: number) => {
    const value = curve.find(([each]) => each === at)?.[1] ?? 0;
    return <i key={name + at} class={name} style={{ left: `${x(at)}%`, top: `${y(value)}%` }} />;
  };

  function snap({ clientX }: PointerEvent) {
    const { left, width } = track.current!.getBoundingClientRect();
    const off = (at: number) => Math.abs(left + width * x(at) / 100 - clientX);
    const [nearest] = [...turns, ...costly].map((each) => each.move).sort((a, b) => off(a) - off(b));
    if (Math.abs(clientX - pressedAt.current) < DRAG_PX && off(nearest) < SNAP_PX) goTo(nearest);
  }

  return (
    <div class="scrubber">
      <span class="scrub-track" ref={track}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={`M0 ${y(0)}H100`} vector-effect="non-scaling-stroke" />
          <polyline
            class="scrub-curve"
            points={curve.map(([at, value]) => `${x(at)},${y(value)}`).join(" ")}
            vector-effect="non-scaling-stroke"
          />
        </svg>
        {calls.map((at) => <i key={at} class="scrub-call" style={{ left: `${x(at)}%` }} />)}
        <i class="scrub-thumb" style={{ left: `${x(move)}%` }} />
        {turns.map((each) => dot("scrub-turn", each.move))}
        {costly.map((each) => dot("scrub-costly", each.move))}
      </span>
      <span class="move-count">{move}/{last}</span>
      <input
        type="range"
        aria-label={t("进度", "Move")}
        min={0}
        max={last}
        value={move}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        onPointerDown={(event) => pressedAt.current = event.clientX}
        onPointerUp={snap}
      />
    </div>
  );
}
