/** The lines of a table's chat, as this reader has them. */

import type { ChatLine } from "core/generated/messages.ts";
import { chatMuted } from "core/settings.ts";
import { say, t } from "core/text/language.ts";
import { PHRASES } from "parts/sound/phrases.ts";
import { isMuted } from "parts/voice/listening.ts";
import type { Table } from "../context.ts";

export function isShown(line: ChatLine): boolean {
  return !chatMuted.value && !isMuted(line.speaker);
}

export function isOwn({ you }: Table, line: ChatLine): boolean {
  return line.speaker === you.speaker;
}

/** Whether anybody but bots could be listening. */
export function hasCompany(table: Table): boolean {
  const { withFriends, you, line } = table;
  return withFriends || you.seat === null || you.watchers.length > 0 ||
    (line.chat.value ?? []).some((each) => !isOwn(table, each));
}

export function wordsOf(line: ChatLine): string {
  if (line.speech) return t("[语音]", "[voice]");
  const phrase = PHRASES.find(([chinese]) => chinese === line.text);
  return phrase ? say(phrase) : line.text;
}
