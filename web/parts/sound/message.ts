/** A voice message, heard above the table's own sounds. */

import { SPEECH_RATE } from "core/speech.ts";
import { claimSpeaker, duck, foreground } from "./device.ts";

const TABLE_UNDER_A_MESSAGE = 0.2;

/** Plays even with sound off. Says whether it was heard to its end, which `stop` or a phone call can prevent. */
export function playMessage(samples: Float32Array, stop: AbortSignal): Promise<boolean> {
  const target = foreground();
  if (!target) return Promise.resolve(false);
  const { context } = target, source = context.createBufferSource(), smooth = context.createBiquadFilter();
  source.buffer = context.createBuffer(1, samples.length, SPEECH_RATE);
  source.buffer.getChannelData(0).set(samples);
  // Resampling while playing adds a rasp above the clip's own range.
  smooth.frequency.value = SPEECH_RATE / 2;
  source.connect(smooth).connect(target);
  claimSpeaker(source.buffer.duration + 1);
  duck(TABLE_UNDER_A_MESSAGE);
  source.start();
  return new Promise((resolve) => {
    function end(whole: boolean) {
      context.removeEventListener("statechange", onStateChange);
      source.onended = stop.onabort = null;
      smooth.disconnect();
      duck(1);
      resolve(whole);
    }
    const onStateChange = () => context.state !== "running" && end(false);
    context.addEventListener("statechange", onStateChange);
    source.onended = () => end(true);
    stop.onabort = () => end(false);
  });
}
