import { keptOverReload } from "core/reloading.ts";

/** A tap on a knock or on a circle's page asks for a seat, which the table's screen takes as it opens. Then it may `call` people. */
export const seatWish = keptOverReload<{ table: string; name: string; call?: true } | null>("seatWish", null);
