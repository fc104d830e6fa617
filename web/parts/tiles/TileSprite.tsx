import { BAMBOO } from "./bamboo.tsx";
import { CHARACTERS, HONOURS } from "./characters.tsx";
import { DOTS } from "./dots.tsx";
import { Glyph } from "./Glyph.tsx";
import { around, BLUE, INKS, IVORY, RED } from "./paint.ts";
import "./tile.css";

const FACES = [
  ...Object.entries({ m: CHARACTERS, p: DOTS, s: BAMBOO })
    .flatMap(([suit, faces]) => faces.map((face, rank) => [`${rank + 1}${suit}`, face] as const)),
  ...Object.entries(HONOURS),
];

/**
 * Each surface is a flat colour under a dark, translucent shade. Android's forced dark mode, which some browsers let
 * no page opt out of, blackens light gradients and whitens dark flat colours, but leaves these alone.
 */
const SURFACES = {
  ivory: { colour: "#fffffb", shade: "#8a6408", depths: [0, 0.05, 0.16] },
  gold: { colour: "#fff2b8", shade: "#c88200", depths: [0, 0.08, 0.3] },
  jade: { colour: "#35b584", shade: "#005a38", depths: [0, 0.32, 0.56] },
};

/** A tile's thickness darkens where it turns the corner. */
const EDGES = {
  "ivory-edge": { colour: "#ded6be", shade: "#463610", depths: [0.35, 0.04, 0, 0.04, 0.35] },
  "gold-edge": { colour: "#e2b955", shade: "#6e3c00", depths: [0.5, 0.07, 0, 0.07, 0.5] },
  "jade-edge": { colour: "#27b37d", shade: "#004628", depths: [0.67, 0.13, 0, 0.13, 0.67] },
  "back-edge": { colour: "#0f6846", shade: "#004628", depths: [0.3, 0, 0, 0, 0.3] },
};

const PAINTS = { ...SURFACES, ...EDGES };
type Paint = keyof typeof PAINTS;

function shades(paints: Record<string, { shade: string; depths: number[] }>, x2: number, y2: number) {
  return Object.entries(paints).map(([name, { shade, depths }]) => (
    <linearGradient key={name} id={`tile-${name}`} x2={x2} y2={y2}>
      {depths.map((depth, step) => (
        <stop key={step} offset={step / (depths.length - 1)} stop-color={shade} stop-opacity={depth} />
      ))}
    </linearGradient>
  ));
}

function slab(paint: Paint, box: Record<string, number>) {
  return [PAINTS[paint].colour, `url(#tile-${paint})`].map((fill) => <rect key={fill} {...box} fill={fill} />);
}

/** A block of 100 × 138 seen from a little in front: its top, then the two layers of its near side. */
function block(name: string, top: Paint, upper: Paint, lower: Paint, gleam: number) {
  return (
    <g id={`tile-block-${name}`}>
      {slab(lower, { y: 100, width: 100, height: 38, rx: 12 })}
      {slab(upper, { width: 100, height: 131, rx: 12 })}
      {slab(top, { x: 1, y: 0.5, width: 98, height: 123, rx: 11 })}
      <rect
        x="2.5"
        y="2"
        width="95"
        height="120.5"
        rx="9.5"
        fill="none"
        stroke="#fff"
        stroke-opacity={gleam}
        stroke-width="1.6"
      />
    </g>
  );
}

/** Every drawing that a Tile refers to. Mount it once. */
export function TileSprite() {
  return (
    <svg class="tile-sprite" aria-hidden="true">
      <defs>
        {Object.entries(INKS).map(([name, colour]) => (
          <linearGradient key={name} id={`ink-${name}`} gradientUnits="userSpaceOnUse">
            <stop stop-color={colour} />
          </linearGradient>
        ))}
        {shades(SURFACES, 0, 1)}
        {shades(EDGES, 1, 0)}
        {block("plain", "ivory", "ivory-edge", "jade-edge", 0.9)}
        {block("jing", "gold", "gold-edge", "jade-edge", 0.6)}
        {block("back", "jade", "back-edge", "ivory-edge", 0.2)}
        <g
          id="tile-face-back"
          transform="translate(50 62)"
          fill="none"
          stroke="#d8ffe9"
          stroke-opacity="0.24"
          stroke-width="2"
        >
          <rect x="-37" y="-49" width="74" height="98" rx="5" />
          <path d={around(4, (at) => `M0 0Q${at(19, -0.45)} ${at(25)}Q${at(19, 0.45)} 0 0`)} />
        </g>
        {FACES.map(([name, face]) => <g key={name} id={`tile-face-${name}`}>{face}</g>)}
        <g id="tile-ring" fill="none">
          <rect x="4.5" y="4.5" width="91" height="129" rx="7.5" stroke="#f07800" stroke-width="9" />
          <rect x="1" y="1" width="98" height="136" rx="11" stroke="#ffe27a" stroke-width="2" />
        </g>
        {/* A band right across and a narrow tab: the shapes tell the jing apart when the characters are too small. */}
        <g id="tile-mark-main">
          <path d="M0 12A12 12 0 0 1 12 0h76a12 12 0 0 1 12 12v18H0z" fill={RED} />
          <path d="M14 16l6-5 6 5-6 5zM74 16l6-5 6 5-6 5z" fill="#ffd978" />
          <Glyph character="正" y={15.5} width={34} height={29} paint={IVORY} />
        </g>
        <g id="tile-mark-second">
          <path d="M26 0h48v21a9 9 0 0 1-9 9H35a9 9 0 0 1-9-9z" fill={BLUE} />
          <Glyph character="副" y={15.5} width={33} height={26} paint={IVORY} weight={0.5} />
        </g>
        {[..."123456789ESWN"].map((index) => (
          <g key={index} id={`tile-index-${index}`}>
            <Glyph
              character={index}
              x={index === "W" ? 17 : 13}
              y={15}
              width={22}
              height={23}
              paint={index > "9" ? RED : BLUE}
              weight={1.2}
            />
          </g>
        ))}
      </defs>
    </svg>
  );
}
