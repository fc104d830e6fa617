/** The one form of a recorded word, on the phone and at a host: a WAV file of 16-bit mono samples. */

export const SAMPLE_RATE = 16_000;
export const MOST_SECONDS = 2;
const HEADER_BYTES = 44;

export function wavOf(samples: Float32Array, rate = SAMPLE_RATE): ArrayBuffer {
  const bytes = 2 * samples.length, file = new DataView(new ArrayBuffer(HEADER_BYTES + bytes));
  const tag = (letters: string) => new DataView(new TextEncoder().encode(letters).buffer).getUint32(0, true);
  const pair = (low: number, high: number) => low + (high << 16);
  const format = [pair(1, 1), rate, 2 * rate, pair(2, 16)]; // PCM, mono; rates; 2 bytes, 16 bits.
  const header = [tag("RIFF"), 36 + bytes, tag("WAVE"), tag("fmt "), 16, ...format, tag("data"), bytes];
  header.forEach((field, at) => file.setUint32(4 * at, field, true));
  samples.forEach((sample, at) => file.setInt16(HEADER_BYTES + 2 * at, Math.round(sample * 0x7fff), true));
  return file.buffer;
}

/** In base64, since the phone's rows and its backup are text. */
export function textOf(wav: ArrayBuffer): string {
  return btoa(Array.from(new Uint8Array(wav), (byte) => String.fromCharCode(byte)).join(""));
}

export function bytesOf(text: string): ArrayBuffer {
  return Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;
}

/** For a text from a backup, which may hold anything. */
export function isRecording(text: string): boolean {
  const count = Math.floor((text.replace(/==?$/, "").length * 3 / 4 - HEADER_BYTES) / 2);
  if (count < SAMPLE_RATE / 10 || count > MOST_SECONDS * SAMPLE_RATE || !/^[A-Za-z0-9+/]+=?=?$/.test(text)) {
    return false;
  }
  const silence = textOf(wavOf(new Float32Array(count)));
  return text.length === silence.length && atob(text).startsWith(atob(silence).slice(0, HEADER_BYTES));
}
