import { useEffect } from "preact/hooks";
import type { Settlement } from "core/generated/messages.ts";
import { addressOf } from "core/router.ts";
import { large } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { dealOf } from "core/text/words.ts";
import { SettlementView } from "parts/settlement/SettlementView.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { GoalReminder } from "../AtAStop.tsx";
import { goOut } from "../circle.ts";
import { pauseNews, type Table } from "../context.ts";
import { CornerButtons, TakeBackButton } from "../panels.tsx";
import { VoteNews } from "../Questions.tsx";
import { TalkButton } from "../talk/TalkButton.tsx";
import { ShuffleAlarm, ShuffleMark } from "../shuffle/ShuffleCheck.tsx";
import { useTip } from "../tips.ts";
import { ReadyButton } from "./ReadyButton.tsx";

function useEnterToGoOn() {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.key === "Enter" && !event.repeat && event.target === document.body) {
        document.querySelector<HTMLElement>(".go-on")?.click();
      }
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export function SettlementScreen(
  { table, settlement, onStandings }: { table: Table; settlement: Settlement; onStandings: () => void },
) {
  const { room, you } = table;
  const { rules } = room.settings;
  const armed = useArmed();
  // In large type a tip would push the others' scores out of sight.
  const tip = useTip(large.value || room.stop ? [] : table.settlement_tips, room.serial);
  // A latecomer may have taken the seat of a bot that played the deal.
  const me = you.seat !== null && !settlement.players[you.seat].bot ? you.seat : null;
  const replay = `/replay/${room.results[room.results.length - 1].id}?seat=${you.seat ?? 0}`;
  // A guest's phone keeps only the deals that he played.
  const hasReplay = me !== null || table.line.place !== "guest";
  useEnterToGoOn();
  return (
    <SettlementView
      settlement={settlement}
      me={me}
      deal={dealOf(room.results.length, room.settings.deals)}
      rules={rules}
      totals={room.seats.map((seat) => seat.score)}
      onBack={() => goOut(table.room)}
      corner={<CornerButtons table={table} />}
      mark={<ShuffleMark table={table} />}
      foot={
        <>
          {hasReplay && (
            <a class={armed ? "button" : "button unarmed"} href={addressOf(replay)}>{t("复盘", "Review")}</a>
          )}
          {room.phase === "over"
            ? (
              <Button class="primary go-on" disabled={!armed} onClick={onStandings}>
                {t("看总成绩", "Standings")}
              </Button>
            )
            : <ReadyButton table={table} label={t("下一局", "Next deal")} />}
          <TalkButton table={table} />
        </>
      }
    >
      <ShuffleAlarm table={table} />
      {room.vote && (
        <p class="chat-strip" role="status">
          <VoteNews table={table} vote={room.vote} />
        </p>
      )}
      {you.seat === null && room.waiting_for.length > 0 && <p class="chat-strip" role="status">{pauseNews(table)}</p>}
      <TakeBackButton table={table} />
      {room.stop && <GoalReminder table={table} />}
      {tip && <p class="settlement-tip">{tip}</p>}
    </SettlementView>
  );
}
