/** White noise that is the same every time, so that an exported video is too. */
export function noiseSamples(length: number, seed: number): Float32Array<ArrayBuffer> {
  const samples = new Float32Array(length);
  let state = Math.imul(seed, 0x9e37_79b1);
  for (let index = 0; index < length; index++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    samples[index] = state / 2 ** 31;
  }
  return samples;
}

/** Samples a function from -1 to 1, as a `WaveShaperNode` wants it. An odd length keeps silence silent. */
export function curveOf(shape: (input: number) => number): Float32Array<ArrayBuffer> {
  return Float32Array.from({ length: 1025 }, (_, index) => shape(index / 512 - 1));
}
