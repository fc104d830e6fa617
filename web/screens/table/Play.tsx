import { useEffect, useState } from "preact/hooks";
import { report } from "../../core/connection/refusal.ts";
import type { DealView, Transfer } from "../../core/generated/deal.ts";
import type { Done, Hint, SeatInfo } from "../../core/generated/socket.ts";
import { say, t } from "../../core/text/language.ts";
import { LEVELS } from "../../core/text/players.ts";
import { Board } from "../../parts/board/Board.tsx";
import type { Sitter } from "../../parts/board/Seat.tsx";
import { playSound } from "../../parts/sound/sound.ts";
import { IconButton } from "../../parts/ui/Icon.tsx";
import { useFreshChat, wordsOf } from "./Chat.tsx";
import { dealTitle, type Table, useSecondsLeft } from "./context.ts";
import { Hints } from "./Hints.tsx";
import { Opening } from "./Opening.tsx";
import { CornerButtons } from "./panels.tsx";
import { Prompt } from "./Prompt.tsx";
import { useKeyboard, useTurn } from "./turn.ts";

const PAYMENT_MS = 3000;

/** The payments that have just been made. Those that end a deal are left to the settlement. */
function useFreshPayments(deal: DealView, held: boolean): Transfer[] {
  const count = deal.transfers.length;
  const [seen, setSeen] = useState(held ? 0 : count);
  useEffect(() => {
    if (held || seen === count || deal.finished) return;
    playSound("coins");
    const timer = setTimeout(() => setSeen(count), PAYMENT_MS);
    return () => clearTimeout(timer);
  }, [count, held]);
  return held || deal.finished ? [] : deal.transfers.slice(seen);
}

function Clock({ table }: { table: Table }) {
  // The page learns the time a little late, and the clock waits for the opening: neither adds a second.
  const left = Math.min(useSecondsLeft(table) ?? 0, table.room.settings.clock ?? 0);
  return <span class={left > 5 ? "clock" : "clock short"} role="timer">{left}</span>;
}

function seatTag(seat: SeatInfo): string | undefined {
  if (seat.bot) return say(LEVELS[seat.bot]);
  if (!seat.online) return t("离线", "offline");
  return seat.away ? t("托管", "auto") : undefined;
}

export function Play({ table, deal }: { table: Table; deal: DealView }) {
  const { room, you, line } = table;
  const [opening, setOpening] = useState(line.now() < room.since && (you.seat === null || !room.seats[you.seat].ready));
  const showOpening = opening && deal.plays === 0;
  const turn = useTurn(table, deal.jing);
  useKeyboard(turn);
  const payments = useFreshPayments(deal, showOpening);
  const chat = useFreshChat(table);
  const [hints, setHints] = useState<{ moment: string; hints: Hint[] } | null>(null);
  const deciding = turn.options.length > 0;
  useEffect(() => {
    if (deciding && !showOpening) playSound(turn.mayDiscard ? "draw" : "turn");
  }, [turn.moment]);

  function endOpening() {
    setOpening(false);
    if (you.seat !== null) line.tell({ type: "ready", serial: room.serial, phase: "playing" });
  }

  // While a tile is on offer, a clock shows only to those who are asked.
  const timed = deal.finished ? null : !deal.offer ? deal.turn : deciding ? you.seat : null;
  const sitters = room.seats.map((seat, index): Sitter => {
    const said = chat.filter((each) => each.seat === index).pop();
    return {
      name: table.names[index],
      score: seat.score + deal.points[index],
      tag: seatTag(seat),
      change: payments.reduce((sum, { points }) => sum + points[index], 0),
      says: said && wordsOf(said),
      clock: index === timed && seat.person && room.deadline ? <Clock table={table} /> : undefined,
    };
  });

  function showHints({ hints }: Done) {
    setHints({ moment: turn.moment, hints });
    const best = turn.tiles.findIndex((tile) => hints[0].action === `discard ${tile}`);
    if (best >= 0) turn.lift(best);
  }

  const askHint = () => line.ask({ type: "hint" }).then(showHints, report);

  return (
    <Board
      deal={deal}
      near={you.seat ?? 0}
      sitters={sitters}
      hand={you.hand ? { ...you.hand, lifted: turn.lifted, onTap: turn.tap, onFlick: turn.discard } : undefined}
      title={dealTitle(room.results.length + 1, room)}
      corner={
        <>
          {room.hints && deciding && <IconButton name="hint" label={t("提示", "Hint")} onClick={askHint} />}
          <CornerButtons table={table} />
        </>
      }
      prompt={!showOpening && <Prompt table={table} deal={deal} turn={turn} payments={payments} />}
      overlay={hints?.moment === turn.moment && <Hints hints={hints.hints} onClose={() => setHints(null)} />}
    >
      {showOpening && deal.opening && <Opening table={table} deal={deal} opening={deal.opening} onEnd={endOpening} />}
    </Board>
  );
}
