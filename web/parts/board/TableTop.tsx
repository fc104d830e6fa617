import { useMemo } from "preact/hooks";
import { Pavilion } from "../art/Pavilion.tsx";
import type { Layout } from "./layout/boxes.ts";
import { useLayout } from "./Stage.tsx";

const THREAD = "#f1dc9c";

/** The table's edge, `inset` from the outside of the rim. */
function outline({ width, height, edge: { top, far, near, rim } }: Layout, inset: number): string {
  const round = Math.max(2.2 * rim - inset, 4), lean = round * (far - near) / (height - top);
  const [back, front, a, b] = [top + inset, height + rim / 2 - inset, far + inset, near + inset];
  return `M${a + round} ${back}H${width - a - round}Q${width - a} ${back} ${width - a + lean} ${back + round}` +
    `L${width - b - lean} ${front - round}Q${width - b} ${front} ${width - b - round} ${front}H${b + round}` +
    `Q${b} ${front} ${b + lean} ${front - round}L${a - lean} ${back + round}Q${a} ${back} ${a + round} ${back}Z`;
}

function Weaving({ layout: { pavilion, verse } }: { layout: Layout }) {
  return (
    <g class="ornament" opacity="0.36">
      {pavilion && (
        <svg x={pavilion.left} y={pavilion.top} width={pavilion.width} height={pavilion.height} viewBox="0 0 300 210">
          <Pavilion ink={THREAD} wall="#1a7150" />
        </svg>
      )}
      {verse && (
        <g class="brush" font-size="15" fill={THREAD} transform={`translate(${verse})`}>
          <text>落霞与孤鹜齐飞</text>
          <text x="12" y="22">秋水共长天一色</text>
        </g>
      )}
    </g>
  );
}

function Surface({ layout }: { layout: Layout }) {
  const { edge: { rim }, large: plain } = layout;
  const line = (inset: number, colour: string, width: number, dashes?: string) => (
    <path
      d={outline(layout, inset * rim)}
      fill="none"
      stroke={colour}
      stroke-width={width * rim}
      stroke-dasharray={dashes}
    />
  );
  return (
    <svg class="table-top" width={layout.width} height={layout.height} aria-hidden="true">
      {[1.8, 1.2, 0.6].map((width) => line(0, "#00000028", width))}
      <path d={outline(layout, 0)} fill="url(#wood)" />
      {[0.3, 0.45, 0.62].map((inset, at) =>
        line(inset, "#4a200c55", 0.07, `${90 + 37 * at} ${14 + 9 * at} ${40 + 21 * at} 22`)
      )}
      {line(0.14, "#ffd29a66", 0.14)}
      {line(0.86, "#3d1a0a88", 0.28)}
      <path d={outline(layout, rim)} fill={plain ? "#135a3f" : "url(#felt)"} />
      {[0.2, 0.45, 0.8, 1.3].map((width) => line(1 + width / 2, "#00180e1c", width))}
      {line(1, "#e6bd6c", 0.09)}
      {!plain && <Weaving layout={layout} />}
    </svg>
  );
}

/** The rim and the felt. */
export function TableTop() {
  const layout = useLayout();
  return useMemo(() => <Surface layout={layout} />, [layout]);
}
