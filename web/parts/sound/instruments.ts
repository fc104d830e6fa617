/** What the table's sounds are played on. A phone's speaker gives little below 500 Hz, so each has overtones above it. */

/** Where a sound goes, and the time on that node's clock at which it starts. */
export interface Cue {
  output: AudioNode;
  start: number;
}

export type Effect = (cue: Cue) => void;

/** One mode of vibration: its pitch as a multiple of the lowest, its level, and the seconds it takes to die away. */
type Mode = [ratio: number, level: number, seconds: number];

/** A small hard block rings at a few unrelated pitches, very briefly. */
const TILE: Mode[] = [[1, 0.5, 0.05], [1.47, 0.42, 0.04], [2.09, 0.3, 0.03], [2.95, 0.18, 0.02]];
export const TABLE: Mode[] = [[1, 0.55, 0.1], [2.3, 0.35, 0.07], [4.4, 0.25, 0.05]];
export const BELL: Mode[] = [[1, 0.7, 1.1], [2, 0.18, 0.6], [3.01, 0.08, 0.3], [5.4, 0.03, 0.12]];
export const COIN: Mode[] = [[1, 0.5, 0.35], [1.72, 0.3, 0.25], [2.31, 0.2, 0.15]];
export const XYLOPHONE: Mode[] = [[1, 0.8, 0.4], [3, 0.2, 0.12]];
export const DRUM: Mode[] = [[0.5, 0.2, 0.3], [1, 0.5, 0.36], [1.59, 0.3, 0.24], [2.14, 0.2, 0.16]];
export const GONG: Mode[] = [[1, 0.2, 2], [1.52, 0.3, 2], [2.03, 0.25, 1.7], [2.74, 0.2, 1.4], [3.9, 0.12, 0.9]];
export const ZITHER: Mode[] = [[1, 0.5, 0.7], [2, 0.3, 0.45], [3, 0.15, 0.3], [4, 0.08, 0.2]];

export function later({ output, start }: Cue, seconds: number): Cue {
  return { output, start: start + seconds };
}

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

/** A tone whose pitch slides to `bend` times what it was. */
function tone({ output, start }: Cue, delay: number, hertz: number, seconds: number, bend: number): OscillatorNode {
  const oscillator = output.context.createOscillator();
  oscillator.frequency.setValueAtTime(hertz, start + delay);
  oscillator.frequency.exponentialRampToValueAtTime(hertz * bend, start + delay + seconds);
  oscillator.start(start + delay);
  oscillator.stop(start + delay + seconds);
  return oscillator;
}

/** Something struck or plucked. */
export function ring(cue: Cue, delay: number, modes: Mode[], hertz: number, volume: number, bend = 1): void {
  for (const [ratio, level, seconds] of modes) {
    tone(cue, delay, hertz * ratio, seconds, bend).connect(decay(cue, delay, level * volume, seconds));
  }
}

/** A held note on a reed or a horn. */
export function blow(cue: Cue, delay: number, hertz: number, volume: number, seconds: number, bend = 1): void {
  const { context } = cue.output, start = cue.start + delay;
  const reed = tone(cue, delay, hertz, seconds, bend);
  const bore = context.createBiquadFilter();
  const breath = context.createGain();
  reed.type = "sawtooth";
  bore.frequency.value = 2600;
  breath.gain.value = 0;
  breath.gain.setValueAtTime(0, start);
  breath.gain.linearRampToValueAtTime(volume, start + 0.02);
  breath.gain.linearRampToValueAtTime(volume * 0.8, start + seconds * 0.7);
  breath.gain.linearRampToValueAtTime(0, start + seconds);
  reed.connect(bore).connect(breath).connect(cue.output);
}

/** A burst of noise round one pitch: the crack of an impact, or a tile sliding over felt. */
export function hiss(cue: Cue, delay: number, hertz: number, volume: number, seconds: number): void {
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

export function cymbal(cue: Cue, delay: number, volume: number): void {
  hiss(cue, delay, 5200, volume, 1.2);
}

/** Tile against tile, never twice at quite the same pitch. */
export function clack(cue: Cue, delay: number, hertz: number, volume: number): void {
  const pitch = hertz * (0.94 + Math.random() * 0.12);
  ring(cue, delay, TILE, pitch, volume * 0.6);
  hiss(cue, delay, pitch * 1.4, volume * 1.3, 0.035);
}
