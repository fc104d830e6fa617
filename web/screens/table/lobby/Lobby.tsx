import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import { botLevel } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { seatWish } from "parts/circle/seat_wish.ts";
import { NameSheet } from "parts/people/NameForm.tsx";
import { MatchResult } from "parts/settlement/MatchResult.tsx";
import { confirm } from "parts/ui/confirm.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { IconButton } from "parts/ui/Icon.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { goOut } from "../circle.ts";
import { pauseNews, type Table } from "../context.ts";
import { EveningsSheet } from "../Evenings.tsx";
import { awaitedSeats, emptySeats, tableCode } from "../invitation.ts";
import { CornerButtons, SeatButton } from "../panels.tsx";
import { takenPortraits } from "../portraits.ts";
import { TalkButton } from "../talk/TalkButton.tsx";
import { aboutThisTable, HeldTableHelp } from "./HeldTableHelp.tsx";
import { LobbyInvitation } from "./LobbyInvitation.tsx";
import { LobbyRules } from "./LobbyRules.tsx";
import { LobbySeats } from "./LobbySeats.tsx";

/** Gold once nobody is missing. Until then, inviting is the thing to do. */
function StartButton({ table: { room, line }, solo }: { table: Table; solo: boolean }) {
  const armed = useArmed();
  const empty = emptySeats(room), awaited = awaitedSeats(room);

  function start() {
    for (const seat of empty) line.tell({ type: "arrange", seat, bot: botLevel.value });
    line.tell({ type: "start" });
  }

  return (
    <Button class={solo || !awaited.length ? "primary start" : "start"} disabled={!armed} onClick={start}>
      {awaited.length > empty.length
        ? t("开始（没来的由电脑补上）", "Start (bots play for the absent)")
        : empty.length
        ? t("开始（空位由电脑补上）", "Start (bots fill empty seats)")
        : t("开始", "Start")}
    </Button>
  );
}

/** A link lasts longer than WeChat's storage, so somebody who gives a seated guest's name is probably that guest. */
async function askForSeat({ room, line }: Table, name: string): Promise<boolean> {
  const seat = room.seats.findIndex((each) => room.held && each.person && !each.host && each.name === name);
  const isHis = seat >= 0 && await confirm({
    title: t(`桌上的“${name}”是你吗？`, `Are you the “${name}” at this table?`),
    detail: t(
      "是的话，桌上的人同意以后，你就坐回原来的座位。",
      "If so, you get your seat back once the others agree.",
    ),
    yes: t("这是我的座位", "This is my seat"),
  });
  return line.tell({ type: "sit", name, seat: isHis ? seat : null });
}

/** Between two matches of one person against bots. */
function isSolo({ room, line, isHost, withFriends }: Table): boolean {
  const people = room.standings?.seats.filter(({ bot }) => !bot).length;
  return line.place === "phone" || (line.place === "host" && isHost && !withFriends && !room.circle && people === 1);
}

export function Lobby({ table }: { table: Table }) {
  const { room, you, line } = table;
  // Opening an invitation is asking for a seat. Watching an earlier match of the evening was not.
  const invited = (room.serial === 0 || (room.held && !room.standings)) && you.seat === null &&
    you.lost_seat === null && !you.removed && !you.silenced &&
    room.seats.some((seat) => !seat.person) && seatWish.peek()?.table !== line.id;
  const [sheet, setSheet] = useState<"standings" | "evenings" | "help" | null>(null), close = () => setSheet(null);
  const [inviting, setInviting] = useState(false), solo = isSolo(table) && !inviting;
  const lastMatch = t("上一场成绩", "Last match's standings");
  const host = room.seats.find((seat) => seat.host), code = tableCode(table);
  const [naming, setNaming] = useState(invited && !nickname.value);
  const sit = (name: string) => askForSeat(table, name);
  useEffect(() => {
    if (invited && nickname.value) sit(nickname.value).then((seated) => setNaming(!seated));
  }, []);

  return (
    <Page
      wide
      footOnTop
      footEnd={<TalkButton table={table} />}
      title={solo ? t("换人改规矩", "The next match") : (
        <span class="brush lobby-title">
          {t(awaitedSeats(room).length ? "等人入座" : "准备开打", "Lobby")}
        </span>
      )}
      onBack={() => goOut(table.room)}
      corner={
        <>
          {code && !solo && (
            <p class="table-code">
              {t("房号", "Code")} <b>{code}</b>
            </p>
          )}
          {(line.place === "holder" || line.place === "guest") && (
            <IconButton
              name="help"
              label={aboutThisTable()}
              onClick={() => setSheet("help")}
            />
          )}
          <CornerButtons table={table} />
        </>
      }
      foot={you.newcomer && room.waiting_for.length
        ? <p role="status">{pauseNews(table)}</p>
        : table.isHost
        ? <StartButton table={table} solo={solo} />
        : you.seat === null
        ? (
          <>
            <span class="note">
              {you.removed ? t("房主请你离开了座位", "The host removed you") : t("你在旁观", "You are watching")}
            </span>
            <SeatButton table={table} />
          </>
        )
        : (
          <p role="status">
            {host?.online
              ? t("坐好了，等房主开始…", "You are seated. Waiting for the host…")
              : t("坐好了，等房主（已离线）…", "You are seated. Waiting for the host (offline)…")}
          </p>
        )}
    >
      <div class="lobby">
        <LobbySeats table={table} solo={solo}>
          <LobbyRules table={table} solo={solo} />
        </LobbySeats>
        <div class="stack lobby-side">
          {!solo && <LobbyInvitation table={table} />}
          {solo && line.place === "host" && (
            <Button onClick={() => setInviting(true)}>
              {t("邀请朋友", "Invite")}
            </Button>
          )}
          {(room.standings || room.evenings.length > 0) && (
            <div class="row">
              {room.standings && <Button class="small grow" onClick={() => setSheet("standings")}>{lastMatch}</Button>}
              {room.evenings.length > 0 && (
                <Button class="small grow" onClick={() => setSheet("evenings")}>
                  {t("往日战绩", "Earlier evenings")}
                </Button>
              )}
            </div>
          )}
        </div>
      </div>
      {sheet === "help" && <HeldTableHelp line={line} onClose={close} />}
      {sheet === "evenings" && <EveningsSheet table={table} onClose={close} />}
      {sheet === "standings" && room.standings && (
        <Sheet title={lastMatch} onClose={close}>
          <MatchResult standings={room.standings} me={you.finished_in} />
        </Sheet>
      )}
      {naming && (
        <NameSheet
          action={t("上桌", "Join")}
          taken={takenPortraits(table)}
          onName={sit}
          onClose={() => setNaming(false)}
        />
      )}
    </Page>
  );
}
