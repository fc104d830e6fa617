import { t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [360, 170, 40, 88, 12, 24];
const LABEL_HEIGHT = 16;
const LINES = [["#ffd972", ""], ["#8fe0ff", "7 3"], ["#ff9f8f", "2 4"], ["#d3f0b0", "10 3 2 3"]];

/** As much of a name as fits beside the lines. A Chinese character is twice as wide as a letter. */
function shortened(name: string): string {
  const characters = [...name];
  const width = (count: number) => characters.slice(0, count).reduce((sum, each) => sum + (each > "\u2e7f" ? 2 : 1), 0);
  return width(characters.length) <= 10 ? name : characters.filter((_, at) => width(at + 1) <= 8).join("") + "…";
}

/** Running totals by deal. Each line has its own dashes and ends in its player's name. */
export function ScoreChart({ results, names }: { results: number[][]; names: string[] }) {
  const totals = names.map((_, seat) =>
    results.reduce((sums, points) => [...sums, sums[sums.length - 1] + points[seat]], [0])
  );
  const [low, high] = [Math.min(-1, ...totals.flat()), Math.max(1, ...totals.flat())];
  const x = (deal: number) => LEFT + (WIDTH - LEFT - RIGHT) * deal / results.length;
  const y = (score: number) => TOP + (HEIGHT - TOP - BOTTOM) * (high - score) / (high - low);
  const ends = totals.map((sums) => y(sums[results.length]));
  // Names are pushed apart, downward and then back up from the bottom edge.
  const order = names.map((_, seat) => seat).sort((a, b) => ends[a] - ends[b]);
  const labels: number[] = [];
  order.forEach((seat, rank) => {
    const below = Math.max(ends[seat], rank ? labels[order[rank - 1]] + LABEL_HEIGHT : 0);
    labels[seat] = Math.min(below, HEIGHT - BOTTOM - (names.length - 1 - rank) * LABEL_HEIGHT);
  });
  const every = Math.ceil(results.length / 8);
  const ticks = [0, ...[low, high].filter((score) => Math.abs(y(score) - y(0)) > LABEL_HEIGHT)];
  return (
    <svg
      class="score-chart"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={t("每局之后的总分", "Totals after each deal")}
    >
      {ticks.map((score) => (
        <g key={score}>
          <line x1={LEFT} x2={WIDTH - RIGHT} y1={y(score)} y2={y(score)} />
          <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">{signed(score)}</text>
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
          <text class="chart-name" x={WIDTH - RIGHT + 8} y={labels[seat] + 4}>{shortened(names[seat])}</text>
        </g>
      ))}
    </svg>
  );
}
