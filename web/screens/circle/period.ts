/** The stretch of time in sight. It is kept in the address, so that coming back from a replay finds it. */

import { route } from "../../core/router.ts";
import { t } from "../../core/text/language.ts";
import type { Circle } from "./circle.ts";

export const PERIODS = ["day", "week", "month", "all"] as const;
export const FURTHEST_BACK = 600;

export type Period = { period: typeof PERIODS[number]; back: number };

export function periodInSight(): Period {
  const { query } = route.value, back = Math.trunc(Number(query.get("back"))) || 0;
  const period = PERIODS.find((each) => each === query.get("period")) ?? "month";
  return { period, back: Math.max(0, Math.min(back, FURTHEST_BACK)) };
}

/** One of the circle's pages, for the period in sight. */
export function pathIn({ id }: Circle, more: Record<string, string | number>): string {
  const query = Object.entries({ ...periodInSight(), ...more }).map(([key, value]) => [key, String(value)]);
  return `/circle/${id}?${new URLSearchParams(query)}`;
}

export function periodName(period: Period["period"]): string {
  return { day: t("今天", "Today"), week: t("本周", "Week"), month: t("本月", "Month"), all: t("总榜", "All") }[period];
}

/** The host writes dates by the circle's clock, so the phone's own zone must not move them. */
export function written(date: string, parts: Intl.DateTimeFormatOptions): string {
  const moment = new Date(date.includes("T") ? `${date}Z` : date);
  return moment.toLocaleString(t("zh-CN", "en-GB"), { ...parts, timeZone: "UTC" });
}

export function daysName({ period }: Period, days: [string, string] | null): string {
  if (!days) return t("建圈以来", "All time");
  if (period === "month") return written(days[0], { year: "numeric", month: "long" });
  const [first, last] = days.map((day) => written(day, { month: "short", day: "numeric" }));
  return first === last ? first : `${first} – ${last}`;
}
