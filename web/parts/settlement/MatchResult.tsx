import "./standings.css";
import { useApi } from "core/connection/api.ts";
import { type Face, facesOf, isNeighbour } from "core/faces.ts";
import type { Placing, ResultCard, Standings, Title } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { botTag, called, playerNames } from "core/text/players.ts";
import { signed } from "core/text/words.ts";
import { Crown } from "../art/Crown.tsx";
import { Lintel } from "../art/Lintel.tsx";
import { ResultCardButton } from "../card/ResultCard.tsx";
import { headline, inheritedNote, titleName } from "../card/words.ts";
import { Portrait } from "../people/Portrait.tsx";
import { DealRows, RecordLink } from "../records/DealRows.tsx";
import { Points } from "../ui/Points.tsx";
import { ScoreChart } from "./ScoreChart.tsx";

interface Finisher extends Placing {
  seat: number;
  shownAs: string;
  face: Face;
  titles: Title[];
}

/** Somebody who took a seat after its last deal has not earned its titles. */
function titlesOf(card: ResultCard | undefined, { name, bot }: Placing, seat: number): Title[] {
  const player = card?.players[seat];
  return player?.name === name && player.bot === bot ? card!.rows.find(({ place }) => place === seat)!.titles : [];
}

function Leaders({ order, awaited }: { order: Finisher[]; awaited: boolean }) {
  const [{ score }] = order, winners = order.filter(({ titles }) => titles.includes("big_winner"));
  const leaders = winners.length ? winners : order.filter((each) => each.score === score);
  return (
    <Lintel>
      {score > 0 && (
        <span class="champion">
          <Portrait face={leaders[0].face} lit />
          {winners.length > 0 && (
            <svg viewBox="0 0 40 28" aria-hidden="true">
              <Crown />
            </svg>
          )}
        </span>
      )}
      <div class="grow">
        <h2 class="brush">{awaited ? "\u00a0" : headline(score, winners.length > 0)}</h2>
        <p class="one-line">
          {score ? leaders.map(({ shownAs }) => shownAs).join(t("、", ", ")) : t("不输不赢", "Nobody lost")}
        </p>
      </div>
    </Lintel>
  );
}

function Who({ who, isMe, showEvening }: { who: Finisher; isMe: boolean; showEvening: boolean }) {
  return (
    <>
      <Portrait face={who.face} />
      <span class="grow">
        <span class="row finisher">
          <bdi class="column-name">{who.shownAs}</bdi>
          {isMe && who.name && <span class="badge">{t("我", "you")}</span>}
          {isNeighbour(who.bot) && <span class="badge">{botTag(who.bot)}</span>}
        </span>
        <span class="row wrap note">
          {who.titles.map((title) => <span key={title} class={`badge red ${title}`}>{titleName(title)}</span>)}
          {who.inherited !== 0 && <span>{inheritedNote(who.inherited)}</span>}
          {showEvening && <span>{t("今天一共", "Evening")} {signed(who.evening)}</span>}
        </span>
      </span>
    </>
  );
}

function Ranking({ standings, names, me }: { standings: Standings; names: string[]; me: number | null }) {
  const { seats, left, results } = standings, match = results.length ? standings.match : null;
  const { answer: card, refusal } = useApi("match_card", match ? { match_id: match } : null);
  const faces = facesOf(seats),
    showEvening = seats.some(({ score, inherited, evening }) => evening !== score - inherited);
  const order = seats
    .map((each, seat) => ({
      ...each,
      seat,
      shownAs: names[seat],
      face: faces[seat],
      titles: titlesOf(card, each, seat),
    }))
    .sort((a, b) => b.score - a.score);
  const rows = order.map((each) => {
    const rank = 1 + seats.filter((other) => other.score > each.score).length;
    return (
      <li key={each.seat} class={rank === 1 && each.score > 0 ? "row first" : "row"} data-seat={each.seat}>
        {order[0].score > 0 && <span class="rank">{rank}</span>}
        <Who who={each} isMe={each.seat === me} showEvening={showEvening} />
        {match && <Points value={each.score} />}
      </li>
    );
  });
  return (
    <section class="card paper ranking">
      {match ? <Leaders order={order} awaited={!card && !refusal} /> : (
        <Lintel sombre>
          <p class="unranked">{t("一局都没打完，不排名次", "No deal was finished, so nobody is ranked")}</p>
        </Lintel>
      )}
      {match ? <ol>{rows}</ol> : <ul>{rows}</ul>}
      {left.length > 0 && (
        <p class="note left-early">
          {t("中途下桌：", "Left early: ")}
          {left.map(({ name, score }) => `${called(name)} ${signed(score)}`).join(t("，", ", "))}
        </p>
      )}
    </section>
  );
}

/** A match as it ended, for the reader who finished it in seat `me`. */
export function MatchResult({ standings, me }: { standings: Standings; me: number | null }) {
  const { results, match } = standings;
  const names = playerNames(standings.seats, me);
  const ranking = <Ranking standings={standings} names={names} me={me} />;
  if (!match || !results.length) return <div class="match-unplayed">{ranking}</div>;
  return (
    <div class="columns match-result">
      {ranking}
      <ResultCardButton of={{ match, me }} />
      <section class="card match-chart">
        <ScoreChart results={results.map((each) => each.points)} names={names} />
      </section>
      <section class="card paper match-deals stack">
        <DealRows
          names={names}
          deals={results.map(({ id, points }) => ({ points, href: `/replay/${id}?seat=${me ?? 0}` }))}
        />
        <RecordLink match={match} />
      </section>
    </div>
  );
}
