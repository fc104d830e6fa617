import { progress } from "core/practice.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { dealCount } from "core/text/words.ts";
import { Assessing } from "parts/skill/Assessing.tsx";
import { type Assessed, useAssessments } from "parts/skill/assessments.ts";

const RECENT = 20;
const [LEAST_SPAN, MOST_SPANS] = [4, 8];
const [WIDTH, HEIGHT, MARGIN] = [150, 62, 16];

function sum(deals: Assessed[], figure: "decisions" | "agreed" | "given_up"): number {
  return deals.reduce((total, each) => total + each[figure], 0);
}

/** Runs of equal length that end at the latest deal, oldest first. */
function spansOf(deals: Assessed[]): Assessed[][] {
  const size = Math.max(LEAST_SPAN, Math.floor(deals.length / MOST_SPANS));
  const count = Math.min(MOST_SPANS, Math.floor(deals.length / size)), first = deals.length - count * size;
  return Array.from({ length: count }, (_, span) => deals.slice(first + span * size, first + (span + 1) * size));
}

function Measure({ name, deals, of, written }: {
  name: string;
  deals: Assessed[];
  of: (deals: Assessed[]) => number;
  written: (value: number) => string;
}) {
  const values = spansOf(deals).map(of), [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, at) => [
    MARGIN + (WIDTH - 2 * MARGIN) * at / (values.length - 1),
    HEIGHT - 6 - (HEIGHT - 26) * (high > low ? (value - low) / (high - low) : 0.5),
  ]);
  return (
    <li>
      <b>{written(of(deals.slice(-RECENT)))}</b>
      {name}
      {values.length > 1 && (
        <svg class="trend" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={values.map(written).join(", ")}>
          <polyline points={points.join(" ")} />
          {points.map(([x, y], at) => <circle key={at} cx={x} cy={y} r="2.5" />)}
          {[0, values.length - 1].map((at) => <text key={at} x={points[at][0]} y="12">{written(values[at])}</text>)}
        </svg>
      )}
    </li>
  );
}

/** Only the player's own choices count here, and never what he drew. */
export function SkillCard() {
  const assessments = useAssessments(), { deals } = assessments, spans = spansOf(deals);
  const mistakes = progress.value.mistakes.length;
  if (!deals.length && !assessments.left) return null;
  const day = (seconds: number) =>
    new Date(1000 * seconds).toLocaleDateString(t("zh-CN", "en-GB"), { month: "short", day: "numeric" });
  const recent = dealCount(Math.min(RECENT, deals.length));
  return (
    <section class="card paper skill stack">
      <h2>
        {t("牌技", "Skill")} <span class="note">{t(`不含手气 · 最近 ${recent}`, `without luck · last ${recent}`)}</span>
      </h2>
      {deals.length > 0 && (
        <ul class="counts">
          <Measure
            name={t("每局比高手少得", "given up a deal")}
            deals={deals}
            of={(some) => sum(some, "given_up") / some.length}
            written={(value) => value.toFixed(1)}
          />
          <Measure
            name={t("打得和高手一样好", "as good as the master")}
            deals={deals}
            of={(some) => 100 * sum(some, "agreed") / sum(some, "decisions")}
            written={(value) => `${Math.round(value)}%`}
          />
        </ul>
      )}
      <p class="note">
        {spans.length > 1
          ? t(
            `曲线从 ${day(spans[0][0].finished)}到现在，每个点是 ${spans[0].length} 局。`,
            `The lines run from ${day(spans[0][0].finished)} to now, with ${spans[0].length} deals to a dot.`,
          )
          : t(`打满 ${2 * LEAST_SPAN} 局，就能看到变化。`, `After ${2 * LEAST_SPAN} deals, you will see the trend.`)}
      </p>
      <Assessing assessments={assessments} />
      {mistakes > 0 && (
        <a class="button small" href={addressOf("/practice/mistakes")}>
          {t(`练练错题（${mistakes}）`, `Practise my mistakes (${mistakes})`)}
        </a>
      )}
    </section>
  );
}
