import type { ChatLine } from "core/generated/messages.ts";
import { remembered } from "core/storage.ts";
import type { Table } from "../context.ts";
import { heard } from "./hearing.ts";
import { isOwn, isShown } from "./lines.ts";

const read = remembered("chatRead", { table: "", number: 0 });

/** What others have said since the chat was last open, less the voice messages that have been played. */
export function unreadLines(table: Table): ChatLine[] {
  const after = read.value.table === table.line.id ? read.value.number : 0;
  return (table.line.chat.value ?? []).filter((line) =>
    line.number > after && !line.prop && isShown(line) && !isOwn(table, line) && !heard.value.includes(line.number)
  );
}

export function markRead({ line }: Table) {
  read.value = { table: line.id, number: line.chat.peek()?.slice(-1)[0]?.number ?? 0 };
}
