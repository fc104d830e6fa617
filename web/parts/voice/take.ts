/** From a recording or a file in any format that the browser plays, to the one format that a host accepts. */

import { Refusal } from "core/refusal.ts";
import { decode, decodeToPlay } from "./clips.ts";
import { SAMPLE_RATE, trimmed } from "./trim.ts";

/** Decoded, a file takes many times its size, which an old phone may not have. */
const MOST_MEGABYTES = 5;
const MOST_FILE_SECONDS = 30;

/** A word that is ready to be heard and kept. */
export interface Take {
  wav: Blob;
  sound: AudioBuffer;
}

function wavOf(samples: Float32Array): ArrayBuffer {
  const bytes = 2 * samples.length, file = new DataView(new ArrayBuffer(44 + bytes));
  const tag = (letters: string) => new DataView(new TextEncoder().encode(letters).buffer).getUint32(0, true);
  const pair = (low: number, high: number) => low + (high << 16);
  const format = [pair(1, 1), SAMPLE_RATE, 2 * SAMPLE_RATE, pair(2, 16)]; // PCM, mono; rates; 2 bytes, 16 bits.
  const header = [tag("RIFF"), 36 + bytes, tag("WAVE"), tag("fmt "), 16, ...format, tag("data"), bytes];
  header.forEach((field, at) => file.setUint32(4 * at, field, true));
  samples.forEach((sample, at) => file.setInt16(44 + 2 * at, Math.round(sample * 0x7fff), true));
  return file.buffer;
}

function mono(sound: AudioBuffer): Float32Array {
  const channels = Array.from({ length: sound.numberOfChannels }, (_, at) => sound.getChannelData(at));
  return channels[0].map((_, at) => channels.reduce((sum, channel) => sum + channel[at], 0) / channels.length);
}

export async function takeFrom(file: Blob): Promise<Take> {
  if (file.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Refusal([
      `文件太大，最多 ${MOST_MEGABYTES} MB。一个文件只录一个词就好`,
      `that file is over ${MOST_MEGABYTES} MB; record just the one word`,
    ]);
  }
  const sound = await file.arrayBuffer().then((data) => decode(data, SAMPLE_RATE)).catch(() => {
    throw new Refusal([
      "这个浏览器读不出里面的声音，请换 MP3、WAV 或普通音质（非无损）的 M4A 录音",
      "this browser finds no sound in that; try an MP3, a WAV, or an M4A that is not lossless",
    ]);
  });
  if (sound.duration > MOST_FILE_SECONDS) {
    throw new Refusal([
      `这段录音超过了 ${MOST_FILE_SECONDS} 秒。一个文件只录一个词就好`,
      `that recording is over ${MOST_FILE_SECONDS} seconds long; record just the one word`,
    ]);
  }
  const wav = wavOf(trimmed(mono(sound)));
  // The Blob takes its copy first, since decoding empties the buffer.
  return { wav: new Blob([wav]), sound: await decodeToPlay(wav) };
}
