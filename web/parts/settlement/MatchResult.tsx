import "./standings.css";
import type { Placing, Standings } from "../../core/generated/socket.ts";
import { t } from "../../core/text/language.ts";
import { called, playerNames } from "../../core/text/players.ts";
import { signed } from "../../core/text/words.ts";
import { DealRows, RecordLink } from "../records/DealRows.tsx";
import { Points } from "../ui/Points.tsx";
import { ScoreChart } from "./ScoreChart.tsx";

function remarks({ inherited, evening }: Placing, showEvening: boolean): string {
  const notes = [];
  if (inherited) notes.push(t(`含接手的 ${signed(inherited)}`, `${signed(inherited)} taken over`));
  if (showEvening) notes.push(`${t("本人累计", "Evening")} ${signed(evening)}`);
  return notes.join(" · ");
}

function Ranking(
  { standings: { seats, left }, names, me }: { standings: Standings; names: string[]; me: number | null },
) {
  const showEvening = seats.some(({ score, inherited, evening }) => evening !== score - inherited);
  const order = seats.map((_, index) => index).sort((a, b) => seats[b].score - seats[a].score);
  return (
    <div class="card ranking">
      <ol>
        {order.map((index) => {
          const rank = 1 + seats.filter((other) => other.score > seats[index].score).length;
          return (
            <li key={index} class={`row rank-${rank}`} data-seat={index}>
              <span class="medal">{rank}</span>
              <span class="grow">
                <span class="row">
                  <bdi class="one-line">{names[index]}</bdi>
                  {index === me && seats[index].name && <span class="badge">{t("我", "you")}</span>}
                </span>
                <span class="note">{remarks(seats[index], showEvening)}</span>
              </span>
              <Points value={seats[index].score} />
            </li>
          );
        })}
      </ol>
      {left.length > 0 && (
        <p class="note left-early">
          {t("中途下桌：", "Left early: ")}
          {left.map(({ name, score }) => `${called(name)} ${signed(score)}`).join(t("，", ", "))}
        </p>
      )}
    </div>
  );
}

/** A match as it ended, for the reader who finished it in seat `me`. */
export function MatchResult({ standings, me }: { standings: Standings; me: number | null }) {
  const { results, match } = standings;
  const names = playerNames(standings.seats, me);
  return (
    <>
      <div class="columns match-result">
        <Ranking standings={standings} names={names} me={me} />
        {results.length > 0 && (
          <section class="card">
            <ScoreChart results={results.map((each) => each.points)} names={names} />
          </section>
        )}
      </div>
      {results.length > 0 && (
        <section class="card match-deals">
          <DealRows
            names={names}
            deals={results.map(({ id, points }) => ({ points, href: `/replay/${id}?seat=${me ?? 0}` }))}
          />
          <RecordLink match={match!} />
        </section>
      )}
    </>
  );
}
