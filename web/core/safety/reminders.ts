/** When home may remind a player whose games are not safe: three times in all, and far apart. */

import { lastBackup } from "../backup/last_backup.ts";
import { isNobody } from "../connection/identity.ts";
import { remembered } from "../storage.ts";

const HOUR = 3600_000;
const DAY = 24 * HOUR;
const FIRST_VISIT = 12 * HOUR;
const SHOWN_FOR = 3 * DAY;
const QUIET_AFTER_BACKUP = 30 * DAY;
/** From the start of each reminder to the next. */
const GAPS = [30 * DAY, 90 * DAY];

/** A browser that already has a player has been here before. */
const firstSeen = remembered("firstSeen", isNobody.peek() ? Date.now() : 0);
const reminders = remembered("reminders", { count: 0, began: 0, putAway: true });

function isNextDue(now: number): boolean {
  const { count, began } = reminders.peek();
  return count ? now - began >= (GAPS[count - 1] ?? Infinity) : now - firstSeen.peek() >= FIRST_VISIT;
}

const hasFreshBackup = (now: number) => lastBackup.value !== null && now - lastBackup.value < QUIET_AFTER_BACKUP;

/** For when there is something to lose and it is not safe. */
export function beginReminderIfDue() {
  const now = Date.now();
  if (hasFreshBackup(now) || !isNextDue(now)) return;
  reminders.value = { count: reminders.peek().count + 1, began: now, putAway: false };
}

export function isReminding(): boolean {
  const now = Date.now(), { began, putAway } = reminders.value;
  return !putAway && now - began < SHOWN_FOR && !hasFreshBackup(now);
}

export function putReminderAway() {
  reminders.value = { ...reminders.peek(), putAway: true };
}
