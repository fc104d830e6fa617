import { signal } from "@preact/signals";

export const latestToast = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string) {
  latestToast.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => latestToast.value = null, 2500 + 60 * message.length);
}
