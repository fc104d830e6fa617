/** In a context of its own, which needs no gesture and resamples as it decodes. */
export function decode(data: ArrayBuffer, sampleRate: number): Promise<AudioBuffer> {
  return new OfflineAudioContext(1, 1, sampleRate).decodeAudioData(data);
}

/** At a phone's own rate, since resampling while playing is rough. */
export function decodeToPlay(data: ArrayBuffer): Promise<AudioBuffer> {
  return decode(data, 48_000);
}
