import type { Hertz, Layer } from "./sound.ts";

/** Each mode is a ratio to the lowest pitch, a share of the gain and a share of the decay. */
type Mode = readonly [ratio: number, gain: number, decay: number];

function ringing(modes: readonly Mode[], hz: number, gain: number, decayMs: number): Layer[] {
  return modes.map(([ratio, share, decay]) => ({
    wave: "sine",
    hz: hz * ratio,
    gain: gain * share,
    decayMs: decayMs * decay,
  }));
}

/** A burst of noise around one frequency: skin, cloth, splinters. */
export function slap(hz: Hertz, gain: number, decayMs: number, q = 0.8): Layer {
  return { wave: "noise", filter: { type: "bandpass", hz, q }, gain, decayMs };
}

export function rumble(hz: Hertz, gain: number, decayMs: number): Layer {
  return { wave: "noise", filter: { type: "lowpass", hz }, gain, decayMs };
}

/** Air that a limb moves: noise that swells while its pitch sweeps. */
export function swish(hz: Hertz, gain: number, attackMs: number, decayMs: number): Layer {
  return { wave: "noise", filter: { type: "bandpass", hz, q: 1.6 }, gain, attackMs, decayMs };
}

/** The weight of a blow: a pitch that drops at once. */
export function thump(hz: Hertz, gain: number, decayMs: number): Layer {
  return { wave: "sine", hz, gain, decayMs, glideMs: decayMs / 5, isDriven: true };
}

/** A struck skin starts sharp, and its overtones are those of a round membrane. */
export function taiko(hz: number, gain: number, decayMs = 900): Layer[] {
  return [
    { wave: "sine", hz: [hz * 1.7, hz], glideMs: 45, gain: gain * 0.7, decayMs, isDriven: true },
    ...ringing(
      [
        [1.59, 0.35, 0.55],
        [2.65, 0.22, 0.3],
      ],
      hz,
      gain,
      decayMs,
    ),
    slap(hz * 9, gain * 0.9, 90),
  ];
}

export function woodBlock(hz: number, gain: number, decayMs = 130): Layer[] {
  return [
    ...ringing(
      [
        [1, 0.7, 1],
        [2.71, 0.3, 0.5],
      ],
      hz,
      gain,
      decayMs,
    ),
    slap(hz * 2.2, gain * 0.7, 30, 1.5),
  ];
}

/** A koto string: bright and a little sharp under the pick, then round. */
export function pluck(hz: number, gain: number, decayMs = 1500): Layer[] {
  const pitch: Hertz = [hz * 1.012, hz];
  return [
    { wave: "triangle", hz: pitch, glideMs: 60, gain: gain * 0.6, decayMs },
    {
      wave: "sawtooth",
      hz,
      filter: { type: "lowpass", hz: [Math.min(hz * 14, 9000), hz * 2.5], q: 2 },
      glideMs: 260,
      gain: gain * 0.45,
      decayMs: decayMs * 0.7,
    },
    slap(3200, gain * 0.3, 20),
  ];
}

/** Close pairs of modes beat against each other, as in a cast temple bell. */
const BELL: readonly Mode[] = [
  [1, 0.3, 1],
  [1.012, 0.2, 1],
  [2.76, 0.26, 0.75],
  [2.785, 0.14, 0.7],
  [5.18, 0.14, 0.4],
  [8.21, 0.08, 0.22],
];

export function bell(hz: number, gain: number, decayMs: number): Layer[] {
  return [...ringing(BELL, hz, gain, decayMs), slap(Math.min(hz * 6, 7000), gain * 0.3, 50)];
}

const STEEL: readonly Mode[] = [
  [1, 0.3, 1],
  [1.48, 0.24, 0.8],
  [1.495, 0.16, 0.9],
  [2.31, 0.2, 0.6],
  [3.43, 0.14, 0.45],
  [5.12, 0.1, 0.25],
];

export function clang(hz: number, gain: number, decayMs: number): Layer[] {
  return [...ringing(STEEL, hz, gain, decayMs), slap(5200, gain * 0.8, 60)];
}

/** A bamboo flute, which scoops up to its note on a lot of breath. */
export function flute(hz: number, gain: number, decayMs: number): Layer[] {
  const breath = { attackMs: 220, decayMs, glideMs: 240 };
  return [
    { wave: "triangle", hz: [hz * 0.95, hz], gain: gain * 0.7, ...breath },
    { wave: "sine", hz: [hz * 1.9, hz * 2.006], gain: gain * 0.16, ...breath },
    { wave: "noise", filter: { type: "bandpass", hz: hz * 2, q: 5 }, gain: gain * 0.9, ...breath },
  ];
}
