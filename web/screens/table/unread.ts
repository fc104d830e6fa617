import type { ChatLine } from "core/generated/messages.ts";
import { chatMuted } from "core/settings.ts";
import { remembered } from "core/storage.ts";
import type { Table } from "./context.ts";

const read = remembered("chatRead", { table: "", number: 0 });

/** What others have said since the chat was last open. */
export function unreadLines({ line, you }: Table): ChatLine[] {
  const after = read.value.table === line.id ? read.value.number : 0;
  const lines = chatMuted.value ? [] : line.chat.value ?? [];
  return lines.filter(({ number, seat }) => number > after && (seat === null || seat !== you.seat));
}

export function markRead({ line }: Table) {
  read.value = { table: line.id, number: line.chat.peek()?.slice(-1)[0]?.number ?? 0 };
}
