import { keptOverReload } from "core/reloading.ts";

/** A tap on a circle's page asks for a seat, which the table's screen takes as it opens. */
export const seatWish = keptOverReload<{ table: string; name: string } | null>("seatWish", null);
