import { useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { t } from "core/text/language.ts";
import { signed } from "core/text/words.ts";
import { NameInput } from "parts/people/NameForm.tsx";
import { Portrait, PortraitPicker } from "parts/people/Portrait.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import type { Table } from "./context.ts";
import { isLastDeal } from "./invitation.ts";
import { closePanel } from "./panels.tsx";
import { takenPortraits } from "./portraits.ts";

/** A watcher picks a bot's seat, or asks the others for their own seat back. */
export function TakeSeat({ table }: { table: Table }) {
  const { room, you, line, names, faces } = table;
  const [name, setName] = useState(nickname.value);

  const promised = (seat: number) =>
    seat !== you.lost_seat &&
    room.requests.some((each) => each.seat === seat && !each.needs_consent && each.id !== you.request);

  async function sit(seat: number) {
    const given = name.trim() || room.seats[seat].name;
    if (!await line.tell({ type: "sit", name: given, seat })) return;
    nickname.value = given;
    closePanel();
  }

  return (
    <Sheet title={t("上桌", "Take a seat")} onClose={closePanel}>
      <PortraitPicker taken={takenPortraits(table)} />
      <NameInput value={name} onInput={setName} />
      {room.seats.map((seat, index) => (
        <div key={index} class="row">
          {(seat.person || seat.bot) && <Portrait face={faces[index]} />}
          <span class="grow">
            <bdi>{seat.person || seat.bot ? names[index] : t("空位", "Empty")}</bdi>{" "}
            <span class="note">
              {seat.bot ? t("电脑", "bot") : seat.person && !seat.online && t("离线", "offline")}
              {seat.bot && seat.score !== 0 && !isLastDeal(room) &&
                t(`，接着 ${signed(seat.score)} 分打`, `; you take over its ${signed(seat.score)}`)}
            </span>
          </span>
          {room.held && seat.host ? <span class="note">{t("房主", "host")}</span> : (
            <Button
              class={seat.person ? "small" : "small primary"}
              disabled={promised(index)}
              onClick={() => sit(index)}
            >
              {promised(index)
                ? t("有人等着", "Promised")
                : seat.person
                ? t("这是我的座位", "This is my seat")
                : t("坐这里", "Sit here")}
            </Button>
          )}
        </div>
      ))}
      <p class="note">
        {isLastDeal(room)
          ? t(
            "这是最后一局，电脑的座位要到下一场才能接手。",
            "This is the last deal, so a bot's seat is yours only for the next match. ",
          )
          : t("电脑的座位，两局之间就能接手。", "A bot's seat is yours between deals. ")}
        {t(
          "换了手机想回自己的座位，要桌上其他人同意。",
          "To get your own seat back on a new phone, the others must agree.",
        )}
      </p>
      {you.request && (
        <Button onClick={() => line.tell({ type: "leave" }).then(closePanel)}>
          {t("不上桌了，继续旁观", "Keep watching instead")}
        </Button>
      )}
    </Sheet>
  );
}
