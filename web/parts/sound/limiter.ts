/** The way to the speaker. Sounds pile up at a win, and would crackle there. */
export function limiter(context: BaseAudioContext): AudioNode {
  const node = context.createDynamicsCompressor();
  node.threshold.value = -4;
  node.knee.value = 0;
  node.ratio.value = 20;
  node.attack.value = 0;
  node.release.value = 0.1;
  // The compressor adds some gain of its own, which this takes back.
  const trim = context.createGain();
  trim.gain.value = 0.8;
  node.connect(trim).connect(context.destination);
  return node;
}
