import { t } from "core/text/language.ts";
import { Pavilion } from "parts/art/Pavilion.tsx";

/** The picture keeps its shape in any box. Its sky, hills and river run on far beyond it, to fill the screen. */
const FRAME = { viewBox: "0 0 390 250", preserveAspectRatio: "xMidYMax" };
const BEYOND = { x: -3000, width: 6390 };
const HORIZON = 222;
const SKY = [[0, "#701110"], [0.3, "#9a1a16"], [0.55, "#c2331f"], [0.8, "#ea7a3c"], [1, "#f9b763"]] as const;
const RIVER = [[0, "#c9502a"], [0.2, "#8c1c15"], [1, "#381a10"]] as const;
const FAR_HILLS = `M-1900 ${HORIZON}${"q50-52 95-26t80-14q45-22 85 16t110 24".repeat(12)}z`;
const NEAR_HILLS = `M-1760 ${HORIZON}${"q40-26 80-12t75-6q40-8 70 6t85 12".repeat(14)}z`;
const CLOUD =
  "M0 0h46a5 5 0 0 1 0 10h-8a4 4 0 0 0 0 8h22a5 5 0 0 1 0 10H14a5 5 0 0 1 0-10h4a4 4 0 0 0 0-8H0A5 5 0 0 1 0 0";
const CLOUDS = [[-6, 96, 0.8], [352, 84, 0.7], [-150, 30, 1.1], [470, 10, 1.2], [40, -50, 1], [300, -84, 0.8]];
/** Each tile, and how far it leans. The middle one comes last, to lie on top. */
const FAN = [["1s", -19], ["F", 19], ["C", 0]] as const;

function Shade({ id, from, to, stops }: { id: string; from: number; to: number; stops: typeof SKY | typeof RIVER }) {
  return (
    <linearGradient id={id} gradientUnits="userSpaceOnUse" x2="0" y1={from} y2={to}>
      {stops.map(([offset, colour]) => <stop key={offset} offset={offset} stop-color={colour} />)}
    </linearGradient>
  );
}

function Scenery() {
  return (
    <svg class="home-scenery" {...FRAME} aria-hidden="true">
      <Shade id="home-sky" from={-70} to={HORIZON} stops={SKY} />
      <Shade id="home-river" from={HORIZON} to={400} stops={RIVER} />
      <rect {...BEYOND} y={-3000} height={3001 + HORIZON} fill="url(#home-sky)" />
      <g class="home-ornament">
        <circle cx="322" cy="138" r="96" fill="url(#glow)" opacity="0.7" />
        <circle cx="322" cy="138" r="30" fill="#ffdd94" />
        {CLOUDS.map(([x, y, size]) => (
          <path key={x} d={CLOUD} fill="#ffb36b" opacity="0.22" transform={`translate(${x} ${y}) scale(${size})`} />
        ))}
      </g>
      <path d={FAR_HILLS} fill="#d4592c" opacity="0.75" />
      <path d={NEAR_HILLS} fill="#a82c1c" />
      <rect {...BEYOND} y={HORIZON} height={3000} fill="url(#home-river)" />
      <g transform="translate(166 90) scale(0.73)">
        <Pavilion ink="#ffd98a" wall="#9c1c16" roof="#6d100f" />
      </g>
      {FAN.map(([tile, lean]) => (
        <g key={tile} transform={`translate(88 300) rotate(${lean}) translate(-27 -172) scale(0.54)`}>
          <rect x="-3" y="3" width="106" height="142" rx="15" fill="#4a0b08" opacity="0.35" />
          <use href={`#tile-block-${lean ? "plain" : "jing"}`} />
          <use href={`#tile-face-${tile}`} />
        </g>
      ))}
    </svg>
  );
}

/** 滕王阁 at sunset, under the game's name. */
export function Sunset() {
  return (
    <header class="home-sunset">
      <Scenery />
      <h1 aria-label={t("南昌麻将", "南昌麻将 Nanchang Mahjong")}>
        <svg {...FRAME} aria-hidden="true" text-anchor="middle">
          <g class="brush" font-size="72" stroke-linejoin="round" lang="zh-CN">
            <text x="195" y="67" fill="#5c0c0a" stroke="#5c0c0a" stroke-width="7">南昌麻将</text>
            <text x="195" y="64" fill="url(#gold)" stroke="url(#gold)" stroke-width="1.6">南昌麻将</text>
          </g>
          <text class="home-motto" x="195" y="93">{t("七张精 · 十三烂 · 德国", "Nanchang Mahjong")}</text>
        </svg>
      </h1>
    </header>
  );
}
