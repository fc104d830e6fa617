/** The drawings of a win: a seal, a sweep of the brush, and rays. */

const times = <Each,>(count: number, make: (at: number) => Each) => Array.from({ length: count }, (_, at) => make(at));
/** The same scatter every time, from 0 to 1. */
export const wobble = (seed: number) => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** On 384 × 90: a solid body whose hairs thin out at both ends. */
const STROKE = times(60, (hair) => {
  const down = hair / 59, y = 90 * down, bulge = (2 * down - 1) ** 4, half = hair % 59 ? 2 : 0.6;
  const from = 26 * bulge + 16 * wobble(hair + 1) + 8 * (1 - down),
    to = 396 - 34 * bulge - 46 * wobble(hair + 50) - 12 * down;
  return `M${from} ${y + 3}L${from + 18} ${y + 2 - half}Q192 ${y - 5 - half} ${to - 50} ${y - 2 - half}L${to} ${
    y - 2
  }` +
    `L${to - 50} ${y - 2 + half}Q192 ${y - 5 + half} ${from + 18} ${y + 2 + half}Z`;
}).join("");

const onCircle = (turn: number) => `${235 * Math.cos(2 * Math.PI * turn)} ${235 * Math.sin(2 * Math.PI * turn)}`;
const RAYS = times(20, (ray) => `M0 0L${onCircle(ray / 20)}L${onCircle((ray + 0.45) / 20)}Z`).join("");
const SPARKS = [[-55, -69, 1], [57, -75, 0.7], [1, -83, 0.5], [-77, 53, 0.7], [85, 47, 1], [127, 31, 0.5], [
  -120,
  -20,
  0.6,
]];

/** Gold calligraphy with a dark edge, centred on the origin, and no wider than `room`. */
function Gilded({ words, size, room }: { words: string; size: number; room: number }) {
  const chinese = words > "\u2e7f",
    fitted = Math.min(size * (chinese ? 1 : 0.55), room / words.length / (chinese ? 1 : 0.66));
  return (
    <g class={chinese ? "brush" : "bold"} font-size={fitted} text-anchor="middle" stroke-linejoin="round">
      <text y={0.39 * fitted} fill="#6b0f0c" stroke="#6b0f0c" stroke-width={0.1 * fitted} aria-hidden="true">
        {words}
      </text>
      <text y={0.35 * fitted} fill="url(#gold)" stroke="#ffdf85" stroke-width={chinese ? 0.025 * fitted : 0}>
        {words}
      </text>
    </g>
  );
}

export function Seal({ words, muted }: { words: string; muted?: boolean }) {
  return (
    <svg class="win-seal" viewBox="-62 -62 124 126">
      <circle r="60" cy="4" fill="#03190f66" />
      <circle r="60" fill="url(#brass)" />
      <circle r="56" fill={muted ? "url(#lacquer)" : "url(#cinnabar)"} />
      <circle r="51" fill="none" stroke="#ffd98a" stroke-opacity="0.7" />
      <Gilded words={words} size={76} room={92} />
    </svg>
  );
}

/** A long name in English is broken at the last space before its middle. */
function linesOf(words: string): string[] {
  const space = words.length > 18 ? words.lastIndexOf(" ", words.length / 2 + 3) : -1;
  return space < 0 ? [words] : [words.slice(0, space), words.slice(space + 1)];
}

export function Proclamation({ words }: { words: string }) {
  const lines = linesOf(words), broken = lines.length > 1;
  return (
    <svg class="win-banner" viewBox="0 -10 390 112">
      <g transform="rotate(-2 195 45)">
        <path d={STROKE} transform="translate(0 4)" fill="#03190f66" />
        <path d={STROKE} fill="url(#cinnabar)" />
        {lines.map((line, at) => (
          <g key={at} transform={`translate(192 ${broken ? 27 + 32 * at : 43})`}>
            <Gilded words={line} size={broken ? 46 : 78} room={broken ? 330 : 310} />
          </g>
        ))}
      </g>
    </svg>
  );
}

export function Rays() {
  return (
    <svg class="win-rays ornament" viewBox="-235 -235 470 470" aria-hidden="true">
      <path d={RAYS} fill="url(#glow)" opacity="0.7" />
      <circle r="120" fill="url(#glow)" />
      {SPARKS.map(([x, y, size]) => (
        <path
          key={x}
          transform={`translate(${x} ${y}) scale(${size})`}
          d="M0-8Q1-1 8 0Q1 1 0 8Q-1 1-8 0Q-1-1 0-8Z"
          fill="#ffe9a8"
        />
      ))}
    </svg>
  );
}
