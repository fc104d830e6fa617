import { downloadBytes } from "core/offline/release.ts";
import { downloaded } from "./words.ts";

export function Progress({ share }: { share: number }) {
  return (
    <span class="offline-progress">
      <span class="one-line">{downloaded(share)}</span>
      <progress max={downloadBytes} value={Math.round(share * downloadBytes)} aria-label={downloaded(share)} />
    </span>
  );
}
