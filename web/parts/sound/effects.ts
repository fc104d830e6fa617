/** The table's sounds, built from knocks and bells. */

/** Where a sound goes, and the time on that node's clock at which it starts. */
interface Cue {
  output: AudioNode;
  start: number;
}

/** One mode of vibration: its pitch as a multiple of the lowest, its level, and the seconds it takes to die away. */
type Mode = [ratio: number, level: number, seconds: number];

/** A small hard block rings at a few unrelated pitches, very briefly. */
const TILE: Mode[] = [[1, 0.5, 0.05], [1.47, 0.42, 0.04], [2.09, 0.3, 0.03], [2.95, 0.18, 0.02]];
const TABLE: Mode[] = [[1, 0.55, 0.1], [2.3, 0.35, 0.07], [4.4, 0.25, 0.05]];
const BELL: Mode[] = [[1, 0.7, 1.1], [2, 0.18, 0.6], [3.01, 0.08, 0.3], [5.4, 0.03, 0.12]];
const COIN: Mode[] = [[1, 0.5, 0.35], [1.72, 0.3, 0.25], [2.31, 0.2, 0.15]];

/** A gain that jumps to `level` and dies away. */
function decay({ output, start }: Cue, delay: number, level: number, seconds: number): GainNode {
  const gain = output.context.createGain();
  gain.gain.value = 0;
  gain.gain.setValueAtTime(0, start + delay);
  gain.gain.linearRampToValueAtTime(level, start + delay + 0.001);
  gain.gain.exponentialRampToValueAtTime(level / 1000, start + delay + seconds);
  gain.connect(output);
  return gain;
}

function ring(cue: Cue, delay: number, modes: Mode[], hertz: number, volume: number): void {
  for (const [ratio, level, seconds] of modes) {
    const tone = cue.output.context.createOscillator();
    tone.frequency.value = hertz * ratio;
    tone.connect(decay(cue, delay, level * volume, seconds));
    tone.start(cue.start + delay);
    tone.stop(cue.start + delay + seconds);
  }
}

/** A burst of noise round one pitch: the crack of an impact, or a tile sliding over felt. */
function hiss(cue: Cue, delay: number, hertz: number, volume: number, seconds: number): void {
  const { context } = cue.output;
  const noise = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = noise.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const source = context.createBufferSource();
  const filter = context.createBiquadFilter();
  source.buffer = noise;
  filter.type = "bandpass";
  filter.frequency.value = hertz;
  source.connect(filter);
  filter.connect(decay(cue, delay, volume, seconds));
  source.start(cue.start + delay);
}

/** Tile against tile, never twice at quite the same pitch. */
function clack(cue: Cue, delay: number, hertz: number, volume: number): void {
  const pitch = hertz * (0.94 + Math.random() * 0.12);
  ring(cue, delay, TILE, pitch, volume * 0.6);
  hiss(cue, delay, pitch * 1.4, volume * 1.3, 0.035);
}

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
  meld(cue: Cue): void {
    clack(cue, 0, 1900, 0.4);
    clack(cue, 0.07, 2150, 0.45);
    clack(cue, 0.17, 1550, 0.6);
    ring(cue, 0.17, TABLE, 170, 0.45);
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
  win(cue: Cue): void {
    // Up the pentatonic scale, onto a chord.
    [523, 587, 659, 784, 880].forEach((hertz, step) => ring(cue, step * 0.085, BELL, hertz, 0.2));
    [523, 784, 1047, 1319].forEach((hertz, step) => ring(cue, 0.5 + step * 0.02, BELL, hertz, 0.17));
  },
  turn(cue: Cue): void {
    ring(cue, 0, BELL, 784, 0.14);
    ring(cue, 0.11, BELL, 1047, 0.14);
  },
};
