import type { Article, Chart, Figure, Rules } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { say, t } from "core/text/language.ts";
import { writeRules } from "../house_rules/link.ts";
import { FigureView } from "../tiles/Figure.tsx";

/** The 13 tiles before the win. With all 14, the calculator would also show what each other tile coming last pays. */
function CalculatorLink({ figure: { hand, jing }, rules }: { figure: Figure; rules: Rules }) {
  if (!hand) return null;
  const address = addressOf(`/calculator?tiles=${hand}&jing=${jing[0]}&rules=${writeRules(rules)}`);
  return <a class="link" href={address}>{t("算算这手牌", "Open in the calculator")}</a>;
}

function ChartView({ chart }: { chart: Chart }) {
  return (
    <div class="book-chart">
      <table>
        <thead>
          <tr>{chart.head.map((title, index) => <th key={index} scope="col">{say(title)}</th>)}</tr>
        </thead>
        <tbody>
          {chart.rows.map(([name, numbers], row) => (
            <tr key={row} class={numbers.length ? undefined : "book-chart-heading"}>
              <th scope="row" colSpan={numbers.length ? 1 : chart.head.length}>{say(name)}</th>
              {numbers.map((number, index) => <td key={index}>{number}</td>)}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** With `linked` rules, each example hand leads to the calculator. */
export function ArticleView({ entry, topic = "", linked }: { entry: Article; topic?: string; linked?: Rules }) {
  return (
    <article
      class="book-entry"
      data-topics={entry.topics.join(" ")}
      aria-current={entry.topics.includes(topic) ? "location" : undefined}
    >
      <h3>
        {say(entry.title)} {entry.worth && <span class="book-worth">{entry.worth}</span>}
      </h3>
      {entry.paragraphs.map(({ text, badge }, index) => (
        <p key={index}>{badge && <span class="rule-badge">{say(badge)}</span>} {say(text)}</p>
      ))}
      {entry.figures.length > 0 && (
        <div class="book-figures felt">
          {entry.figures.map((figure, index) => (
            <FigureView key={index} figure={figure}>
              {linked && <CalculatorLink figure={figure} rules={linked} />}
            </FigureView>
          ))}
        </div>
      )}
      {entry.chart && <ChartView chart={entry.chart} />}
    </article>
  );
}
