import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { nickname } from "core/connection/identity.ts";
import type { Settings } from "core/generated/messages.ts";
import { botLevel, tableSettings } from "core/settings.ts";
import { t } from "core/text/language.ts";
import { dealCount } from "core/text/words.ts";
import { seatWish } from "parts/circle/seat_wish.ts";
import { HouseRulesEditor } from "parts/house_rules/Editor.tsx";
import { RuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { ClockField, clockName, DealsField, PlayersField } from "parts/house_rules/SettingFields.tsx";
import { NameSheet } from "parts/people/NameForm.tsx";
import { MatchResult } from "parts/settlement/MatchResult.tsx";
import { Switch } from "parts/ui/Choice.tsx";
import { Button } from "parts/ui/controls.tsx";
import { useArmed } from "parts/ui/hooks.ts";
import { Page } from "parts/ui/Page.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { ChatStrip } from "../ChatSheet.tsx";
import { goOut } from "../circle.ts";
import { pauseNews, type Table } from "../context.ts";
import { CornerButtons, SeatButton } from "../panels.tsx";
import { takenPortraits } from "../portraits.ts";
import { TableInvitation } from "../TableInvitation.tsx";
import { LobbySeats } from "./LobbySeats.tsx";

function HostSettings({ table: { room, line, withFriends }, solo }: { table: Table; solo: boolean }) {
  const [editing, setEditing] = useState(false);
  // Quick taps build on each other, and not on a snapshot that has yet to catch up.
  const [unconfirmed, setUnconfirmed] = useState<Settings | null>(null);
  const settings = unconfirmed ?? room.settings;

  async function change(part: Partial<Settings>) {
    const changed = { ...settings, ...part };
    setUnconfirmed(changed);
    if (await line.tell({ type: "configure", settings: changed })) tableSettings.value = changed;
    setUnconfirmed((latest) => latest === changed ? null : latest);
  }

  return (
    <>
      <div class="row">
        <h2 class="grow">{t("本桌规矩", "House rules")}</h2>
        <Button class="small" onClick={() => setEditing(true)}>{t("改规矩", "Change rules")}</Button>
      </div>
      <PlayersField rules={settings.rules} onChange={(rules) => change({ rules })} />
      <DealsField value={settings.deals} onChange={(deals) => change({ deals })} />
      {!solo && (
        <>
          <ClockField value={settings.clock} onChange={(clock) => change({ clock })} />
          <Switch label={t("允许提示", "Allow hints")} value={settings.hints} onChange={(hints) => change({ hints })} />
        </>
      )}
      {!withFriends && !solo && (
        <p class="note">
          {t("只有你和电脑时，不限时，也能看提示。", "Against bots alone there is no clock, and hints are on.")}
        </p>
      )}
      {editing && (
        <Sheet title={t("本桌规矩", "House rules")} onClose={() => setEditing(false)}>
          <HouseRulesEditor rules={settings.rules} onChange={(rules) => change({ rules })} />
        </Sheet>
      )}
    </>
  );
}

function GuestSettings({ settings: { deals, clock, hints } }: { settings: Settings }) {
  const hinting = hints ? t("可看提示", "hints allowed") : t("不看提示", "no hints");
  return (
    <>
      <h2>{t("本桌规矩", "House rules")}</h2>
      <p>{[dealCount(deals), clockName(clock), hinting].join(" · ")}</p>
    </>
  );
}

function StartButton({ table: { room, line } }: { table: Table }) {
  const armed = useArmed();
  const empty = room.seats.flatMap((seat, index) => seat.person || seat.bot ? [] : [index]);

  function start() {
    for (const seat of empty) line.tell({ type: "arrange", seat, bot: botLevel.value });
    line.tell({ type: "start" });
  }

  return (
    <Button class="primary start" disabled={!armed} onClick={start}>
      {empty.length ? t("开始（空位由电脑补上）", "Start (bots fill empty seats)") : t("开始", "Start")}
    </Button>
  );
}

/** Between two matches of one person against bots. */
function isSolo({ room, line, isHost, withFriends }: Table): boolean {
  const people = room.standings?.seats.filter(({ bot }) => !bot).length;
  return line.place === "phone" || (isHost && !withFriends && !room.circle && people === 1);
}

export function Lobby({ table }: { table: Table }) {
  const { room, you, line } = table;
  // Opening an invitation is asking for a seat. Watching an earlier match was not.
  const invited = room.serial === 0 && you.seat === null && you.lost_seat === null && !you.removed && !you.silenced &&
    room.seats.some((seat) => !seat.person) && seatWish.peek()?.table !== line.id;
  const [recalling, setRecalling] = useState(false);
  const [inviting, setInviting] = useState(false), solo = isSolo(table) && !inviting;
  const lastMatch = t("上一场成绩", "Last match's standings");
  const host = room.seats.find((seat) => seat.host);
  const [naming, setNaming] = useState(invited && !nickname.value);
  const sit = (name: string) => line.tell({ type: "sit", name, seat: null });
  useEffect(() => {
    if (invited && nickname.value) sit(nickname.value).then((seated) => setNaming(!seated));
  }, []);

  return (
    <Page
      wide
      footOnTop
      title={solo
        ? t("换人改规矩", "The next match")
        : room.seats.every((seat) => seat.person || seat.bot)
        ? t("人齐了", "All seated")
        : t("等朋友上桌", "Waiting for friends")}
      onBack={() => goOut(table.room)}
      corner={<CornerButtons table={table} />}
      foot={you.newcomer && room.waiting_for.length
        ? <p role="status">{pauseNews(table)}</p>
        : table.isHost
        ? <StartButton table={table} />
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
      <ChatStrip table={table} />
      <div class="columns lobby-columns">
        <LobbySeats table={table} solo={solo} />
        <div class="stack lobby-side">
          {!solo && (
            <section class="card paper lobby-invitation">
              <TableInvitation table={table}>
                <h2>{t("请朋友扫码上桌", "Invite your friends")}</h2>
              </TableInvitation>
            </section>
          )}
          <section class="card stack lobby-settings">
            {table.isHost ? <HostSettings table={table} solo={solo} /> : <GuestSettings settings={room.settings} />}
            <RuleDifferences rules={room.settings.rules} detailed />
          </section>
          {solo && line.place === "host" && (
            <Button onClick={() => setInviting(true)}>
              {t("邀请朋友", "Invite")}
            </Button>
          )}
        </div>
      </div>
      {room.standings && <Button onClick={() => setRecalling(true)}>{lastMatch}</Button>}
      {recalling && room.standings && (
        <Sheet title={lastMatch} onClose={() => setRecalling(false)}>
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
