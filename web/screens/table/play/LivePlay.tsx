import "parts/play/play.css";
import { useEffect, useState } from "preact/hooks";
import type { DealView, SeatInfo, Transfer } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { botTag } from "core/text/players.ts";
import { Board } from "parts/board/Board.tsx";
import type { Sitter } from "parts/board/sitter.ts";
import { beforeTurning, DealEnd } from "parts/play/DealEnd.tsx";
import { useKeyboard, useTurn } from "parts/play/turn.ts";
import { playSound } from "parts/sound/sound.ts";
import { useTimers } from "parts/ui/hooks.ts";
import { IconButton } from "parts/ui/Icon.tsx";
import { type Table, useSecondsLeft } from "../context.ts";
import { MenuButton } from "../panels.tsx";
import { StageFlights } from "../talk/Flights.tsx";
import { OnStage, useTray } from "../talk/OnStage.tsx";
import { HintOverlay, ringsOf, useAdvice } from "./Hints.tsx";
import { handSoFar, OpeningScene, shownSoFar, useOpening } from "./OpeningScene.tsx";
import { Aside, Prompt } from "./Prompt.tsx";

const PAYMENT_MS = 3000;

/** The payments that have just been made. Those that end a deal are left to its last moment. */
function useFreshPayments(deal: DealView, held: boolean): Transfer[] {
  const count = deal.transfers.length;
  const [seen, setSeen] = useState(held ? 0 : count);
  useTimers(() => {
    if (held || seen === count || deal.finished) return [];
    playSound("coins");
    return [setTimeout(() => setSeen(count), PAYMENT_MS)];
  }, [count, held]);
  return held || deal.finished ? [] : deal.transfers.slice(seen);
}

function seatTag(seat: SeatInfo): string | undefined {
  if (!seat.online) return t("离线", "offline");
  return seat.away ? t("托管", "auto") : undefined;
}

/** `onEnd` is called when a finished deal has had its moment. */
export function LivePlay({ table, deal: whole, onEnd }: { table: Table; deal: DealView; onEnd: () => void }) {
  const { room, you } = table;
  const opening = useOpening(table, whole), deal = shownSoFar(whole, opening);
  const send = (action: string) => table.line.tell({ type: "act", decision: you.decision, action });
  const keptAs = `${table.line.id} ${room.serial} ${you.seat}`;
  const turn = useTurn({ ...you, jing: whole.jing, keptAs, send, idle: you.autopilot }),
    advice = useAdvice(table, turn);
  useKeyboard(turn);
  const payments = useFreshPayments(deal, !opening.reached("payment"));
  const deciding = turn.options.length > 0 && !opening.step;
  useEffect(() => {
    if (deciding) playSound(turn.mayDiscard ? "draw" : "turn");
  }, [turn.moment]);

  // While a tile is on offer its discarder stays lit, and only those who are asked see a clock: nothing is given away.
  const asked = deal.offer && deciding ? you.seat : null;
  const timed = deal.finished || opening.step ? null : deal.offer ? asked : deal.turn;
  const left = useSecondsLeft(table, timed !== null && room.seats[timed].person ? room.deadline : null);
  const allowed = room.settings.clock ?? 0;

  const sitters = room.seats.map((seat, index): Sitter => ({
    name: table.names[index],
    face: table.faces[index],
    score: seat.score + deal.points[index],
    ...seat.bot ? { level: botTag(seat.bot) } : { tag: seatTag(seat) },
    change: payments.reduce((sum, { points }) => sum + points[index], 0),
  }));
  const hand = you.hand ? handSoFar({ ...you.hand, ...turn.held, rings: ringsOf(advice) }, opening) : undefined;
  const busy = turn.calls.length > 0 || turn.asking || advice.asked;
  const tray = useTray(busy, turn);

  return (
    <Board
      deal={beforeTurning(deal)}
      near={you.seat ?? 0}
      sitters={sitters}
      active={asked ?? undefined}
      // The page learns the time a little late, which must not add a second.
      clock={left === null ? undefined : { left: Math.min(left, allowed), of: allowed }}
      hand={hand}
      round={`${room.results.length + 1}/${room.settings.deals}`}
      scene={opening.step ? "dealing" : deal.win ? "ended won" : deal.finished ? "ended" : busy ? "busy" : undefined}
      corner={
        <>
          {room.hints && you.hand && (
            <IconButton
              name="hint"
              label={t("提示", "Hint")}
              pressed={advice.asked}
              disabled={!deciding}
              onClick={advice.toggle}
            />
          )}
          <MenuButton />
        </>
      }
      aside={<Aside table={table} turn={turn} />}
      prompt={!deal.finished && tray.seat === null && (
        <Prompt table={table} deal={deal} turn={turn} advice={advice} payments={payments} opening={!!opening.step} />
      )}
    >
      {!deal.finished && <OnStage table={table} turn={turn} tray={tray} hinting={advice.asked} />}
      <StageFlights table={table} />
      <HintOverlay advice={advice} turn={turn} deal={deal} drawn={you.hand?.drawn} />
      {opening.step && <OpeningScene table={table} deal={whole} state={opening} />}
      {deal.finished && <DealEnd sitters={sitters} me={you.seat} deal={deal} onEnd={onEnd} />}
    </Board>
  );
}
