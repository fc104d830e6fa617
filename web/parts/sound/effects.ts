/** The table's sounds, other than its calls. */

import { BELL, blow, clack, COIN, type Cue, cymbal, hiss, ring, TABLE, XYLOPHONE } from "./instruments.ts";

export const EFFECTS = {
  lift(cue: Cue): void {
    clack(cue, 0, 2600, 0.2);
  },
  draw(cue: Cue): void {
    hiss(cue, 0, 1400, 0.2, 0.14);
    clack(cue, 0.06, 2200, 0.28);
  },
  discard(cue: Cue): void {
    ring(cue, 0, TABLE, 190, 0.4);
    clack(cue, 0, 1650, 0.6);
    clack(cue, 0.034, 2100, 0.2);
  },
  dice(cue: Cue): void {
    // Two dice, each bouncing lower and sooner until it rests.
    for (const [first, hertz] of [[0, 2900], [0.055, 3400]]) {
      for (let bounce = 0; bounce < 8; bounce++) {
        clack(cue, first + 0.7 * (1 - 0.78 ** bounce) + Math.random() * 0.02, hertz, 0.38 * 0.82 ** bounce);
      }
    }
  },
  coins(cue: Cue): void {
    [0, 0.07, 0.12, 0.21, 0.27, 0.38].forEach((delay) => ring(cue, delay, COIN, 2700 + Math.random() * 900, 0.13));
  },
  /** For a big hand. It is cued with the win, and holds back until that call has been heard. */
  fanfare(cue: Cue): void {
    [784, 784, 784, 1047, 880].forEach((hertz, step) => blow(cue, 0.6 + step * 0.13, hertz, 0.3, 0.11));
    [523, 784, 1047, 1319].forEach((hertz) => blow(cue, 1.3, hertz, 0.13, 0.9));
    cymbal(cue, 1.3, 0.45);
  },
  /** A prop on its way, and each as it lands. */
  toss(cue: Cue): void {
    [900, 1400, 2100].forEach((hertz, step) => hiss(cue, step * 0.06, hertz, 0.22, 0.2));
  },
  tea(cue: Cue): void {
    [0, 0.13].forEach((delay) => ring(cue, delay, COIN, 1900, 0.24));
  },
  flower(cue: Cue): void {
    [1047, 1319, 1568, 2093].forEach((hertz, step) => ring(cue, step * 0.07, BELL, hertz, 0.1));
  },
  slipper(cue: Cue): void {
    for (const delay of [0, 0.22]) {
      hiss(cue, delay, 1500, 1, 0.09);
      ring(cue, delay, TABLE, 260, 0.35, 0.6);
    }
  },
  noodles(cue: Cue): void {
    ring(cue, 0, COIN, 1300, 0.2);
    [1200, 1700, 2400, 3300].forEach((hertz, step) => hiss(cue, 0.15 + step * 0.07, hertz, 0.4, 0.16));
  },
  soup(cue: Cue): void {
    [520, 700, 590, 820].forEach((hertz, step) => ring(cue, step * 0.11, TABLE, hertz, 0.3, 1.9));
  },
  /** Knuckles on a wooden door, twice over. */
  knock(cue: Cue): void {
    for (const delay of [0, 0.17, 0.34, 0.95, 1.12, 1.29]) {
      ring(cue, delay, TABLE, 270, 0.6);
      hiss(cue, delay, 900, 0.5, 0.05);
    }
  },
  arrival(cue: Cue): void {
    [659, 784, 1047].forEach((hertz, step) => ring(cue, step * 0.11, XYLOPHONE, hertz, 0.25));
  },
  alarm(cue: Cue): void {
    [880, 622, 880, 622].forEach((hertz, step) => blow(cue, step * 0.24, hertz, 0.35, 0.2));
  },
  turn(cue: Cue): void {
    ring(cue, 0, BELL, 1047, 0.14);
    ring(cue, 0.11, BELL, 698, 0.14);
  },
};
