import { signed } from "core/text/words.ts";

/** A narrow column can size the figure by its `--length`. */
export function Points({ value }: { value: number }) {
  const figure = signed(value), kind = value > 0 ? "gain" : value < 0 ? "loss" : "";
  return <span class={`points ${kind}`} style={{ "--length": String(figure.length) }}>{figure}</span>;
}
