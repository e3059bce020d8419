import { ATTACK_SOUNDS } from "./attacks.ts";
import { bell, clang, flute, pluck, rumble, slap, swish, taiko, thump, woodBlock } from "./instruments.ts";
import { after, IN_SCALE, type Layer, pitchOf, type Sound, soundOf, YO_SCALE } from "./sound.ts";

const dark = (degree: number): number => pitchOf(IN_SCALE, degree);
const bright = (degree: number): number => pitchOf(YO_SCALE, degree);

function strum(pitches: readonly number[], gapMs: number, gain: number, decayMs?: number): Layer[] {
  return pitches.flatMap((hz, index) => after(index * gapMs, pluck(hz, gain, decayMs)));
}

function splinters(timesMs: readonly number[], hz: number, gain: number): Layer[] {
  return timesMs.flatMap((atMs, index) =>
    after(atMs, slap(hz * (1 + ((index * 3) % 5) / 4), gain * 0.85 ** index, 70, 2.5)),
  );
}

const lightBlow = [thump([260, 105], 0.3, 190), slap([2400, 1100], 0.75, 120), slap(520, 0.8, 130)];
const heavyBlow = [
  thump([190, 52], 0.4, 520),
  slap([1900, 520], 0.75, 240),
  rumble([900, 160], 0.7, 420),
  slap(4200, 0.25, 45),
];
const lostBreath = [...bell(dark(-5), 0.36, 3600), ...after(320, strum([4, 3, 1, 0].map(dark), 130, 0.13))];

/** Every sound of a match. */
export const EFFECTS = {
  lightHit: soundOf(0.08, lightBlow),
  heavyHit: soundOf(0.18, heavyBlow),
  throwHit: soundOf(
    0.18,
    thump([140, 46], 0.4, 560),
    rumble([700, 120], 0.9, 520),
    slap(900, 0.5, 150),
    after(110, thump([120, 60], 0.14, 220)),
  ),
  specialHit: soundOf(
    0.35,
    heavyBlow,
    after(45, taiko(62, 0.26, 1200)),
    after(20, slap([5000, 1500], 0.22, 520)),
  ),
  /** Laid over the hit itself. */
  counterHit: soundOf(
    0.35,
    woodBlock(1760, 0.3, 200),
    slap([7000, 3000], 0.3, 260),
    after(30, pluck(dark(8), 0.18, 700)),
  ),
  lightBlock: soundOf(0.05, woodBlock(380, 0.36, 150), rumble(1300, 0.7, 120)),
  heavyBlock: soundOf(
    0.1,
    woodBlock(235, 0.3, 190),
    thump([150, 80], 0.2, 230),
    rumble([1300, 400], 0.55, 200),
  ),
  slapHit: soundOf(0.12, slap(2900, 0.4, 110, 1.4)),
  cutHit: soundOf(0.2, slap([7500, 3200], 0.5, 260, 4)),
  stoneHit: soundOf(0.1, woodBlock(920, 0.16, 170), splinters([30, 75], 2100, 0.5)),
  absorbed: soundOf(0.2, clang(dark(-5), 0.3, 520), thump([130, 70], 0.26, 260)),
  struckDown: soundOf(0.15, woodBlock(1320, 0.26, 110), splinters([60, 140, 200], 1700, 0.7)),
  feint: soundOf(0.05, swish([700, 2600], 0.3, 35, 45), after(45, thump([210, 120], 0.14, 130))),
  super: soundOf(0.55, taiko(55, 0.34, 1100), clang(dark(8), 0.16, 1200), swish([200, 5200], 0.24, 520, 160)),
  lastChance: soundOf(
    0.45,
    [0, 190].flatMap((atMs) => after(atMs, thump([95, 48], 0.26, 300))),
    after(380, strum([0, 3, 5].map(bright), 70, 0.14, 900)),
  ),
  lightWhiff: soundOf(0.05, swish([3000, 1100], 0.3, 15, 220)),
  heavyWhiff: soundOf(0.08, swish([1500, 300], 0.55, 20, 400)),
  catch: soundOf(0.05, slap(1100, 0.55, 90), thump([210, 140], 0.12, 110), after(45, slap(700, 0.5, 130))),
  parry: soundOf(0.4, clang(dark(10), 0.46, 1300), thump([320, 190], 0.14, 110)),
  answer: soundOf(0.4, clang(dark(5), 0.4, 1500), taiko(110, 0.26, 420)),
  dodge: soundOf(0.25, swish([1400, 6000], 0.26, 50, 260), after(50, pluck(bright(10), 0.07, 420))),
  tech: soundOf(
    0.2,
    woodBlock(780, 0.3),
    slap(1700, 0.5, 100),
    after(75, woodBlock(1040, 0.3), swish([1800, 600], 0.25, 30, 260)),
  ),
  break: soundOf(0.4, taiko(73, 0.38), swish([400, 4200], 0.5, 30, 620), bell(dark(3), 0.16, 1100)),
  guardBreak: soundOf(
    0.3,
    slap(3400, 0.6, 90),
    woodBlock(470, 0.26, 240),
    thump([170, 60], 0.22, 420),
    splinters([22, 50, 88, 140, 215, 300], 1500, 1.1),
  ),
  knockdown: soundOf(
    0.2,
    after(240, thump([110, 44], 0.32, 480), rumble([600, 110], 0.8, 520)),
    after(400, rumble(420, 0.45, 240)),
  ),
  sequence: soundOf(0.35, after(90, strum([3, 5, 7, 8].map(dark), 55, 0.13, 900))),
  exhausted: soundOf(0.1, swish([1200, 600], 0.24, 90, 480), after(400, swish([1000, 480], 0.2, 90, 620))),
  specialUsed: soundOf(
    0.4,
    taiko(147, 0.22, 320),
    swish([300, 3400], 0.34, 200, 200),
    flute(dark(8), 0.11, 620),
  ),
  specialReady: soundOf(0.4, bell(dark(10), 0.13, 900), after(110, bell(dark(13), 0.13, 1300))),
  specialFailed: soundOf(0.02, pluck(dark(-4), 0.17, 150), after(80, pluck(dark(-5), 0.17, 190))),
  plankWarning: soundOf(
    0.2,
    [0, 380].flatMap((atMs) =>
      after(atMs, {
        wave: "sawtooth",
        hz: [34 + atMs / 30, 70],
        filter: { type: "bandpass", hz: [520, 900], q: 6 },
        gain: 1.1,
        attackMs: 190,
        decayMs: 520,
      }),
    ),
  ),
  plankFall: soundOf(
    0.4,
    woodBlock(290, 0.26, 260),
    splinters([0, 35, 90, 170], 800, 1.2),
    after(120, swish([1300, 260], 0.22, 150, 700)),
    after(720, rumble([2200, 400], 0.2, 620)),
  ),
  pick: soundOf(0.2, woodBlock(dark(3), 0.14, 110), slap([2600, 1400], 0.2, 80)),
  countdown: soundOf(0.35, woodBlock(dark(8), 0.34, 170), taiko(147, 0.14, 260)),
  fight: soundOf(
    0.4,
    taiko(73, 0.44, 1300),
    clang(dark(5), 0.2, 1300),
    strum([-5, -2, 0].map(dark), 14, 0.09),
  ),
  suddenDeath: soundOf(
    0.5,
    bell(dark(-4), 0.3, 2600),
    [0, 170, 310, 420, 505].flatMap((atMs) => after(atMs, taiko(98, 0.2, 380))),
  ),
  lostBreath: soundOf(0.5, lostBreath, taiko(62, 0.26, 1300)),
  decisiveBlow: soundOf(
    0.9,
    thump([130, 31], 0.42, 2600),
    rumble([3200, 90], 0.6, 2400),
    clang(dark(0), 0.16, 2200),
    after(520, lostBreath),
  ),
  ringOut: soundOf(0.55, swish([2600, 200], 0.5, 60, 1300), after(520, taiko(49, 0.3, 1400), lostBreath)),
  timeUp: soundOf(
    0.5,
    [0, 130].flatMap((atMs) => after(atMs, woodBlock(dark(10), 0.36, 190))),
    after(300, lostBreath),
  ),
  fanfare: soundOf(
    0.45,
    after(
      1500,
      taiko(73, 0.26, 400),
      after(180, taiko(73, 0.26, 400)),
      strum([0, 1, 2, 3, 4, 5, 6, 7].map(bright), 62, 0.11, 900),
    ),
    after(
      2060,
      taiko(62, 0.34, 1500),
      strum([-5, 0, 3, 5].map(bright), 22, 0.1, 2800),
      flute(bright(8), 0.15, 900),
    ),
    after(2480, flute(bright(10), 0.17, 2800), bell(bright(5), 0.14, 3000)),
  ),
  draw: soundOf(
    0.5,
    after(1500, strum([0, 2, 3].map(dark), 240, 0.16, 2400)),
    after(1980, flute(dark(3), 0.14, 2400)),
  ),
  ...ATTACK_SOUNDS,
} as const satisfies Record<string, Sound>;

export type EffectName = keyof typeof EFFECTS;

export const MENU_SOUNDS = {
  move: soundOf(0.08, woodBlock(dark(8), 0.14, 70)),
  press: soundOf(0.2, woodBlock(dark(5), 0.16, 90), strum([5, 8].map(dark), 45, 0.15, 480)),
  call: soundOf(0.35, taiko(110, 0.2, 420), bell(dark(8), 0.12, 900), after(160, bell(dark(10), 0.12, 1200))),
  back: soundOf(0.15, woodBlock(dark(0), 0.16, 90), strum([3, 0].map(dark), 55, 0.13, 380)),
} as const satisfies Record<string, Sound>;
