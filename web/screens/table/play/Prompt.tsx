import { useRef } from "preact/hooks";
import type { Bar, DealView, HandView, Transfer } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { dealOf, term, tileName } from "core/text/words.ts";
import { HandButton } from "parts/board/HandButton.tsx";
import { useLayout } from "parts/board/Stage.tsx";
import { useRuleDifferences } from "parts/house_rules/HouseRules.tsx";
import { Calls, useCallsFillPrompt } from "parts/play/Calls.tsx";
import { Barred, Caption, Misgiving, Owed, TapAgain, YourTurn } from "parts/play/captions.tsx";
import type { Turn } from "parts/play/turn.ts";
import { Waits } from "parts/play/Waits.tsx";
import { useElapsed } from "parts/ui/hooks.ts";
import { awaitedName, pauseNews, type Table, useSecondsLeft } from "../context.ts";
import { useKeptWaiting } from "../Nudge.tsx";
import { ChatButton, MoveOnButton, SeatButton, TakeBackButton } from "../panels.tsx";
import { VoteNews } from "../Questions.tsx";
import { hasCompany } from "../talk/lines.ts";
import { useTalkPlace } from "../talk/OnStage.tsx";
import { useTip } from "../tips.ts";
import { type Advice, HintLine } from "./Hints.tsx";

const BAR_MS = 3000;
const MOST_RULES_NAMED = 2;

/** The points themselves show by the portraits. */
function describe({ reason, tiles }: Transfer): string {
  if (reason.startsWith("kong")) return `${term(reason)} ${tileName(tiles[0])}`;
  return reason === "follow"
    ? t("抄庄，庄家付分", "The dealer was followed, and pays")
    : t(`${term(reason)}算分`, `${term(reason)} paid`);
}

/** Why a win was barred, kept in sight long enough to read although play moves on. */
function useBar(hand: HandView | null): Bar | null {
  const current = hand?.barred ?? null;
  const last = useRef(current);
  const read = useElapsed(BAR_MS, current);
  if (current || hand?.win) last.current = current;
  return current ?? (read ? null : last.current);
}

function Reminder({ table }: { table: Table }) {
  const left = useSecondsLeft(table);
  return (
    <Caption kind="urgent">
      {t("大家在等你哦", "Everyone is waiting for you")}
      {left !== null && <span aria-hidden="true">{t(`，还剩 ${left} 秒`, `: ${left} s left`)}</span>}
    </Caption>
  );
}

/** Which deal it is, where the jing's plaque has no room for that, and how this table differs from others. */
function Bearings({ table: { room, withFriends } }: { table: Table }) {
  const rules = useRuleDifferences(room.settings.rules), { length } = rules;
  const named = length > MOST_RULES_NAMED
    ? [t(`${length} 条规矩见菜单`, `${length} house rules: see the menu`)]
    : rules;
  const { shape, large } = useLayout(), deal = dealOf(room.results.length + 1, room.settings.deals);
  const hints = withFriends && room.hints && t("可看提示", "hints allowed");
  const words = large ? [deal] : [shape === "upright" && deal, ...named, hints].filter(Boolean);
  return words.length ? <Caption kind="quiet">{words.join(" · ")}</Caption> : null;
}

/** Upright, the talk button stands where the two round buttons would, and they move into the prompt's last row. */
function useAsideInRow(table: Table): boolean {
  return useLayout().shape === "upright" && hasCompany(table);
}

export function Aside({ table, turn }: { table: Table; turn: Turn }) {
  return useAsideInRow(table) ? null : (
    <>
      <ChatButton table={table} />
      <HandButton sort={turn.sort} />
    </>
  );
}

/** The strip above the hand: one line of news, and the buttons or the waits. */
export function Prompt({ table, deal, turn, advice, payments, opening }: {
  table: Table;
  deal: DealView;
  turn: Turn;
  advice: Advice;
  payments: Transfer[];
  opening: boolean;
}) {
  const { you, room, names } = table;
  const { hand } = you;
  const deciding = turn.options.length > 0;
  const barred = useBar(hand);
  const filled = useCallsFillPrompt(turn);
  const reminded = useKeptWaiting(table);
  const awaited = room.seats[deal.turn];
  const tip = useTip(
    hand && deciding && !opening && !payments.length && !advice.asked && !hand.owes && turn.calls.length <= 3
      ? hand.tips
      : [],
    you.decision,
  );
  const { taken } = useTalkPlace(table, turn, false, advice.asked), asideInRow = useAsideInRow(table);

  const lifted = turn.lifted === null || !turn.mayDiscard ? null : turn.tiles[turn.lifted];
  const advised = advice.hint?.moves[0].action, calling = turn.calls.length > 0 || turn.asking;
  // With the comparison folded, lifting another tile than the advised one shows its waits, if it has any.
  const hinting = advice.comparing ||
    advice.asked && !turn.asking &&
      !(lifted && advised && advised !== `discard ${lifted}` && hand?.waits_after[lifted]?.length);
  const waits = calling || hinting ? [] : lifted ? hand?.waits_after[lifted] ?? [] : deciding ? [] : hand?.waits ?? [];

  function news() {
    if (turn.asking) return <Misgiving hand={hand} />;
    if (payments.length) {
      return <Caption kind="paid">{payments.map((each) => describe(each)).join(t("；", "; "))}</Caption>;
    }
    if (barred && !lifted) return <Barred bar={barred} />;
    if (lifted) return <TapAgain />;
    if (room.vote) {
      return (
        <Caption>
          <VoteNews table={table} vote={room.vote} />
        </Caption>
      );
    }
    if (room.waiting_for.length) return <Caption>{pauseNews(table)}</Caption>;
    if (reminded) return <Reminder table={table} />;
    if (you.timed_out && !you.autopilot) {
      return (
        <Caption kind="urgent">
          {t("上一手超时了，是电脑替你打的", "You ran out of time, so a bot moved for you")}
        </Caption>
      );
    }
    if (hand?.owes && !calling) return <Owed bar={hand.owes} />;
    if (tip) return <Caption kind="tip">{tip}</Caption>;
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
    return calling ? null : <Bearings table={table} />;
  }

  const besideTalk = { class: taken ? "prompting beside-talk" : "prompting", style: { "--taken": `${taken}px` } };
  if (opening) {
    return (
      <div {...besideTalk}>
        <div class="idle row">
          <Caption kind="quiet">{t("点一下跳过", "Tap to skip")}</Caption>
        </div>
      </div>
    );
  }
  return (
    <div {...besideTalk}>
      {!(calling && !turn.asking && (hinting || turn.calls.length > 2)) && news()}
      {hinting && !filled && !advice.comparing && <HintLine advice={advice} jing={deal.jing} terse={calling} />}
      {waits.length > 0 && !you.autopilot && (
        <Waits label={lifted ? t("打出后听", "Then waits") : t("听牌", "Ready")} groups={waits} jing={deal.jing} />
      )}
      {hand && calling && <Calls turn={turn} hand={hand} jing={deal.jing} advised={advised} />}
      <div class="idle row wrap">
        {turn.mayDiscard && !calling && !hinting && !waits.length && <YourTurn turn={turn} />}
        <TakeBackButton table={table} />
        {you.seat === null && <SeatButton table={table} />}
        {!deciding && <MoveOnButton table={table} />}
        {asideInRow && !calling && !turn.declined && !hinting && !waits.length && !you.autopilot && (
          <>
            <ChatButton table={table} worded />
            <HandButton sort={turn.sort} />
          </>
        )}
      </div>
    </div>
  );
}
