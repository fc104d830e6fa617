import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { ChatLine } from "core/generated/messages.ts";
import { remembered } from "core/storage.ts";
import type { Table } from "../context.ts";
import { heard, playing, waiting } from "./hearing.ts";
import { isOwn, isShown } from "./lines.ts";

const read = remembered("chatRead", { table: "", number: 0 });

/** What others have said since the chat was last open, less the voice messages that have played or are about to. */
export function unreadLines(table: Table): ChatLine[] {
  const after = read.value.table === table.line.id ? read.value.number : 0;
  const due = [playing.value?.message, ...waiting.value.filter(({ state }) => state !== "stalled")];
  const played = [
    ...heard.value.table === table.line.id ? heard.value.numbers : [],
    ...due.map((each) => each?.line.number),
  ];
  return (table.line.chat.value ?? []).filter((line) =>
    line.number > after && !line.prop && isShown(line) && !isOwn(table, line) && !played.includes(line.number)
  );
}

/** How many are on the screen. With none, the player's own portrait tells of unread lines. */
export const chatButtons = signal(0);

export function useCountAsChatButton(shown: boolean) {
  useLayoutEffect(() => {
    if (!shown) return;
    chatButtons.value++;
    return () => void chatButtons.value--;
  }, [shown]);
}

export function markRead({ line }: Table) {
  read.value = { table: line.id, number: line.chat.peek()?.slice(-1)[0]?.number ?? 0 };
}
