import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { DealView, HandView, Transfer } from "../../core/generated/deal.ts";
import { BARS } from "../../core/generated/terms.ts";
import { say, t } from "../../core/text/language.ts";
import { signed, term, tileName } from "../../core/text/words.ts";
import { useRuleDifferences } from "../../parts/house_rules/HouseRules.tsx";
import { useElapsed } from "../../parts/ui/hooks.ts";
import { Calls } from "./Calls.tsx";
import { Said, useFreshChat, wordsOf } from "./Chat.tsx";
import { awaitedName, type Table, useSecondsLeft } from "./context.ts";
import { useKeptWaiting } from "./Nudge.tsx";
import { MoveOnButton, SeatButton, TakeBackButton } from "./panels.tsx";
import { voteNews } from "./Questions.tsx";
import { useTip } from "./tips.ts";
import type { Turn } from "./turn.ts";
import { Waits } from "./Waits.tsx";

const BAR_MS = 3000;
/** Characters. Longer chat is cut off on its speaker's name, so it is repeated here. */
const FITS_A_PLATE = 16;

function describe({ reason, tiles, points }: Transfer, names: string[]): string {
  const gainers = names.flatMap((name, seat) => points[seat] > 0 ? [`${name} ${signed(points[seat])}`] : []);
  const what = reason.startsWith("kong") ? `${term(reason)} ${tileName(tiles[0])}` : term(reason);
  return `${what}${t("：", ": ")}${gainers.join(t("，", ", ")) || t("互相抵消", "all even")}`;
}

/** Why a win was barred, kept in sight long enough to read although play moves on. */
function useBar(hand: HandView | null): HandView["barred"] {
  const current = hand?.barred ?? null;
  const last = useRef(current);
  const read = useElapsed(BAR_MS, current);
  if (current || hand?.win) last.current = current;
  return current ?? (read ? null : last.current);
}

function Caption({ kind = "", children }: { kind?: string; children: ComponentChildren }) {
  return <p class={`caption ${kind}`} role="status">{children}</p>;
}

function Reminder({ table }: { table: Table }) {
  const left = useSecondsLeft(table);
  return (
    <Caption kind="urgent reminder">
      {t("大家在等你哦", "Everyone is waiting for you")}
      {left !== null && <span aria-hidden="true">{t(`，还剩 ${left} 秒`, `: ${left} s left`)}</span>}
    </Caption>
  );
}

/** The strip above the hand: one line of news, and the buttons or the waits. */
export function Prompt({ table, deal, turn, payments }: {
  table: Table;
  deal: DealView;
  turn: Turn;
  payments: Transfer[];
}) {
  const { you, room, names } = table;
  const { hand } = you;
  const deciding = turn.options.length > 0;
  const barred = useBar(hand);
  const reminded = useKeptWaiting(table);
  const awaited = room.seats[deal.turn];
  const tip = useTip(hand && deciding && !payments.length ? hand.tips : [], you.decision);
  const said = useFreshChat(table).filter((each) => each.seat === null || wordsOf(each).length > FITS_A_PLATE).pop();
  const tableRules = [...useRuleDifferences(room.settings.rules)];
  if (table.withFriends && room.hints) tableRules.push(t("可看提示", "hints allowed"));

  const lifted = turn.lifted === null || !turn.mayDiscard ? null : turn.tiles[turn.lifted];
  const hasCalls = turn.options.some(({ verb }) => verb !== "discard");
  const waits = turn.asking ? [] : lifted ? hand?.waits_after[lifted] ?? [] : deciding ? [] : hand?.waits ?? [];

  function news() {
    if (turn.asking) {
      return (
        <Caption kind="urgent">
          {hand?.win
            ? t("已经可以胡了，真的要打？", "You can win. Discard anyway?")
            : t("这张是精，真的要打？", "That is a jing. Discard it?")}
        </Caption>
      );
    }
    if (payments.length) {
      return <Caption kind="paid">{payments.map((each) => describe(each, names)).join(t("；", "; "))}</Caption>;
    }
    if (barred && !lifted) return <Caption kind="urgent">{t("", "No win: ")}{say(BARS[barred])}</Caption>;
    if (lifted) {
      return waits.length
        ? null
        : <Caption>{t("再点一下打出（打出后还没听牌）", "Tap again to discard (not ready yet)")}</Caption>;
    }
    if (room.vote) return <Caption>{voteNews(table)}</Caption>;
    if (reminded) return <Reminder table={table} />;
    if (you.timed_out && !you.autopilot) {
      return (
        <Caption kind="urgent">
          {t("上一手超时了，是电脑替你打的", "You ran out of time, so a bot moved for you")}
        </Caption>
      );
    }
    if (tip) return <Caption kind="tip">{tip}</Caption>;
    if (said) {
      return (
        <Caption>
          <Said line={said} />
        </Caption>
      );
    }
    if (awaited.person && !awaited.online && !awaited.away && !deal.offer && !deal.finished) {
      const name = awaitedName(table, deal.turn);
      return <Caption>{t(`等 ${name} 出牌…`, `Waiting for ${name}…`)}</Caption>;
    }
    if (room.redealt && deal.plays < names.length) {
      return (
        <Caption kind="urgent">
          {t("上一副牌没法接着打，已作废重发", "The unfinished deal could not be resumed, and was dealt again")}
        </Caption>
      );
    }
    return tableRules.length
      ? <Caption kind="quiet one-line">{t("本桌：", "Here: ")}{tableRules.join(" · ")}</Caption>
      : null;
  }

  return (
    <>
      {news()}
      <div class={hasCalls || turn.asking ? "controls" : "controls calm"}>
        {waits.length > 0 && (
          <Waits label={lifted ? t("打出后听", "Then waits") : t("听牌", "Ready")} groups={waits} jing={deal.jing} />
        )}
        {turn.mayDiscard && !lifted && !hasCalls && <p class="your-turn">{t("轮到你出牌", "Your turn to discard")}</p>}
        {hand && <Calls turn={turn} hand={hand} jing={deal.jing} />}
        <TakeBackButton table={table} />
        {you.seat === null && <SeatButton table={table} />}
        {!deciding && <MoveOnButton table={table} />}
      </div>
    </>
  );
}
