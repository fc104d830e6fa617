import { BAMBOO } from "./bamboo.tsx";
import { CHARACTERS, HONOURS } from "./characters.tsx";
import { DOTS } from "./dots.tsx";
import { Glyph } from "./Glyph.tsx";
import { around, BLUE, IVORY, RED } from "./paint.ts";
import "./tile.css";

const FACES = [
  ...Object.entries({ m: CHARACTERS, p: DOTS, s: BAMBOO })
    .flatMap(([suit, faces]) => faces.map((face, rank) => [`${rank + 1}${suit}`, face] as const)),
  ...Object.entries(HONOURS),
];

/** Each gradient's colours, evenly spread from top to bottom. */
const SURFACES = {
  ivory: ["#fffffb", "#fbf7e9", "#efe7d0"],
  gold: ["#fff2b8", "#ffeaa2", "#f7d272"],
  jade: ["#35b584", "#21996c", "#17825b"],
};

/** Each gradient's colours from left to right: a tile's thickness darkens where it turns the corner. */
const EDGES = {
  "ivory-edge": ["#a99e80", "#d9d0b6", "#ded6be", "#d9d0b6", "#a99e80"],
  "gold-edge": ["#a87a1c", "#dcb04a", "#e2b955", "#dcb04a", "#a87a1c"],
  "jade-edge": ["#0d6a46", "#1fa571", "#27b37d", "#1fa571", "#0d6a46"],
};

function gradients(colourSets: Record<string, string[]>, x2: number, y2: number) {
  return Object.entries(colourSets).map(([name, colours]) => (
    <linearGradient key={name} id={`tile-${name}`} x2={x2} y2={y2}>
      {colours.map((colour, step) => <stop key={step} offset={step / (colours.length - 1)} stop-color={colour} />)}
    </linearGradient>
  ));
}

/** A block of 100 × 138 seen from a little in front: its top, then the two layers of its near side. */
function block(name: string, top: string, upper: string, lower: string, gleam: number) {
  return (
    <g id={`tile-block-${name}`}>
      <rect y="100" width="100" height="38" rx="12" fill={lower} />
      <rect width="100" height="131" rx="12" fill={upper} />
      <rect x="1" y="0.5" width="98" height="123" rx="11" fill={top} />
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
        {gradients(SURFACES, 0, 1)}
        {gradients(EDGES, 1, 0)}
        {block("plain", "url(#tile-ivory)", "url(#tile-ivory-edge)", "url(#tile-jade-edge)", 0.9)}
        {block("jing", "url(#tile-gold)", "url(#tile-gold-edge)", "url(#tile-jade-edge)", 0.6)}
        {block("back", "url(#tile-jade)", "#0f6846", "url(#tile-ivory-edge)", 0.2)}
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
