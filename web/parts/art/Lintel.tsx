import "./lintel.css";
import type { ComponentChildren } from "preact";
import { Pavilion } from "./Pavilion.tsx";

/** The head of a sheet of paper, under 滕王阁: red for good news, and blue for any other. */
export function Lintel({ sombre, children }: { sombre?: boolean; children: ComponentChildren }) {
  return (
    <header class={sombre ? "lintel felt sombre" : "lintel felt"}>
      <svg class="ornament" viewBox="0 0 300 186" aria-hidden="true">
        <Pavilion ink="#ffd98a" wall={sombre ? "#1b4058" : "#931815"} />
      </svg>
      <div class="row">{children}</div>
    </header>
  );
}
