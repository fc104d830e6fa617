import type { Standings, StopAttempt } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { t } from "core/text/language.ts";
import { MatchResult } from "parts/settlement/MatchResult.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { Page } from "parts/ui/Page.tsx";
import { AttemptCard, useAttempt } from "../AtAStop.tsx";
import { goOut } from "../circle.ts";
import type { Table } from "../context.ts";
import { CornerButtons } from "../panels.tsx";
import { TalkButton } from "../talk/TalkButton.tsx";
import { ReadyButton } from "./ReadyButton.tsx";

/** A stop that is cleared leads on, and one that is not leads to the review. */
function AfterAttempt({ table, attempt }: { table: Table; attempt?: StopAttempt }) {
  if (!attempt) return <ReadyButton table={table} label={t("再来一场", "Again")} />;
  const { met: [cleared], costliest: deal } = attempt;
  return cleared ? <a class="button primary go-on" href={addressOf("/road")}>{t("接着闯", "On with the road")}</a> : (
    <>
      {deal && <a class="button" href={addressOf(`/replay/${deal.id}?seat=${deal.seat}`)}>{t("复盘", "Review")}</a>}
      <ReadyButton table={table} label={t("再试一次", "Try again")} />
    </>
  );
}

export function FinalStandings(
  { table, standings, onLobby }: { table: Table; standings: Standings; onLobby: () => void },
) {
  const { room, you, line } = table;
  const reopened = room.phase === "lobby";
  const armed = useArmed(reopened);
  const attempt = useAttempt(table);
  const reopen = () => {
    onLobby();
    line.tell({ type: "reopen" });
  };
  return (
    <Page
      wide
      footOnTop
      footEnd={<TalkButton table={table} />}
      title={t("总成绩", "Standings")}
      onBack={() => goOut(table.room)}
      corner={<CornerButtons table={table} />}
      foot={reopened
        ? (
          <>
            <span class="note" role="status">{t("房主在换人、改规矩", "The host is setting up the next match")}</span>
            <Button class="primary" disabled={!armed} onClick={onLobby}>{t("去看看", "Lobby")}</Button>
          </>
        )
        : room.stop && you.seat !== null
        ? <AfterAttempt table={table} attempt={attempt} />
        : (
          <>
            {table.isHost && <Button onClick={reopen}>{t("换人改规矩", "To the lobby")}</Button>}
            <ReadyButton table={table} label={t("再来一场", "Again")} />
          </>
        )}
    >
      {attempt && <AttemptCard table={table} attempt={attempt} />}
      <MatchResult standings={standings} me={you.finished_in} />
    </Page>
  );
}
