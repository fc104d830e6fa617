import { signal } from "@preact/signals";

/** A tap on a circle's page asks for a seat, which the table's screen takes as it opens. */
export const seatWish = signal<{ table: string; name: string } | null>(null);
