import { botLevel } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";
import { expel } from "./expel.ts";
import { openPanel } from "./panels.tsx";

/** The holder's list of his seated guests. */
export function PlayersSheet({ table, onClose }: { table: Table; onClose: () => void }) {
  const { room, names, line } = table;
  const standIn = (seat: number) => line.tell({ type: "arrange", seat, bot: botLevel.value });
  return (
    <Sheet title={t("桌上的人", "Players")} onClose={onClose}>
      <ul class="stack watchers">
        {room.seats.map(({ person, host, online, expected }, seat) =>
          person && !host && (
            <li key={seat} class="row watcher">
              <span class="grow">
                <bdi class="one-line">{names[seat]}</bdi>
                <bdi class="note one-line">
                  {expected ? t("还没来", "not here yet") : !online && t("离线", "offline")}
                </bdi>
              </span>
              {expected && (
                <Button class="small primary" onClick={() => standIn(seat)}>{t("换电脑", "Use a bot")}</Button>
              )}
              <Button class="small" onClick={() => expel(table, seat)}>{t("请出", "Remove")}</Button>
            </li>
          )
        )}
      </ul>
      {table.you.watchers.length > 0 && (
        <Button onClick={() => openPanel.value = "watchers"}>{t("旁观的人", "Watchers")}</Button>
      )}
      <p class="note">
        {room.seats.some((seat) => seat.expected) &&
          t("换成电脑的人，来了还能再上桌。", "Whoever a bot replaces can sit down again later. ")}
        {t("请出的人再也进不了这一桌。", "The removed cannot open this table again.")}
      </p>
    </Sheet>
  );
}
