import type { ComponentChildren } from "preact";
import { latestToast } from "core/toast.ts";

export function Toasts({ children }: { children: ComponentChildren }) {
  const message = latestToast.value;
  return <div class="toasts" role="status">{children}{message && <p class="toast" key={message}>{message}</p>}</div>;
}
