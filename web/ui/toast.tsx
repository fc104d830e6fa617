import { signal } from "@preact/signals";

const shown = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(message: string) {
  shown.value = message;
  clearTimeout(timer);
  timer = setTimeout(() => shown.value = null, 2500 + 60 * message.length);
}

export function Toasts() {
  return <div class="toasts" role="status">{shown.value && <p class="toast" key={shown.value}>{shown.value}</p>}</div>;
}
