/** A sound for each call. They differ in instrument and in rhythm, so that an ear which is poor at pitch can tell them. */

import {
  BELL,
  blow,
  clack,
  COIN,
  type Cue,
  cymbal,
  DRUM,
  type Effect,
  GONG,
  hiss,
  later,
  ring,
  XYLOPHONE,
  ZITHER,
} from "./instruments.ts";

/** The pentatonic scale, counted in steps up from the C above middle C. */
function pitch(step: number): number {
  return [523, 587, 659, 784, 880][step % 5] * 2 ** Math.floor(step / 5);
}

/** Three notes in a row, as the tiles are. They rise, where the two that tell a player of his turn fall. */
function chow(cue: Cue): void {
  clack(cue, 0, 1900, 0.25);
  [7, 8, 9].forEach((step, index) => ring(cue, index * 0.11, XYLOPHONE, pitch(step), 0.5));
}

/** Two beats alike, as the pair is. */
function pung(cue: Cue): void {
  for (const delay of [0, 0.2]) {
    ring(cue, delay, DRUM, 940, 1.1, 0.85);
    clack(cue, delay, 1300, 0.3);
  }
}

/** The opera's big gong, whose pitch sinks. */
function kong(cue: Cue): void {
  hiss(cue, 0, 2400, 0.3, 0.3);
  ring(cue, 0, GONG, 390, 0.8, 0.8);
}

/** Bells up the scale, onto a chord. */
function win(cue: Cue): void {
  [0, 1, 2, 3, 4].forEach((step) => ring(cue, step * 0.085, BELL, pitch(step), 0.34));
  [0, 3, 5, 7].forEach((step, index) => ring(cue, 0.5 + index * 0.02, BELL, pitch(step), 0.28));
}

/** A sweep over a zither's strings, and a tremolo on the highest. */
function selfDraw(cue: Cue): void {
  for (let step = 0; step < 10; step++) ring(cue, step * 0.028, ZITHER, pitch(step), 0.24);
  for (let pluck = 0; pluck < 10; pluck++) {
    ring(cue, 0.3 + pluck * 0.075, ZITHER, pitch(pluck % 2 ? 8 : 10), 0.5 - pluck * 0.015);
  }
}

/** Chimes that fall from on high, for a win at the very start of a deal. */
function blessing(cue: Cue): void {
  [13, 11, 12, 10, 11, 9].forEach((step, index) => ring(cue, index * 0.13, BELL, pitch(step), 0.36));
  [5, 8, 10].forEach((step) => ring(cue, 0.9, BELL, pitch(step), 0.3));
}

export const CALL_SOUNDS: Record<string, Effect> = {
  chow,
  pung,
  kong,
  win,
  self_draw: selfDraw,
  kong_draw(cue) {
    kong(cue);
    selfDraw(later(cue, 0.35));
  },
  /** The gong is snatched away as it is struck. */
  robbed_kong(cue) {
    ring(cue, 0, COIN, 600, 0.8, 2.5);
    win(later(cue, 0.28));
  },
  heavenly: blessing,
  earthly: blessing,
  first_draw: blessing,
  /** A sigh on a reed. */
  draw(cue) {
    blow(cue, 0, 932, 0.26, 0.24);
    blow(cue, 0.28, 880, 0.26, 0.24);
    blow(cue, 0.56, 831, 0.26, 0.65, 0.78);
  },
  /** A rush upwards, and the crash as it breaks through. */
  breakthrough(cue) {
    blow(cue, 0, 500, 0.32, 0.42, 3.5);
    ring(cue, 0.42, DRUM, 760, 0.5);
    cymbal(cue, 0.42, 0.9);
  },
  /** A roll of drums, and war horns. */
  overlord(cue) {
    for (let beat = 0; beat < 7; beat++) ring(cue, beat * 0.06, DRUM, 700, 0.2 + beat * 0.05);
    [349, 698].forEach((hertz) => blow(cue, 0.45, hertz, 0.27, 0.85));
  },
  /** A cuckoo, and its echoes. */
  follow(cue) {
    [0.65, 0.55, 0.45].forEach((volume, echo) => {
      ring(cue, echo * 0.4, XYLOPHONE, pitch(8), volume);
      ring(cue, echo * 0.4 + 0.15, XYLOPHONE, pitch(6), volume);
    });
  },
};
