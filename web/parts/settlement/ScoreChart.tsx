import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";

const [HEIGHT, TOP, BOTTOM] = [170, 12, 24];
const USUAL = { width: 360, left: 40, right: 88, labelHeight: 16, letters: 10 };
/** No wider than on the narrowest phone, so that its type is never scaled down. */
const LARGE = { width: 290, left: 62, right: 76, labelHeight: 21, letters: 6 };
const LINES = [["#ffd972", ""], ["#8fe0ff", "7 3"], ["#ff9f8f", "2 4"], ["#d3f0b0", "10 3 2 3"]];

/** As much of a name as fits beside the lines. A Chinese character is twice as wide as a letter. */
function shortened(name: string, letters: number): string {
  const characters = [...name];
  const width = (count: number) => characters.slice(0, count).reduce((sum, each) => sum + (each > "\u2e7f" ? 2 : 1), 0);
  return width(characters.length) <= letters
    ? name
    : characters.filter((_, at) => width(at + 1) <= letters - 2).join("") + "…";
}

/** Running totals by deal. Each line has its own dashes and ends in its player's name. */
export function ScoreChart({ results, names }: { results: number[][]; names: string[] }) {
  const { width, left, right, labelHeight, letters } = large.value ? LARGE : USUAL;
  const totals = names.map((_, seat) =>
    results.reduce((sums, points) => [...sums, sums[sums.length - 1] + points[seat]], [0])
  );
  const [low, high] = [Math.min(-1, ...totals.flat()), Math.max(1, ...totals.flat())];
  const x = (deal: number) => left + (width - left - right) * deal / results.length;
  const y = (score: number) => TOP + (HEIGHT - TOP - BOTTOM) * (high - score) / (high - low);
  const ends = totals.map((sums) => y(sums[results.length]));
  // Names are pushed apart, downward and then back up from the bottom edge.
  const order = names.map((_, seat) => seat).sort((a, b) => ends[a] - ends[b]);
  const labels: number[] = [];
  order.forEach((seat, rank) => {
    const below = Math.max(ends[seat], rank ? labels[order[rank - 1]] + labelHeight : 0);
    labels[seat] = Math.min(below, HEIGHT - BOTTOM - (names.length - 1 - rank) * labelHeight);
  });
  const every = Math.ceil(results.length / 8);
  const ticks = [0, ...[low, high].filter((score) => Math.abs(y(score) - y(0)) > labelHeight)];
  return (
    <svg
      class="score-chart"
      viewBox={`0 0 ${width} ${HEIGHT}`}
      role="img"
      aria-label={t("每局之后的总分", "Totals after each deal")}
    >
      {ticks.map((score) => (
        <g key={score}>
          <line x1={left} x2={width - right} y1={y(score)} y2={y(score)} />
          <text x={left - 6} y={y(score) + 4} text-anchor="end">{signed(score)}</text>
        </g>
      ))}
      {results.map((_, deal) =>
        (deal + 1) % every === 0 && (
          <text key={deal} x={x(deal + 1)} y={HEIGHT - 4} text-anchor="middle">{deal + 1}</text>
        )
      )}
      {totals.map((sums, seat) => (
        <g key={`seat${seat}`} style={{ color: LINES[seat][0] }}>
          <polyline
            points={sums.map((score, deal) => `${x(deal)},${y(score)}`).join(" ")}
            stroke-dasharray={LINES[seat][1]}
          />
          <circle cx={x(results.length)} cy={ends[seat]} r="3.5" />
          <text class="chart-name" x={width - right + 8} y={labels[seat] + 4}>{shortened(names[seat], letters)}</text>
        </g>
      ))}
    </svg>
  );
}
