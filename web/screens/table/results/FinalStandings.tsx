import type { Standings } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { MatchResult } from "parts/settlement/MatchResult.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { Page } from "parts/ui/Page.tsx";
import { goOut } from "../circle.ts";
import type { Table } from "../context.ts";
import { CornerButtons } from "../panels.tsx";
import { TalkButton } from "../talk/TalkButton.tsx";
import { ReadyButton } from "./ReadyButton.tsx";

export function FinalStandings(
  { table, standings, onLobby }: { table: Table; standings: Standings; onLobby: () => void },
) {
  const { room, you, line } = table;
  const reopened = room.phase === "lobby";
  const armed = useArmed(reopened);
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
        : (
          <>
            {table.isHost && <Button onClick={reopen}>{t("换人改规矩", "To the lobby")}</Button>}
            <ReadyButton table={table} label={t("再来一场", "Again")} />
          </>
        )}
    >
      <MatchResult standings={standings} me={you.finished_in} />
    </Page>
  );
}
