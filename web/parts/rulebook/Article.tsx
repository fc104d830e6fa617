import type { Article, Chart, Figure } from "../../core/generated/rulebook.ts";
import { say } from "../../core/text/language.ts";
import { Tiles } from "../tiles/Tiles.tsx";

function FigureView({ figure }: { figure: Figure }) {
  return (
    <figure>
      <div class="book-groups">
        {figure.groups.map((group, index) => <Tiles key={index} tiles={group} jing={figure.jing} />)}
      </div>
      <figcaption class="note">{say(figure.caption)}</figcaption>
    </figure>
  );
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

export function ArticleView({ entry, topic = "" }: { entry: Article; topic?: string }) {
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
        <div class="book-figures">
          {entry.figures.map((figure, index) => <FigureView key={index} figure={figure} />)}
        </div>
      )}
      {entry.chart && <ChartView chart={entry.chart} />}
    </article>
  );
}
