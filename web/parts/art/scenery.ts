/** 滕王阁 and what goes round it, as SVG markup. Each takes its stroke and fill from where it is used. */

import { times } from "./strokes.ts";

function roof(x: number, y: number, half: number, height: number, ridge: number): string {
  const ribs = Math.floor(ridge / 2.5);
  const eaves = `M${x - half} ${y - 6}Q${x - half + 5} ${y} ${x - half + 16} ${y}H${x + half - 16}Q${
    x + half - 5
  } ${y} ${x + half} ${y - 6}`;
  const top = `Q${x + ridge + 5} ${y - 3} ${x + ridge} ${y - height}H${x - ridge}Q${x - ridge - 5} ${y - 3} ${
    x - half
  } ${y - 6}Z`;
  const rib = (across: number) => `M${x + across * (ridge - 2)} ${y - height + 1}L${x + across * (ridge + 3)} ${y - 1}`;
  return `<path fill="currentColor" d="${eaves}${top}"/><path stroke-width=".5" d="${
    times(ribs && ribs + 1, (at) => rib(2 * at / ribs - 1))
  }"/>`;
}

function storey(x: number, y: number, half: number, height: number, bays: number): string {
  const pillars = times(bays - 1, (at) => `M${x - half + 2 * half * (at + 1) / bays} ${y}v${height}`);
  return `<path d="M${x - half} ${y}h${2 * half}v${height}H${x - half}z${pillars}"/>` +
    `<rect x="${x - half - 5}" y="${y + height - 5}" width="${2 * half + 10}" height="5" stroke-width=".8"/>`;
}

const wing = (x: number) =>
  storey(x, 138, 15, 18, 3) + roof(x, 139, 29, 9, 12) + roof(x, 128, 23, 15, 2) + `<path d="M${x} 113v-5"/>`;

/** On 300 × 190. The roofs are in `currentColor`. */
export const PAVILION = [
  '<g stroke-width="1.2" stroke-linejoin="round" stroke-linecap="round">',
  storey(150, 144, 92, 12, 18) + roof(150, 145, 100, 7, 84) + wing(42) + wing(258),
  storey(150, 128, 50, 28, 7) + roof(150, 130, 74, 12, 48),
  storey(150, 100, 43, 18, 7) + roof(150, 101, 66, 11, 40),
  storey(150, 72, 36, 18, 5) + roof(150, 73, 58, 10, 33),
  storey(150, 48, 28, 15, 5) + roof(150, 49, 50, 9, 27),
  '<path d="M126 33h48v7h-48z"/>' + roof(150, 35, 44, 19, 21),
  '<path fill="none" d="M129 16q-4-4 0-7M171 16q4-4 0-7"/>',
  '<path fill="currentColor" d="M130 129Q144 122 150 111Q156 122 170 129Z"/>',
  '<path stroke-width="7" stroke-linecap="butt" d="M140 54.5h20"/>',
  '<path d="M18 156H282L286 170H14ZM6 170H294L298 186H2Z"/><path d="M138 156h24l12 30h-48z"/>',
  '<path stroke-width=".6" d="M136 161h28M134 166h32M132 171h36M130 176h40M128 181h44"/></g>',
].join("");

/** The wild duck of 落霞与孤鹜齐飞, round the origin. */
export const BIRD = '<path d="M-9-2Q-3-5 0 1Q3-6 10-5Q4-3 0 4Q-4-2-9-2Z"/>';

/** The river, which runs below the pavilion. */
export const WAVES = `<path fill="none" stroke-width="1.1" d="M6 195${"q6-5 12 0t12 0".repeat(12)}M36 202${
  "q6-5 12 0t12 0".repeat(10)
}"/>`;

/** A frame with the scalloped corners of a Chinese tray (海棠角). */
export function trayOutline(x: number, y: number, width: number, height: number, corner: number): string {
  const notch = (across: number, down: number) => `a${corner} ${corner} 0 0 0 ${across * corner} ${down * corner}`;
  return `M${x + corner} ${y}H${x + width - corner}${notch(1, 1)}V${y + height - corner}${notch(-1, 1)}` +
    `H${x + corner}${notch(-1, -1)}V${y + corner}${notch(1, -1)}Z`;
}
