/**
 * Speech as it travels: IMA ADPCM, four bits a sample. Browsers share no recording format, and this one needs no media
 * decoder to run on a stranger's bytes. `app/table/speech.py` checks the same form at a host.
 */

export const SPEECH_RATE = 11_025;
export const LONGEST_SPEECH_SECONDS = 15;

export const NOT_SPEECH = ["这不是一段语音", "that is not a voice message"] as const;

/** A player's own clips, by word. */
export type RecordedWords = Record<string, Uint8Array>;
/** By speaker. */
export type SharedVoices = Record<string, RecordedWords>;

/** "NCS", and the format's number. Then come two samples a byte, the earlier in the low half. */
const HEAD = [0x4e, 0x43, 0x53, 1];

export const speechBytes = (seconds: number) => HEAD.length + Math.ceil(seconds * SPEECH_RATE / 2);

// deno-fmt-ignore
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];
const FULL_SCALE = 32_768, DOWNWARD = 8;

const within = (least: number, value: number, most: number) => Math.max(least, Math.min(value, most));

/** The wave that the codes so far describe. Packer and unpacker each follow it. */
class Wave {
  level = 0;
  private stepNumber = 0;

  codeToward(level: number): number {
    const rise = level - this.level;
    return (rise < 0 ? DOWNWARD : 0) | Math.min(7, 4 * Math.abs(rise) / STEPS[this.stepNumber]);
  }

  follow(code: number) {
    const size = code & 7, rise = (2 * size + 1) * STEPS[this.stepNumber] >> 3;
    this.level = within(-FULL_SCALE, this.level + (code & DOWNWARD ? -rise : rise), FULL_SCALE - 1);
    this.stepNumber = within(0, this.stepNumber + STEP_CHANGES[size], STEPS.length - 1);
  }
}

/** Of mono samples at `SPEECH_RATE`. Whatever passes the longest message is left out. */
export function packSpeech(samples: Float32Array): Uint8Array<ArrayBuffer> {
  const count = Math.min(samples.length, LONGEST_SPEECH_SECONDS * SPEECH_RATE), wave = new Wave();
  const clip = new Uint8Array(HEAD.length + Math.ceil(count / 2));
  clip.set(HEAD);
  for (let at = 0; at < count; at++) {
    const code = wave.codeToward(FULL_SCALE * samples[at]);
    wave.follow(code);
    clip[HEAD.length + (at >> 1)] |= code << 4 * (at & 1);
  }
  return clip;
}

/** Any bytes after the head are sound, so this is the whole check. */
export function isSpeech(clip: Uint8Array, longestSeconds = LONGEST_SPEECH_SECONDS): boolean {
  return clip.length > HEAD.length && clip.length <= speechBytes(longestSeconds) &&
    HEAD.every((byte, at) => clip[at] === byte);
}

export function unpackSpeech(clip: Uint8Array): Float32Array<ArrayBuffer> {
  if (!isSpeech(clip)) throw new RangeError("that is no clip of speech");
  const wave = new Wave();
  return new Float32Array(2 * (clip.length - HEAD.length)).map((_, at) => {
    wave.follow(clip[HEAD.length + (at >> 1)] >> 4 * (at & 1) & 15);
    return wave.level / FULL_SCALE;
  });
}
