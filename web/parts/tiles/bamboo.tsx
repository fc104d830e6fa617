/** The faces of the 条 suit. */

import { BIRD } from "./bird.tsx";
import { BLUE, GREEN, IVORY, RED } from "./paint.ts";

/** An upright cane centred on the origin: two slightly waisted lengths between three round joints. */
function cane(width: number, length: number): string {
  const joint = width * 0.14;
  const edge = width / 2 - joint;
  const span = (length - 7 * joint) / 2;
  const side = (way: number) => {
    const [across, down] = [way * joint, way * span];
    const knuckle = `a${joint} ${joint} 0 0 1 0 ${2 * across}`;
    const waist = `q${-across * 0.6} ${down / 2} 0 ${down}`;
    return [knuckle, knuckle, knuckle].join(waist) + `q${-way * edge} ${across * 1.4} ${-way * 2 * edge} 0`;
  };
  return `M${edge} ${joint / 2 - length / 2}${side(1)}${side(-1)}z`;
}

/** The light grooves cut along a cane's two lengths, and across its middle joint. */
function grooves(width: number, length: number): string {
  const [from, to] = [width * 0.28, length / 2 - width * 0.42];
  return `M0 ${from}V${to}M0 ${-from}V${-to}M${-width * 0.26} 0H${width * 0.26}`;
}

type Cane = [x: number, y: number, paint: string, lean?: number];

function canes(width: number, length: number, places: Cane[]) {
  return (
    <g stroke-width={width * 0.085} stroke-linecap="round">
      {places.map(([x, y, paint, lean = 0]) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y}) rotate(${lean})`}>
          <path d={cane(width, length)} fill={paint} />
          <path d={grooves(width, length)} stroke={IVORY} />
        </g>
      ))}
    </g>
  );
}

const pair = (x: number, paint: string): Cane[] => [[x, 34, paint], [x, 90, paint]];
const triple = (x: number, paint: string): Cane[] => [[x, 25, paint], [x, 62, paint], [x, 99, paint]];

export const BAMBOO = [
  BIRD,
  canes(23, 50, [[50, 34, BLUE], [50, 90, GREEN]]),
  canes(22, 50, [[50, 34, BLUE], [28, 90, GREEN], [72, 90, GREEN]]),
  canes(22, 50, [[29, 34, BLUE], [71, 34, GREEN], [29, 90, GREEN], [71, 90, BLUE]]),
  canes(20, 49, [[22, 34, GREEN], [78, 34, BLUE], [50, 62, RED], [22, 90, BLUE], [78, 90, GREEN]]),
  canes(20, 49, [22, 50, 78].flatMap((x) => pair(x, GREEN))),
  canes(18.5, 32, [
    [50, 25, RED],
    ...triple(22, GREEN).slice(1),
    ...triple(50, BLUE).slice(1),
    ...triple(78, GREEN).slice(1),
  ]),
  canes(14.5, 47, [
    [35.5, 36, GREEN, 34],
    [64.5, 36, GREEN, -34],
    [35.5, 88, GREEN, -34],
    [64.5, 88, GREEN, 34],
    ...pair(16, GREEN),
    ...pair(84, GREEN),
  ]),
  canes(18.5, 32, [...triple(22, GREEN), ...triple(50, RED), ...triple(78, GREEN)]),
];
