/** How each day's puzzle went, and the streak. */

import type { DailyResult } from "core/generated/messages.ts";
import { changeProgress, progress } from "core/practice.ts";
import { remembered } from "core/storage.ts";
import { today } from "core/text/clock.ts";
import { t } from "core/text/language.ts";
import { aheadOfChina, dayAfter, dayName } from "./days.ts";

export const TRIES = 3;

/** The last puzzle that was opened on its own day. */
const openedInTime = remembered("dailyOpened", "");

export function resultOf(day: string): DailyResult {
  return progress.value.daily[day] ?? { tries: [], solved: false, late: false };
}

export function isOver({ tries, solved }: DailyResult): boolean {
  return solved || tries.length >= TRIES;
}

export function noteOpened(day: string) {
  if (day === today()) openedInTime.value = day;
}

/** Whoever has begun a puzzle on its day may finish it after midnight. */
function isLateFor(day: string): boolean {
  const { tries, late } = resultOf(day), begun = openedInTime.peek() === day || (tries.length > 0 && !late);
  return today() > (begun ? dayAfter(day) : day);
}

export function noteTry(day: string, action: string, solved: boolean) {
  const result = { tries: [...resultOf(day).tries, action], solved, late: isLateFor(day) };
  changeProgress({ daily: { ...progress.peek().daily, [day]: result } });
}

/** East of China, the change from its date to the player's own can pass a day over. That day breaks no streak. */
function dayPassedOver(): string | undefined {
  const { daily } = progress.value;
  const last = Object.keys(daily).filter((day) => typeof daily[day].late !== "boolean").sort().pop();
  return last && aheadOfChina() ? dayAfter(last) : undefined;
}

function runEndingOn(last: string): number {
  const passedOver = dayPassedOver();
  for (let day = last, days = 0;; day = dayAfter(day, -1)) {
    const result = resultOf(day);
    if (result.solved && !result.late) days++;
    else if (day !== passedOver || (isOver(result) && !result.late)) return days;
  }
}

/** Days solved in a row. A run that ends yesterday stands until today's is over, and tomorrow's may be solved early. */
export function streakOn(day: string): number {
  const ahead = dayAfter(day), standing = runEndingOn(isOver(resultOf(day)) ? day : dayAfter(day, -1));
  return resultOf(ahead).solved ? Math.max(standing, runEndingOn(ahead)) : standing;
}

/** It names no tile. */
export function boastOf(day: string): string {
  const { tries, solved, late } = resultOf(day), streak = solved && !late ? runEndingOn(day) : 0;
  const squares = tries.map((_, at) => solved && at === tries.length - 1 ? "✅" : "❌").join("");
  const outcome = solved
    ? t(`第 ${tries.length} 次答对`, `solved in ${tries.length}`)
    : t("没答对，你来试试", "not solved; can you?");
  const run = streak > 1 ? t(`，连续 ${streak} 天`, `, ${streak} days in a row`) : "";
  return `${t("南昌麻将每日一题", "Nanchang Mahjong daily puzzle")} ${dayName(day)} ${squares} ${outcome}${run}`;
}
