import { nickname } from "../../../core/connection/identity.ts";
import { botLevel } from "../../../core/settings.ts";
import { say, t } from "../../../core/text/language.ts";
import { levelOptions, LEVELS } from "../../../core/text/players.ts";
import { Choice } from "../../../parts/ui/Choice.tsx";
import { confirm } from "../../../parts/ui/confirm.tsx";
import { IconButton } from "../../../parts/ui/Icon.tsx";
import { Points } from "../../../parts/ui/Points.tsx";
import type { Table } from "../context.ts";
import { openPanel } from "../panels.tsx";

function LobbySeat({ table, index }: { table: Table; index: number }) {
  const { room, you, line, isHost } = table;
  const seat = room.seats[index];
  const name = table.names[index];
  const arrange = (bot: typeof seat.bot) => line.tell({ type: "arrange", seat: index, bot });

  async function sit() {
    const given = you.seat === null ? nickname.value : name;
    const seated = given && await line.tell({ type: "sit", name: given, seat: index });
    // The sheet takes another name, if his is missing or taken.
    if (!seated && you.seat === null) openPanel.value = "seat";
  }

  async function remove() {
    if (seat.bot || await confirm({ title: t(`请 ${name} 离开座位？`, `Remove ${name}?`), yes: t("请离", "Remove") })) {
      arrange(null);
    }
  }

  return (
    <li
      class={index === you.seat ? "lobby-seat own" : "lobby-seat"}
      aria-label={t(`${index + 1} 号位`, `Seat ${index + 1}`)}
    >
      <span class={seat.person || seat.bot ? "seat-number taken" : "seat-number"}>{index + 1}</span>
      {seat.bot && isHost
        ? (
          <div class="grow">
            <Choice
              label={t("电脑的水平", "The bot's level")}
              value={seat.bot}
              options={levelOptions()}
              onChange={arrange}
            />
          </div>
        )
        : (
          <span class="grow row wrap">
            {seat.person || seat.bot
              ? <bdi class="one-line">{name}</bdi>
              : <span class="note">{t("空位", "Empty")}</span>}
            {index === you.seat && <span class="badge">{t("我", "you")}</span>}
            {seat.host && <span class="badge red">{t("房主", "host")}</span>}
            {seat.bot && <span class="badge">{t("电脑", "bot")} · {say(LEVELS[seat.bot])}</span>}
            {seat.person && !seat.online && <span class="badge">{t("离线", "offline")}</span>}
            {seat.carried !== 0 && <Points value={seat.carried} />}
          </span>
        )}
      {!seat.person && !(seat.bot && isHost) && (
        <button type="button" class="button small" onClick={sit}>{t("坐这里", "Sit here")}</button>
      )}
      {isHost && !seat.person && !seat.bot && (
        <button
          type="button"
          class="button small"
          onClick={() => arrange(botLevel.value)}
        >
          {t("加电脑", "Add bot")}
        </button>
      )}
      {isHost && index !== you.seat && (seat.person || seat.bot) && (
        <IconButton name="close" label={t(`移走 ${name}`, `Remove ${name}`)} onClick={remove} />
      )}
    </li>
  );
}

export function LobbySeats({ table }: { table: Table }) {
  return (
    <ol class="card lobby-seats">
      {table.room.seats.map((_, index) => <LobbySeat key={index} table={table} index={index} />)}
    </ol>
  );
}
