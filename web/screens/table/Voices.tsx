import type { Table } from "./context.ts";

/** Lets each seat speak with its player's own voice, for as long as the table is open. */
export function Voices(_: { table: Table }) {
  return null;
}
