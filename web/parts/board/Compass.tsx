import type { DealView } from "core/generated/messages.ts";
import { t } from "core/text/language.ts";
import { levelName, windName } from "core/text/words.ts";
import { positionOf } from "./layout/index.ts";
import { useLayout } from "./Stage.tsx";

/** Seconds. */
export interface Clock {
  left: number;
  of: number;
}

const HURRY_SECONDS = 5;
const SIDE = "M35.4 36.7A51 51 0 0 1-35.4 36.7L-21.3 22.5A31 31 0 0 0 21.3 22.5Z";

interface Props {
  deal: DealView;
  near: number;
  lit: number | null;
  clock?: Clock;
}

function Winds({ deal, near, lit, clock }: Props) {
  const players = deal.seats.length;
  const seatAt = (position: number) => deal.seats.findIndex((_, seat) => positionOf(seat, near, players) === position);
  return (
    <svg viewBox="-54 -54 108 108" text-anchor="middle" aria-hidden="true">
      {lit !== null && (
        <ellipse
          class="ornament"
          cy="54"
          rx="70"
          ry="42"
          fill="url(#glow)"
          transform={`rotate(${-90 * positionOf(lit, near, players)})`}
        />
      )}
      <circle cy="2.5" r="54" fill="#5d3c10" />
      <circle r="54" fill="url(#brass)" />
      <circle r="51.6" fill="#8a6a2c" />
      {[0, 1, 2, 3].map((position) => {
        const seat = seatAt(position), on = seat === lit, angle = position * Math.PI / 2;
        return (
          <g key={position} class={on ? "wind lit" : "wind"}>
            <path d={SIDE} transform={`rotate(${-90 * position})`} fill={on ? "url(#gold)" : "url(#lacquer)"} />
            <text class="brush" x={41 * Math.sin(angle)} y={41 * Math.cos(angle) + 6}>
              {seat >= 0 && windName(seat, deal.dealer, players)}
            </text>
          </g>
        );
      })}
      <circle r="31.5" fill="#071d17" />
      <circle r="29.6" class="clock-ring" stroke="#ffffff1f" />
      {clock && (
        <circle
          r="29.6"
          class="clock-ring"
          stroke="#ffd873"
          pathLength={clock.of}
          stroke-dasharray={`${clock.left} ${clock.of}`}
          transform="rotate(-90)"
        />
      )}
    </svg>
  );
}

/** Each seat's wind, lit for whoever must act; and in the middle the clock and the tiles left. */
export function Compass(props: Props) {
  const { compass, large } = useLayout(), { deal, clock } = props;
  return (
    <div class="region compass" style={{ ...compass }}>
      {!large && <Winds {...props} />}
      <p class={clock ? "dial timed" : "dial"}>
        {clock && <b class={clock.left > HURRY_SECONDS ? "clock" : "clock short"} role="timer">{clock.left}</b>}
        <span class={deal.wall < 100 ? "wall-count" : "wall-count long"}>
          <span>{t("余", "Left")}</span> <b>{deal.wall}</b>
        </span>
      </p>
      {deal.level !== null && <span class="level">{levelName(deal.level)}</span>}
    </div>
  );
}
