/** From a recording or a file in any format that the browser plays, to the one format that is kept. */

import { Refusal } from "core/refusal.ts";
import { SAMPLE_RATE, wavOf } from "core/voice/wav.ts";
import { decode, decodeToPlay } from "../sound/decoding.ts";
import { trimmed } from "./trim.ts";

/** Decoded, a file takes many times its size, which an old phone may not have. */
const MOST_MEGABYTES = 5;
const MOST_FILE_SECONDS = 30;

/** A word that is ready to be heard and kept. */
export interface Take {
  wav: ArrayBuffer;
  sound: AudioBuffer;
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
  // Decoding empties the buffer that it is given.
  return { wav, sound: await decodeToPlay(wav.slice(0)) };
}
