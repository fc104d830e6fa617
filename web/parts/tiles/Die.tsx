import { t } from "core/text/language.ts";
import { circle, INKS } from "./paint.ts";
import "./die.css";

/** The pips of each side, as places on a 3 × 3 grid. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const RADII = [21, 12, 10.5, 12.5, 10, 9.5];
/** How far apart the grid's columns and rows lie. */
const STEPS = [[0, 0], [18, 18], [22, 22], [18, 18], [22, 22], [18, 24]];

/** A Chinese die, with its large red 1 and red 4, as wide as the CSS variable --die. */
export function Die({ value }: { value: number }) {
  const side = value - 1;
  const [across, down] = STEPS[side];
  const pips = PIPS[side]
    .map((place) => circle(RADII[side], 50 + across * (place % 3 - 1), 47 + down * (Math.floor(place / 3) - 1)))
    .join("");
  return (
    <svg class="die" viewBox="0 0 100 100" role="img" aria-label={t(`骰子 ${value} 点`, `die showing ${value}`)}>
      <path d={pips} transform="translate(0 2)" fill="#fff" />
      <path d={pips} fill={value === 1 || value === 4 ? INKS.red : INKS.blue} />
    </svg>
  );
}
