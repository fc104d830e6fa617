import "./banner.css";
import type { ComponentChildren } from "preact";
import { Pavilion } from "./Pavilion.tsx";

/** A heading on red lacquer, with 滕王阁 beside it. */
export function Banner({ children }: { children: ComponentChildren }) {
  return (
    <header class="banner felt">
      <svg viewBox="0 0 300 210" aria-hidden="true">
        <Pavilion ink="#ffd98a" wall="#9c1c16" roof="#6d100f" />
      </svg>
      {children}
    </header>
  );
}
