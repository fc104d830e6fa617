import type { Level } from "core/generated/messages.ts";
import { botLevel } from "core/settings.ts";
import { isNeighbour } from "core/faces.ts";
import { t } from "core/text/language.ts";
import { levelOptions } from "core/text/players.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { Field } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "../context.ts";
import { expel } from "../expel.ts";
import { takenPortraits } from "../portraits.ts";
import { PersonActions, sitterAt } from "../talk/PersonSheet.tsx";

interface Props {
  table: Table;
  index: number;
  onClose: () => void;
}

export function OwnSeatSheet({ table, index, onClose }: Props) {
  const { room, line } = table;
  return (
    <NameSheet
      optional
      action={t("保存", "Save")}
      taken={takenPortraits(table)}
      worn={room.seats[index].portrait}
      onPick={(portrait) => line.tell({ type: "portrait", portrait })}
      onName={(name) => line.tell({ type: "rename", name })}
      onClose={onClose}
    />
  );
}

/** What can be done with a seat that is not one's own. It follows the seat, which somebody may take meanwhile. */
export function SeatSheet(
  { table, index, onSit, onClose }: Props & { onSit: () => void },
) {
  const { room, line, names, isHost } = table;
  const seat = room.seats[index], empty = !seat.person && !seat.bot;
  const armed = useArmed(`${seat.person} ${empty}`);
  const arrange = (bot: Level | null) => line.tell({ type: "arrange", seat: index, bot });
  const button = (label: string, action: () => void, kind?: string) => (
    <Button class={kind} disabled={!armed} onClick={action}>{label}</Button>
  );
  const fill = (bot: Level | null) => () => {
    arrange(bot);
    onClose();
  };
  return (
    <Sheet title={empty ? t("空位", "Empty seat") : names[index]} onClose={onClose}>
      {seat.person && <PersonActions table={table} who={sitterAt(table, index)} onToss={onClose} />}
      {isHost && seat.bot && (
        <Field
          label={t("电脑的水平", "The bot's level")}
          value={isNeighbour(seat.bot) ? null : seat.bot}
          options={levelOptions()}
          onChange={arrange}
        />
      )}
      {isHost && empty && button(t("加电脑", "Add bot"), fill(botLevel.value), "primary")}
      {!seat.person && button(t("坐这里", "Sit here"), onSit)}
      {isHost && seat.bot && button(t("移走电脑", "Remove the bot"), fill(null))}
      {isHost && seat.person && button(t(`请 ${names[index]} 离开座位`, `Remove ${names[index]}`), fill(null))}
      {line.place === "holder" && seat.person && button(t("请出这一桌，不让再来", "Remove for good"), () => {
        onClose();
        expel(table, index);
      })}
    </Sheet>
  );
}
