import { signed } from "../../core/text/words.ts";

export function Points({ value }: { value: number }) {
  return <span class={`points ${value > 0 ? "gain" : value < 0 ? "loss" : ""}`}>{signed(value)}</span>;
}
