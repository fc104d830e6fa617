import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { isNeighbour } from "core/faces.ts";
import { t } from "core/text/language.ts";
import { botTag } from "core/text/players.ts";
import { shortage } from "core/text/words.ts";
import { Person } from "parts/people/Person.tsx";
import { Points } from "parts/ui/Points.tsx";
import type { Table } from "../context.ts";
import { awaitedSeats } from "../invitation.ts";
import { openPanel } from "../panels.tsx";
import { arrivalNews, useArrivals } from "./arrivals.ts";
import { OwnSeatSheet, SeatSheet } from "./SeatSheets.tsx";

/** Where each seat lies, by the number of players. Play goes round anticlockwise. */
const SIDES: Record<number, string[]> = {
  2: ["near", "far"],
  3: ["near", "right", "left"],
  4: ["near", "right", "far", "left"],
};

function Occupant({ table: { room, you, names, faces, isHost }, index }: { table: Table; index: number }) {
  const seat = room.seats[index], own = index === you.seat;
  if (!seat.person && !seat.bot) {
    return (
      <Person face={null} name={t("空位", "Empty")}>
        <span class="lobby-tags">{isHost ? t("点这里安排", "Tap to fill") : t("坐这里", "Sit here")}</span>
      </Person>
    );
  }
  return (
    <Person face={faces[index]} name={names[index]} own={own}>
      <span class="lobby-tags">
        {/* With no name he is already called 我. */}
        {own && seat.name && <span>{t("我", "you")}</span>}
        {seat.host && <span>{t("房主", "host")}</span>}
        {seat.person && seat.online && !seat.host && !own && <span>{t("已到", "here")}</span>}
        {seat.bot && <span>{!isNeighbour(seat.bot) && t("电脑 · ", "bot · ")}{botTag(seat.bot)}</span>}
        {seat.person && !seat.online && (
          <span class="warning">{seat.expected ? t("还没来", "not here") : t("离线", "offline")}</span>
        )}
        {seat.carried !== 0 && <Points value={seat.carried} />}
      </span>
    </Person>
  );
}

function Middle({ room, solo, arrivals }: Pick<Table, "room"> & { solo: boolean; arrivals: string[] }) {
  if (solo) return <p class="lobby-middle">{t("点电脑，换水平", "Tap a bot to set its level")}</p>;
  const wanted = awaitedSeats(room).length, [who, what] = arrivalNews(arrivals);
  return (
    <p class="lobby-middle" role="status">
      <b class="brush">{shortage(room.seats.length, wanted)}</b>
      {arrivals.length
        ? (
          <span class="lobby-arrival">
            <bdi class="one-line">{who}</bdi> <span>{what}</span>
          </span>
        )
        : wanted > 0 && t("人齐了就开打", "to fill the table")}
    </p>
  );
}

/** The table, with `children` along its near edge. */
export function LobbySeats({ table, solo, children }: { table: Table; solo: boolean; children: ComponentChildren }) {
  const { room, you, line, isHost } = table;
  const [opened, setOpened] = useState<number | "own" | null>(null);
  const close = () => setOpened(null), arrivals = useArrivals(table);

  async function sit(index: number) {
    close();
    const name = you.seat === null ? nickname.value : room.seats[you.seat].name || table.names[you.seat];
    const seated = name && await line.tell({ type: "sit", name, seat: index });
    // The sheet takes another name, if his is missing or taken.
    if (!seated && you.seat === null) openPanel.value = "seat";
  }

  function actionAt(index: number) {
    const seat = room.seats[index];
    if (index === you.seat) return () => setOpened("own");
    return isHost || seat.bot || seat.person ? () => setOpened(index) : () => sit(index);
  }

  return (
    <section class="lobby-seats rimmed">
      <Middle room={room} solo={solo} arrivals={arrivals} />
      {SIDES[room.seats.length].map((side, index) => {
        return (
          <div
            key={index}
            class={index === you.seat ? "lobby-seat own" : "lobby-seat"}
            data-side={side}
            data-arrived={arrivals.includes(table.names[index]) || undefined}
            role="group"
            aria-label={t(`${index + 1} 号位`, `Seat ${index + 1}`)}
          >
            <button type="button" onClick={actionAt(index)}>
              <Occupant table={table} index={index} />
            </button>
          </div>
        );
      })}
      {children}
      {opened === "own" && you.seat !== null && <OwnSeatSheet table={table} index={you.seat} onClose={close} />}
      {typeof opened === "number" && room.seats[opened] && (
        <SeatSheet
          table={table}
          index={opened}
          onSit={() => sit(opened)}
          onClose={close}
        />
      )}
    </section>
  );
}
