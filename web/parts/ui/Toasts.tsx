import { latestToast } from "../../core/toast.ts";

export function Toasts() {
  const message = latestToast.value;
  return <div class="toasts" role="status">{message && <p class="toast" key={message}>{message}</p>}</div>;
}
