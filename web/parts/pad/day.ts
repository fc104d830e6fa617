/** The day on which a pad was played: as its keeper gave it, or else when it was started, by the reader's clock. */

import type { PadSummary } from "core/generated/messages.ts";
import { isoDay } from "core/text/clock.ts";
import { t } from "core/text/language.ts";
import { dayAndTime } from "core/text/words.ts";

type Dated = Pick<PadSummary, "played" | "started">;

export function dayPlayed({ played, started }: Dated): string {
  if (!played) return dayAndTime(started);
  return new Date(played).toLocaleDateString(t("zh-CN", "en-GB"), {
    year: "numeric",
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });
}

export function latestPlayedFirst(one: Dated, other: Dated): number {
  const [a, b] = [one, other].map(({ played, started }) => played ?? isoDay(started));
  return b.localeCompare(a) || other.started - one.started;
}
