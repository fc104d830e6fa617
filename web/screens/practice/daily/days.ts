/** Dates, written as 2027-02-06. Today is the player's own, by his phone's clock and time zone. */

import { useEffect, useState } from "preact/hooks";
import { today } from "core/text/clock.ts";
import { dateWords } from "core/text/words.ts";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
const LOOK_MS = 10_000;
/** In minutes ahead of UTC. */
const [CHINA, EASTMOST] = [8 * 60, 14 * 60];

const dateAt = (milliseconds: number) => new Date(milliseconds).toISOString().slice(0, 10);
const ownZone = () => -new Date().getTimezoneOffset();

/** Whether that day has begun anywhere, since a friend abroad may send its puzzle. */
export function hasBegun(day: string): boolean {
  return day <= dateAt(Date.now() + EASTMOST * MINUTE_MS);
}

export function aheadOfChina(): boolean {
  return ownZone() > CHINA;
}

export function dayAfter(day: string, days = 1): string {
  return dateAt(Date.parse(day) + days * DAY_MS);
}

/** The date that a text begins with, if there is such a day. Chat apps glue other words to a link's end. */
export function readDay(text: string): string | undefined {
  const day = text.slice(0, 10), time = Date.parse(day);
  return !isNaN(time) && dateAt(time) === day ? day : undefined;
}

/** A phone may sleep through midnight, so the clock is looked at and not waited for. */
export function useToday(): string {
  const [, setDay] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDay(today()), LOOK_MS);
    return () => clearInterval(timer);
  }, []);
  return today();
}

export function dayName(day: string): string {
  return dateWords(day, { month: "long", day: "numeric" });
}

export function puzzlePath(day: string): string {
  return `/practice/daily?day=${day}`;
}

export function monthPath(day: string): string {
  return `/practice/daily?month=${day.slice(0, 7)}`;
}
