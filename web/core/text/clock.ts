/** Moments by this browser's clock, as machines write them. */

/** Minutes ahead of UTC. */
export function utcOffsetAt(seconds: number): number {
  return -new Date(seconds * 1000).getTimezoneOffset();
}

/** As 2026-01-31T20:00:00. */
export function localTime(seconds: number): string {
  return new Date((seconds + 60 * utcOffsetAt(seconds)) * 1000).toISOString().split(".")[0];
}

/** As 2027-02-06. */
export function today(): string {
  return isoDay(Date.now() / 1000);
}

/** As a date field holds it. */
export function isoDay(seconds: number): string {
  return localTime(seconds).split("T")[0];
}
