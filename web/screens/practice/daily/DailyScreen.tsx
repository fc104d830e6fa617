import { useLayoutEffect, useState } from "preact/hooks";
import { useApi } from "core/connection/api.ts";
import { addressOf, navigate, route } from "core/router.ts";
import { today } from "core/text/clock.ts";
import { t } from "core/text/language.ts";
import { ShareBox } from "parts/sharing/ShareBox.tsx";
import { Button } from "parts/ui/controls.tsx";
import { Page } from "parts/ui/Page.tsx";
import { Sheet } from "parts/ui/Sheet.tsx";
import { leave, Loading } from "../Loading.tsx";
import { MoveQuestionView } from "../questions/MoveQuestionView.tsx";
import { NextButton } from "../questions/NextButton.tsx";
import { dayName, hasBegun, puzzlePath, readDay, useToday } from "./days.ts";
import { PastDays } from "./PastDays.tsx";
import { boastOf, isOver, noteOpened, noteTry, resultOf, streakOn, TRIES } from "./results.ts";

const title = () => t("每日一题", "Daily puzzle");

function standingOn(day: string, now: string): string {
  const result = resultOf(day), streak = streakOn(now), left = TRIES - result.tries.length, name = dayName(day);
  if (!result.tries.length) return t(`${name} · 常规打法 · ${left} 次机会`, `${name} · usual rules · ${left} tries`);
  if (!isOver(result)) return t(`不是这张，还有 ${left} 次机会`, `Not that one. Tries left: ${left}`);
  if (result.late) return t(`${name} · 补做的不算连续天数`, `${name} · too late for the streak`);
  if (day !== now) return streak ? t(`${name} · 连续答对 ${streak} 天`, `${name} · ${streak} in a row`) : name;
  return result.solved
    ? t(`连续答对 ${streak} 天，明天再来`, `${streak} in a row. Come back tomorrow`)
    : t("明天再来一题", "There is another tomorrow");
}

function Puzzle({ day }: { day: string }) {
  const [sharing, setSharing] = useState(false), now = useToday();
  const { answer: question, refusal, retry } = useApi("daily_puzzle", { day });
  useLayoutEffect(() => noteOpened(day), [now]);
  if (!question) return <Loading title={title()} refusal={refusal} onRetry={retry} />;
  // A backup may bring tries that are no move of this puzzle.
  const result = resultOf(day), { moves } = question;
  const tries = result.tries.filter((tried) => moves.some(({ action }) => action === tried));
  const share = () => setSharing(true);
  const next = day === now || isOver(resultOf(now)) ? <NextButton words={t("分享成绩", "Share")} onClick={share} /> : (
    <>
      <Button onClick={share}>{t("分享", "Share")}</Button>
      <NextButton words={t("今天的题", "Today's")} onClick={() => navigate(puzzlePath(now), { replace: true })} />
    </>
  );
  return (
    <>
      <MoveQuestionView
        question={question}
        chosen={isOver(result) ? tries[tries.length - 1] ?? moves[0].action : undefined}
        refused={tries}
        standing={standingOn(day, now)}
        next={next}
        onChoose={({ action, right }) => noteTry(day, action, right)}
      />
      {sharing && (
        <Sheet title={title()} onClose={() => setSharing(false)}>
          <p class="boast">{boastOf(day)}</p>
          <ShareBox path={puzzlePath(day)} lead={`${boastOf(day)} `}>
            <p class="note">{t("不会泄露答案。", "It gives nothing away.")}</p>
          </ShareBox>
        </Sheet>
      )}
    </>
  );
}

function NoPuzzle({ why }: { why: string }) {
  return (
    <Page title={title()} onBack={leave}>
      <div class="stack dead-end">
        <p role="alert">{why}</p>
        <a class="button primary" href={addressOf("/practice/daily")}>{t("做今天的题", "Today's puzzle")}</a>
      </div>
    </Page>
  );
}

/** The address takes the date, so that neither midnight nor a reload changes the puzzle under its player. */
function ToToday() {
  useLayoutEffect(() => navigate(puzzlePath(today()), { replace: true }), []);
  return null;
}

export function DailyScreen() {
  const { query } = route.value, month = query.get("month"), named = month ? `${month}-01` : query.get("day");
  if (named === null) return <ToToday />;
  const day = readDay(named);
  if (!day) return <NoPuzzle why={t("链接里的日期不对，请重新复制", "That link's date is no day; copy it again")} />;
  if (month) return <PastDays first={day} />;
  return hasBegun(day)
    ? <Puzzle key={day} day={day} />
    : <NoPuzzle why={t(`${dayName(day)}的题还没出`, `The puzzle for ${dayName(day)} is not out yet`)} />;
}
