/** A frequency that holds still, or glides from the first figure to the second. */
export type Hertz = number | readonly [from: number, to: number];

/** One oscillator or burst of noise, which swells and then dies away. */
export interface Layer {
  readonly wave: "sine" | "triangle" | "sawtooth" | "noise";
  /** The pitch. Noise has none. */
  readonly hz?: Hertz;
  readonly filter?: { readonly type: BiquadFilterType; readonly hz: Hertz; readonly q?: number };
  readonly gain: number;
  readonly delayMs?: number;
  readonly attackMs?: number;
  /** How long it takes to fall by 60 dB. */
  readonly decayMs: number;
  /** How long glides take. By default, half of the layer's length. */
  readonly glideMs?: number;
  /** Overdrive adds harmonics, which let a small speaker suggest a bass that it cannot play. */
  readonly isDriven?: boolean;
}

/** A sound is data: `voice.ts` turns it into Web Audio nodes. */
export interface Sound {
  readonly layers: readonly Layer[];
  /** How much of it goes to the reverb, from 0 to 1. */
  readonly reverb: number;
}

export function soundOf(reverb: number, ...parts: (Layer | readonly Layer[])[]): Sound {
  return { reverb, layers: parts.flat() };
}

export function after(delayMs: number, ...parts: (Layer | readonly Layer[])[]): Layer[] {
  return parts.flat().map((layer) => ({ ...layer, delayMs: delayMs + (layer.delayMs ?? 0) }));
}

export function lengthMs({ layers }: Sound): number {
  return Math.max(...layers.map(({ delayMs = 0, attackMs = 0, decayMs }) => delayMs + attackMs + decayMs));
}

/** Semitones above the root. The "in" scale is dark and the "yo" scale bright. */
export const IN_SCALE = [0, 1, 5, 7, 8];
export const YO_SCALE = [0, 2, 5, 7, 9];

/** The D above middle C. Effects share the music's key, so that they never clash with it. */
const ROOT_HZ = 293.66;

/** Degree 0 is the root, 5 the octave above it and -5 the octave below. */
export function pitchOf(scale: readonly number[], degree: number): number {
  const octave = Math.floor(degree / scale.length);
  return ROOT_HZ * 2 ** (octave + scale[degree - octave * scale.length] / 12);
}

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
