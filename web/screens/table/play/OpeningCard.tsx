import "./opening.css";
import type { ComponentChildren } from "preact";
import { middleOf } from "parts/board/layout/boxes.ts";
import { useLayout } from "parts/board/Stage.tsx";

const HALF_CARD = 86;

export function OpeningCard({ heading, children }: { heading: ComponentChildren; children: ComponentChildren }) {
  const { compass, large, shape, places: [{ bubble }, { plate }] } = useLayout();
  // Upright, it is wider than the gap between the side seats.
  const y = large
    ? bubble!.top + bubble!.height - HALF_CARD - 4
    : Math.max(middleOf(compass)[1], shape === "upright" ? plate.top + plate.height + HALF_CARD : 0);
  return (
    <span class="opening-card stack" style={{ top: y }}>
      <span class="one-line">{heading}</span>
      <span class="opening-things">{children}</span>
    </span>
  );
}
