import "./table.css";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { api, atHostsTable, usePlace } from "core/connection/api.ts";
import { secret } from "core/connection/identity.ts";
import type { Line, Listener } from "core/connection/line.ts";
import { TableConnection, type TablePlace } from "core/connection/table.ts";
import { outdated } from "core/connection/version.ts";
import { useAllowUpdate, useHoldUpdate } from "core/offline/index.ts";
import { noteHistoryChanged } from "core/phone/history_changes.ts";
import { lastUnfinished } from "core/phone/unfinished.ts";
import { remembered } from "core/storage.ts";
import { t } from "core/text/language.ts";
import { dealOf } from "core/text/words.ts";
import { BareTable } from "parts/board/BareTable.tsx";
import { seating } from "parts/host/seating.ts";
import { Trouble } from "parts/offline/HostNotices.tsx";
import { useElapsed } from "parts/ui/hooks.ts";
import { DeadEnd } from "parts/ui/Page.tsx";
import { useWakeLock } from "parts/ui/useWakeLock.ts";
import { ApplicationSheet } from "./ApplicationSheet.tsx";
import { useKnockAnswered, useSeatWish } from "./calling.ts";
import { type Table, tableOf } from "./context.ts";
import { Lobby } from "./lobby/Lobby.tsx";
import { Menu } from "./Menu.tsx";
import { useNotices } from "./notices.ts";
import { Nudge } from "./Nudge.tsx";
import { openPanel } from "./panels.tsx";
import { LivePlay } from "./play/LivePlay.tsx";
import { Shuffling } from "./play/Shuffling.tsx";
import { useOwnPortrait } from "./portraits.ts";
import { Questions } from "./Questions.tsx";
import { Doorstep } from "./relayed/Doorstep.tsx";
import { useRelayedTable } from "./relayed/hooks.ts";
import { RelayTrouble } from "./relayed/RelayTrouble.tsx";
import { FinalStandings } from "./results/FinalStandings.tsx";
import { SettlementScreen } from "./results/SettlementScreen.tsx";
import { InvitationSheet } from "./TableInvitation.tsx";
import { useWitness } from "./shuffle/useWitness.ts";
import { TakeSeat } from "./TakeSeat.tsx";
import { Talk } from "./talk/Talk.tsx";
import { Voices } from "./Voices.tsx";
import { Watchers } from "./Watchers.tsx";

/** The last settlement that was left for the standings, so that a replay or a reload does not lead back to it. */
const readSettlement = remembered("readSettlement", "");

function PresentPhase({ table }: { table: Table }) {
  const { room, deal, you } = table;
  const played = useRef<Table | null>(null);
  useOwnPortrait(table);
  useSeatWish(table);
  useKnockAnswered(table);
  const [cheeredSerial, setCheeredSerial] = useState(0);
  const [leftSerial, setLeftSerial] = useState(0);
  // Whoever is still reading when the host reopens the lobby goes there in his own time.
  const ended = useRef<Table | null>(null);
  if (room.phase !== "lobby") {
    ended.current = room.phase === "over" && !(you.seat !== null && room.seats[you.seat].ready) ? table : null;
  } else if (!ended.current || leftSerial === room.serial) return <Lobby table={table} />;
  // A finished deal keeps the table for its moment, though it is already settled.
  if (room.phase === "playing") played.current = deal ? table : null;
  const last = played.current;
  const lingers = last?.deal?.finished && last.room.serial === room.serial && cheeredSerial !== room.serial;
  if (room.phase === "playing" || lingers) {
    const key = `${room.serial} ${last?.you.seat}`;
    return last?.deal
      ? <LivePlay key={key} table={last} deal={last.deal} onEnd={() => setCheeredSerial(room.serial)} />
      : (
        <Shuffling
          players={room.seats}
          near={you.seat ?? 0}
          heading={dealOf(room.results.length + 1, room.settings.deals)}
          news={t("大家正在切牌…", "Everybody cuts…")}
        />
      );
  }
  const settled = `${table.line.id} ${room.serial}`;
  const shown = ended.current ?? table;
  if (shown.settlement && readSettlement.value !== settled) {
    return (
      <SettlementScreen
        table={shown}
        settlement={shown.settlement}
        onStandings={() => readSettlement.value = settled}
      />
    );
  }
  return room.standings && (
    <FinalStandings
      table={table}
      standings={room.standings}
      onLobby={() => setLeftSerial(room.serial)}
    />
  );
}

function LineTrouble({ line }: { line: TableConnection }) {
  const connected = line.connected.value;
  const lasting = useElapsed(600, connected);
  const words = line.refusal.value?.sentence;
  if (line.place === "phone") return words ? <Trouble words={words} /> : null;
  if (!connected && lasting) return <Trouble words={words} />;
  return line.snapshot.value?.room.cannot_save
    ? <Trouble words={t("服务器存不了牌局，正在重试…", "The server cannot save. Trying again…")} />
    : null;
}

/** A match that is taken up again has its table while the engine starts. */
function AsRemembered({ id }: { id: string }) {
  const { seats, seat = 0, phase } = lastUnfinished.value.find((each) => each.id === id) ?? {};
  const players = seats?.filter((each) => each !== null);
  return players && phase === "playing" ? <BareTable players={players} near={seat} /> : null;
}

/** Why nothing more will come of a table that a phone holds, if that is so. */
function RelayedEnd({ holder }: { holder: "replaced" | "elsewhere" }) {
  const message = holder === "replaced"
    ? t("房主换了新链接，这个不能用了。请向房主要新的。", "The host has renewed the link. Ask for the new one.")
    : t("这一桌在另一个窗口里开着", "This table is open in another window");
  return <DeadEnd message={message} />;
}

export function ConnectedTable(
  { id, place, throughRelays }: { id: string; place: TablePlace; throughRelays?: (listener: Listener) => Line },
) {
  const line = useMemo(() => new TableConnection(id, place, throughRelays), [id, secret.value]);
  useEffect(() => () => {
    line.close();
    openPanel.value = null;
  }, [line]);
  useLayoutEffect(() => {
    atHostsTable.value = place === "host";
    return () => atHostsTable.value = false;
  }, [place]);
  const snapshot = line.snapshot.value;
  useLayoutEffect(() => {
    if (snapshot || line.refusal.value) seating.value = null;
  }, [snapshot, line.refusal.value]);
  useWakeLock(snapshot !== null && (snapshot.room.phase !== "over" || place === "holder"));
  useNotices(id, snapshot);
  useWitness(line);
  useEffect(() => {
    if (!["phone", "holder"].includes(place) || !snapshot) return;
    api("unfinished_tables", {}, "phone").then(
      (tables) => lastUnfinished.value = tables,
      () => {},
    );
  }, [snapshot?.room.serial, snapshot?.room.phase]);
  useEffect(() => void (place === "host" && snapshot?.settlement && noteHistoryChanged()), [!snapshot?.settlement]);
  const relays = line.relays.value;
  // Those who play through relays need one version, so none of them updates until he meets a newer.
  useHoldUpdate(relays ? !outdated.value : place === "phone" && (!snapshot || snapshot.room.phase === "playing"));
  useAllowUpdate(!relays && Boolean(snapshot?.settlement));
  useRelayedTable(line, snapshot);
  if (relays?.holder === "replaced" || relays?.holder === "elsewhere") return <RelayedEnd holder={relays.holder} />;
  if (!snapshot || (place === "phone" && snapshot.room.held)) {
    if (line.refusal.value) return <DeadEnd message={line.refusal.value.sentence} />;
    if (place === "guest") return <Doorstep state={relays!} />;
    return place === "host" ? <LineTrouble line={line} /> : <AsRemembered id={id} />;
  }
  const table = tableOf(line, snapshot);
  return (
    <>
      <PresentPhase table={table} />
      <Talk table={table} />
      {openPanel.value === "menu" && <Menu table={table} />}
      {openPanel.value === "seat" && table.you.seat === null && <TakeSeat table={table} />}
      {openPanel.value === "watchers" && table.isHost && <Watchers table={table} />}
      {openPanel.value === "invitation" && <InvitationSheet table={table} />}
      <ApplicationSheet table={table} />
      <Questions table={table} />
      <Voices table={table} />
      <Nudge table={table} />
      {relays ? <RelayTrouble table={table} state={relays} /> : <LineTrouble line={line} />}
    </>
  );
}

export function TableScreen({ id }: { id: string }) {
  const place = usePlace("table", id);
  return place ? <ConnectedTable id={id} place={place} /> : null;
}
