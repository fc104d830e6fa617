/** The map, walked from the bottom up. The river is crossed twice: by the bridge, and by the ferry. */

import type { Landmark } from "parts/art/landmarks.ts";
import { wantArt } from "parts/art/later_art.ts";
import { downward } from "parts/art/strokes.ts";

export const MAP = { top: 54, width: 390, height: 1066 };

const RIVER = "M-70 770C60 776 160 764 192 690S372 620 366 500S250 372 130 378S0 384-70 376";
/** The way to each stop from the one before. The last is the ferry's. */
const LEGS = [
  "M196 1066C196 1010 60 1030 76 900",
  "M76 900Q84 876 170 888T286 850",
  "M300 800C390 790 384 690 300 690",
  "M84 690C10 690 14 610 110 580",
  "M110 580Q200 560 236 500Q256 468 236 446",
];
const FERRY = "M234 432Q226 380 200 326";
const RIPPLES = [[22, 372], [268, 392], [336, 470], [318, 574], [14, 770], [110, 376]];
const BIRDS = [[98, 134], [74, 150], [352, 82]];
// deno-fmt-ignore
const THINGS: [Landmark, x: number, y: number, size: number][] = [
  ["cloud", 56, 176, 1], ["cloud", 340, 176, .8], ["boat", 226, 394, 1],
  ["camphor", 28, 270, 1.1], ["blossom", 366, 268, 1.1], ["camphor", 352, 330, 1], ["camphor", 376, 356, .9],
  ["blossom", 30, 318, .9], ["camphor", 26, 470, .9], ["blossom", 262, 548, .9], ["blossom", 96, 644, .8],
  ["camphor", 366, 672, .9], ["blossom", 172, 812, .8], ["camphor", 24, 856, .9], ["camphor", 130, 850, .9],
  ["camphor", 368, 926, .9], ["blossom", 196, 1012, .9], ["camphor", 28, 976, .9], ["blossom", 34, 1030, 1.1],
  ["camphor", 62, 1066, 1], ["camphor", 356, 1076, 1.1],
  ["house", 262, 1004, 1], ["house", 318, 1022, 1.1], ["house", 116, 1084, 1.1], ["house", 282, 1086, 1.1],
  ["pavilion", 195, 268, .98], ["square", 128, 536, 1], ["bridge", 192, 692, 1.05], ["palace", 282, 832, 1.02],
  ["pagoda", 76, 866, 1.05],
];

const PAINTS = downward("road-sky", "#7c1312", "#a81f1a", "#d3402a", "#f08c45") +
  downward("road-land", "#1c7652", "#2a9468", "#238660", "#17694a");

/** The road is gold as far as the player has come. */
export function Scenery({ cleared }: { cleared: number }) {
  wantArt("landmarks");
  return (
    <svg class="road-scenery" viewBox={`0 ${MAP.top} ${MAP.width} ${MAP.height}`} aria-hidden="true">
      <defs dangerouslySetInnerHTML={{ __html: PAINTS }} />
      <rect width="390" height="270" fill="url(#road-sky)" />
      <circle cx="310" cy="122" r="92" fill="url(#glow)" opacity="0.6" />
      <circle cx="310" cy="122" r="27" fill="#ffdd94" />
      {BIRDS.map(([x, y]) => <use key={x} href="#bird" x={x} y={y} fill="#ffe6ae" />)}
      <path d="M0 226Q40 180 86 218T190 226T300 214T390 204V280H0Z" fill="#a8382a" />
      <path d="M0 250Q70 226 195 240T390 238V1121H0Z" fill="url(#road-land)" />
      <g fill="none" stroke-linecap="round">
        <path d={RIVER} stroke="#d9cb94" stroke-width="92" />
        <path d={RIVER} stroke="#1d6f8e" stroke-width="84" />
        <path d={RIVER} stroke="#2a87a6" stroke-width="56" />
        {RIPPLES.map(([x, y]) => (
          <path key={x} d={`M${x} ${y}q4-4 8 0t8 0 8 0 8 0m-22 7q4-4 8 0t8 0`} stroke="#c9f2f7" opacity="0.5" />
        ))}
        <path d={LEGS.join("")} stroke="#03281a44" stroke-width="21" />
        {[LEGS.slice(cleared + 1), LEGS.slice(0, cleared + 1)].map((legs, walked) => (
          <g key={walked}>
            <path d={legs.join("")} stroke={walked ? "#ffd770" : "#bfc79c"} stroke-width="16" />
            <path
              d={legs.join("")}
              stroke={walked ? "#c8402a" : "#7f9470"}
              stroke-width="3.5"
              stroke-dasharray=".1 11"
            />
          </g>
        ))}
        <path d={FERRY} stroke="#f7edd2" stroke-width="3.5" stroke-dasharray=".1 10" />
      </g>
      <g class="brush ornament" font-size="21" fill="#e6f8f6" lang="zh-CN">
        <text x="352" y="520">赣</text>
        <text x="350" y="545">江</text>
      </g>
      {THINGS.map(([thing, x, y, size], at) => (
        <use key={at} href={`#landmark-${thing}`} transform={`translate(${x} ${y}) scale(${size})`} />
      ))}
    </svg>
  );
}
