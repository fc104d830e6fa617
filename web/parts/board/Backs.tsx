import { t } from "core/text/language.ts";
import type { Box } from "./layout/boxes.ts";

const [THICK, DEEP, DROP] = [8.5, 9.5, 6];

function label(count: number): string {
  return t(`${count} 张手牌`, `${count} tiles in hand`);
}

/** The far seat's hand: jade backs under ivory tops. `room` is kept for that many, so that a draw moves nothing. */
export function FarBacks({ count, room }: { count: number; room: number }) {
  return (
    <span class="backs" style={{ "--room": String(room) }} role="img" aria-label={label(count)}>
      {Array.from({ length: count }, (_, index) => <i key={index} />)}
    </span>
  );
}

function face(x: number, y: number, [ax, ay]: number[], [bx, by]: number[]): string {
  return `M${x} ${y}l${ax} ${ay}l${bx} ${by}l${-ax} ${-ay}z`;
}

/** A hand that stands along the left edge, slanting with it to fill its box. The right one is its mirror image. */
export function SideBacks({ count, box }: { count: number; box: Box }) {
  const step = (box.height - DROP) / 14, lean = -(box.width - THICK - DEEP) / 14, ivory = 0.68 * THICK;
  const [along, down] = [[lean, step], [DEEP, DROP]];
  const each = (draw: (x: number, y: number) => string) =>
    Array.from({ length: count }, (_, at) => draw(lean * (at - 14), step * at)).join("");
  const [endX, endY] = [lean * (count - 14), step * count];
  return (
    <svg class="region side-backs" style={{ ...box }} role="img" aria-label={label(count)}>
      <path d={each((x, y) => face(x + THICK, y, along, down))} fill="url(#jade)" stroke="#08452f" />
      <path d={face(endX, endY, [THICK, 0], down)} fill="#1b8a60" stroke="#0a5238" />
      <path d={face(endX, endY, [ivory, 0], down)} fill="#ddd3b6" stroke="#9d9272" />
      <path d={each((x, y) => face(x, y, [THICK, 0], along))} fill="#74dcae" stroke="#2b8a63" />
      <path d={each((x, y) => face(x, y, [ivory, 0], along))} fill="#fdf8e6" stroke="#9d9272" />
    </svg>
  );
}
