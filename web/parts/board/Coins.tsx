import { middleOf } from "./layout/boxes.ts";
import { positionOf } from "./layout/index.ts";
import { useLayout } from "./Stage.tsx";

const IN_A_STREAM = 4;

/** Points on their way from those who lose them to those who gain. */
export function Coins({ points, near, delay = 0 }: { points: number[]; near: number; delay?: number }) {
  const { places, portrait } = useLayout();
  const seats = points.map((change, seat) => {
    const { left, top } = places[positionOf(seat, near, points.length)].plate;
    return { change, at: middleOf({ left, top, width: portrait, height: portrait }) };
  });
  const streams = seats.filter(({ change }) => change < 0)
    .flatMap((payer) => seats.filter(({ change }) => change > 0).map((payee) => [...payer.at, ...payee.at]));
  return (
    <span class="coins" aria-hidden="true">
      {streams.flatMap(([x, y, toX, toY]) =>
        Array.from(
          { length: IN_A_STREAM },
          (_, coin) => (
            <i
              style={{
                left: x,
                top: y,
                "--to": `translate(${toX - x}px, ${toY - y}px)`,
                animationDelay: `${delay + 90 * coin}ms`,
              }}
            />
          ),
        )
      )}
    </span>
  );
}
