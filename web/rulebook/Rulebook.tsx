import type { Rules } from "../settings.ts";

export function RulebookScreen() {
  return null;
}

export function RulebookSheet(_: { rules: Rules; topic?: string; onClose: () => void }) {
  return null;
}
