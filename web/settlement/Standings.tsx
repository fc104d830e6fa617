import "./standings.css";
import { DealRows, RecordLink } from "../history/DealRows.tsx";
import { navigate } from "../router.ts";
import { ChatStrip } from "../table/Chat.tsx";
import type { Table } from "../table/context.ts";
import { CornerButtons } from "../table/panels.tsx";
import { t } from "../text/language.ts";
import { signed } from "../text/words.ts";
import { Page } from "../ui/Page.tsx";
import { Points } from "../ui/Points.tsx";
import { ReadyButton } from "./ReadyButton.tsx";
import { ScoreChart } from "./ScoreChart.tsx";

function Ranking({ table: { room: { seats }, names, you } }: { table: Table }) {
  const evening = seats.some((seat) => seat.carried !== 0);
  const order = seats.map((_, index) => index).sort((a, b) => seats[b].score - seats[a].score);
  return (
    <ol class="card ranking">
      {order.map((index) => {
        const { score, carried } = seats[index];
        const rank = 1 + seats.filter((other) => other.score > score).length;
        return (
          <li key={index} class={`row rank-${rank}`} data-seat={index}>
            <span class="medal">{rank}</span>
            <bdi class="one-line">{names[index]}</bdi>
            {index === you.seat && seats[index].name && <span class="badge">{t("我", "you")}</span>}
            <span class="grow" />
            {evening && <span class="note evening">{t("累计", "Evening")} {signed(carried + score)}</span>}
            <Points value={score} />
          </li>
        );
      })}
    </ol>
  );
}

export function Standings({ table }: { table: Table }) {
  const { room, you, names, line } = table;
  return (
    <Page
      wide
      footOnTop
      title={<span class="headline">{t("总成绩", "Standings")}</span>}
      onBack={() => navigate("/")}
      corner={<CornerButtons table={table} />}
      foot={
        <>
          {table.isHost && (
            <button type="button" class="button" onClick={() => line.tell({ type: "reopen" })}>
              {t("换人改规矩", "To the lobby")}
            </button>
          )}
          <ReadyButton table={table} label={t("再来一场", "Again")} />
        </>
      }
    >
      <ChatStrip table={table} />
      <div class="columns">
        <Ranking table={table} />
        {room.results.length > 0 && (
          <section class="card">
            <ScoreChart results={room.results.map((each) => each.points)} names={names} />
          </section>
        )}
      </div>
      {room.results.length > 0 && (
        <section class="card match-deals">
          <DealRows
            names={names}
            deals={room.results.map(({ id, points }) => ({ points, href: `/replay/${id}?seat=${you.seat ?? 0}` }))}
          />
          <RecordLink match={room.match!} />
        </section>
      )}
    </Page>
  );
}
