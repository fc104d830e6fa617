/** The lines that have a bubble or a flying prop just now. */

import { signal } from "@preact/signals";
import type { ChatLine } from "core/generated/messages.ts";

export const fresh = signal<ChatLine[]>([]);
const timers = new Map<number, ReturnType<typeof setTimeout>>();

export function fade({ number }: ChatLine) {
  clearTimeout(timers.get(number));
  timers.delete(number);
  fresh.value = fresh.peek().filter((each) => each.number !== number);
}

export function showFor(line: ChatLine, milliseconds: number) {
  fade(line);
  fresh.value = [...fresh.peek(), line];
  timers.set(line.number, setTimeout(() => fade(line), milliseconds));
}
