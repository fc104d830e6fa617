import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { awaitedName, pauseNews, type Table } from "../context.ts";
import { MoveOnButton, SeatButton } from "../panels.tsx";

/** The table goes on when everyone has pressed it. */
export function ReadyButton({ table, label }: { table: Table; label: string }) {
  const { room, you, line } = table;
  const armed = useArmed();
  if (you.seat === null) return <SeatButton table={table} />;
  if (room.waiting_for.length) return <p role="status">{pauseNews(table)}</p>;
  if (room.seats[you.seat].ready) {
    const awaited = room.seats.map(({ person, ready, away }) => person && !ready && (you.newcomer || !away));
    const slow = awaited.flatMap((waited, seat) => waited ? [awaitedName(table, seat)] : []).join(t("、", ", "));
    return (
      <>
        <p role="status">{slow && t(`等 ${slow}…`, `Waiting for ${slow}…`)}</p>
        <MoveOnButton table={table} />
      </>
    );
  }
  const phase = room.phase === "over" ? "over" : "settled";
  const ready = () => line.tell({ type: "ready", serial: room.serial, phase });
  return <Button class="primary go-on" disabled={!armed} request={ready}>{label}</Button>;
}
