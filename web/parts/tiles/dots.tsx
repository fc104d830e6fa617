/** The faces of the 筒 suit. */

import { around, BLUE, circle, GOLD, GREEN, IVORY, RED } from "./paint.ts";

/** Coins of radius 10: a rim round a flower, with fewer and bolder lines where many share a face. */
const FINE_COIN = circle(10) + circle(8) + circle(6.9) + circle(1) +
  around(8, (at) => `M${at(2)}Q${at(4.4, -0.5)} ${at(5.9)}Q${at(4.4, 0.5)} ${at(2)}z`);
const BOLD_COIN = circle(10) + circle(6.6) + circle(1.2) + "M0 -4" +
  around(6, (at) => `C${at(5.9, 0.15)} ${at(5.9, 0.85)} ${at(4, 1)}`) + "z";

type Coin = [x: number, y: number, paint: string];

function coins(radius: number, places: Coin[]) {
  return (
    <g fill-rule="evenodd">
      {places.map(([x, y, paint]) => (
        <path
          key={`${x} ${y}`}
          d={radius > 20 ? FINE_COIN : BOLD_COIN}
          transform={`translate(${x} ${y}) scale(${radius / 10})`}
          fill={paint}
        />
      ))}
    </g>
  );
}

const row = (columns: number[], y: number, paint: string) => columns.map((x): Coin => [x, y, paint]);

const ROSETTE = (
  <g transform="translate(50 62)" fill-rule="evenodd">
    <path d={`M0 -40.5${around(24, (at) => `Q${at(46, 0.5)} ${at(40.5, 1)}`)}z${circle(32)}`} fill={GREEN} />
    <path d={around(24, (at) => `M${at(37, 0.5)}h0`)} stroke={IVORY} stroke-width="3.4" stroke-linecap="round" />
    <path d={around(12, (at) => `M${at(21, 0.5)}L${at(28, 0.28)} ${at(30.5, 0.5)} ${at(28, 0.72)}z`)} fill={GOLD} />
    <path
      d={around(12, (at) => `M${at(17, -0.38)}Q${at(25, -0.5)} ${at(30.5)}Q${at(25, 0.5)} ${at(17, 0.38)}z`)}
      fill={BLUE}
    />
    <path d={circle(15)} fill={RED} />
    <path d={around(8, (at) => `M${at(4.5)}Q${at(10, -0.5)} ${at(12.5)}Q${at(10, 0.5)} ${at(4.5)}z`)} fill={IVORY} />
    <path d={circle(2.8)} fill={GOLD} />
  </g>
);

export const DOTS = [
  ROSETTE,
  coins(24, [[50, 35, GREEN], [50, 89, BLUE]]),
  coins(19, [[26, 27, BLUE], [50, 62, RED], [74, 97, GREEN]]),
  coins(19, [[29, 35, BLUE], [71, 35, GREEN], [29, 89, GREEN], [71, 89, BLUE]]),
  coins(17, [[26, 28, BLUE], [74, 28, GREEN], [50, 62, RED], [26, 96, GREEN], [74, 96, BLUE]]),
  coins(15.5, [...row([32, 68], 24, GREEN), ...row([32, 68], 67, RED), ...row([32, 68], 100, RED)]),
  coins(13.8, [
    [22, 21, GREEN],
    [50, 31.5, GREEN],
    [78, 42, GREEN],
    ...row([34, 66], 74, RED),
    ...row([34, 66], 103, RED),
  ]),
  coins(13.2, [20, 48, 76, 104].flatMap((y) => row([33, 67], y, BLUE))),
  coins(13.6, [BLUE, RED, GREEN].flatMap((paint, line) => row([21, 50, 79], 26 + 36 * line, paint))),
];
