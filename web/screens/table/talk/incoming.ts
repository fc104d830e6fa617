import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "core/generated/messages.ts";
import { announcePhrase } from "parts/sound/announce.ts";
import { widthOf } from "parts/ui/ColumnName.tsx";
import type { Table } from "../context.ts";
import { PROP_MS } from "./Flights.tsx";
import { fade, fresh, showFor } from "./fresh.ts";
import { keepOnly, playInTurn, REPLAY_MS } from "./hearing.ts";
import { isOwn, isShown } from "./lines.ts";

/** More at once were missed while the line was down. Their props and phrases have lost their moment. */
const MOST_LIVE = 4;

const readingTime = (words: string) => 4500 + 150 * Math.min(30, widthOf(words));

function receive(table: Table, line: ChatLine, live: boolean) {
  if (line.speech) {
    if (isOwn(table, line)) showFor(line, REPLAY_MS);
    else playInTurn(table.line, line);
  } else if (line.prop) {
    if (live && !document.hidden) showFor(line, PROP_MS);
  } else {
    fresh.peek().filter(({ speaker, text }) => text && speaker === line.speaker).forEach(fade);
    showFor(line, readingTime(line.text));
    if (live) announcePhrase(line.text, line.seat);
  }
}

/** Shows and plays each line as it comes. Those that were there when the page joined stay in the log. */
export function useIncoming(table: Table) {
  const lines = table.line.chat.value, latest = useRef<number | null>(null);
  useLayoutEffect(() => () => {
    latest.current = null;
    keepOnly(() => false);
    fresh.peek().forEach(fade);
  }, [table.line]);
  useLayoutEffect(() => {
    if (!lines) return;
    const arrived = lines.filter((line) => line.number > (latest.current ?? Infinity) && isShown(line));
    latest.current = lines[lines.length - 1]?.number ?? 0;
    for (const line of arrived) receive(table, line, arrived.length <= MOST_LIVE);
  }, [lines]);
  const shown = (lines ?? []).filter(isShown).map(({ number }) => number);
  useLayoutEffect(() => keepOnly(({ number }) => shown.includes(number)), [shown.join()]);
}
