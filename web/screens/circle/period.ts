/** The stretch of time in sight. It is kept in the address, so that coming back from a replay finds it. */

import type { Period } from "core/generated/messages.ts";
import { route } from "core/router.ts";
import { language, t } from "core/text/language.ts";
import { dateWords } from "core/text/words.ts";
import type { Circle } from "./circle.ts";

export const PERIODS: Period[] = ["day", "week", "month", "all"];
export const FURTHEST_BACK = 600;

/** With `first` and `last`, those days take the period's place. */
export type ChosenPeriod = { period: Period; back: number; first?: string; last?: string };
export type Days = [first: string, last: string];

export function periodInSight(): ChosenPeriod {
  const { query } = route.value, back = Math.trunc(Number(query.get("back"))) || 0;
  const period = PERIODS.find((each) => each === query.get("period")) ?? "month";
  const first = query.get("first"), last = query.get("last");
  return { period, back: Math.max(0, Math.min(back, FURTHEST_BACK)), ...first && last ? { first, last } : {} };
}

/** One of the circle's pages, by default for the period in sight. */
export function pathIn({ id }: Circle, more: Record<string, string | number>, period = periodInSight()): string {
  const query = Object.entries({ ...period, ...more }).map(([key, value]) => [key, String(value)]);
  return `/circle/${id}?${new URLSearchParams(query)}`;
}

export function periodName(period: Period): string {
  return { day: t("今天", "Today"), week: t("本周", "Week"), month: t("本月", "Month"), all: t("总榜", "All") }[period];
}

/** The year is left out if it is that of `today`. A picture is kept, so it passes none. */
export function daysName({ period, first }: ChosenPeriod, days: Days | null, today = ""): string {
  if (!days) return t("建圈以来", "All time");
  if (period === "month" && !first) return dateWords(days[0], { year: "numeric", month: "long" });
  const years = days.map((day) => day.slice(0, 4)), oneYear = years[0] === years[1];
  const shown = days[0] === days[1] ? [days[0]] : days;
  // Chinese puts the year before the first day, and English after the last.
  const withYear = oneYear && today.startsWith(years[0]) ? -1 : language.value === "en" ? shown.length - 1 : 0;
  return shown.map((day, at) =>
    dateWords(day, { year: !oneYear || at === withYear ? "numeric" : undefined, month: "short", day: "numeric" })
  ).join(" – ");
}
