// Each attack's own sound, by the name in its data. It starts with the wind-up, so it can be told by ear.
// A fighter has a material: Ronin wood, Swallow wings, Heron breath and water, Ox drums, Magpie stones, Mantis steel.

import { bell, clang, flute, pluck, rumble, slap, swish, taiko, thump, woodBlock } from "./instruments.ts";
import { after, IN_SCALE, type Layer, pitchOf, type Sound, soundOf } from "./sound.ts";

const note = (degree: number): number => pitchOf(IN_SCALE, degree);

/** `count` beats, `gapMs` apart. */
function beats(count: number, gapMs: number, beat: (index: number) => Layer | Layer[]): Layer[] {
  return Array.from({ length: count }, (_, index) => after(index * gapMs, beat(index))).flat();
}

function chirp(from: number, to: number, decayMs = 160): Layer {
  return { wave: "sine", hz: [from, to], gain: 0.07, attackMs: 12, decayMs };
}

/** A blade drawn along another. */
function scrape(from: number, to: number, attackMs: number): Layer {
  return {
    wave: "noise",
    filter: { type: "bandpass", hz: [from, to], q: 9 },
    gain: 0.5,
    attackMs,
    decayMs: 260,
  };
}

/** A voice with its mouth shut. */
function grunt(from: number, to: number, decayMs: number): Layer {
  const filter = { type: "lowpass", hz: [700, 320], q: 5 } as const;
  return { wave: "sawtooth", hz: [from, to], filter, gain: 0.13, attackMs: 40, decayMs };
}

const rattle = (count: number, gapMs: number, hz: number): Layer[] =>
  beats(count, gapMs, (index) => slap(hz * (1 + (index % 3) / 5), 0.75, 45, 5));
const cloth = (hz: number): Layer => slap(hz, 0.16, 80);

// biome-ignore format: a sound a line
export const ATTACK_SOUNDS = {
  jab: soundOf(0.02, swish([900, 2400], 0.24, 45, 110)),
  longPalm: soundOf(0.04, woodBlock(note(3), 0.07, 70), after(40, swish([600, 1900], 0.28, 80, 190))),
  elbow: soundOf(0.02, thump([240, 150], 0.06, 90), after(30, swish([1500, 700], 0.3, 60, 90))),
  lungePunch: soundOf(0.04, swish([260, 1100], 0.34, 170, 160)),
  overheadChop: soundOf(0.2, bell(note(0), 0.09, 700), after(130, swish([2200, 300], 0.36, 170, 170))),
  returningWave: soundOf(0.08, swish([1200, 350], 0.26, 60, 160), after(140, swish([350, 1700], 0.36, 110, 170))),
  seize: soundOf(0.02, slap(1500, 0.12, 70), after(45, swish([1300, 600], 0.32, 40, 120))),
  haymaker: soundOf(0.1, grunt(130, 190, 380), swish([160, 900], 0.42, 200, 240)),
  oneCut: soundOf(0.4, beats(3, 130, (index) => woodBlock(note(5 + index), 0.16)), after(560, scrape(2500, 7000, 180))),

  flick: soundOf(0.02, swish([1900, 4200], 0.2, 30, 130)),
  wingbeats: soundOf(0.04, cloth(2600), after(110, beats(3, 83, (index) => swish([1500 + index * 400, 3600], 0.24, 30, 80)))),
  skim: soundOf(0.04, slap([700, 2600], 0.3, 300, 1.2), after(70, chirp(2600, 3400, 110))),
  roundhouse: soundOf(0.04, swish([500, 2300], 0.32, 160, 140), cloth(1900)),
  flyingKick: soundOf(0.1, thump([200, 120], 0.08, 100), chirp(3600, 1700, 420), after(60, swish([2800, 800], 0.3, 220, 170))),
  wheel: soundOf(0.1, beats(2, 85, (index) => swish([600 + index * 500, 3000], 0.3, 55, 110)), chirp(1500, 3300, 300)),
  collarTrip: soundOf(0.02, beats(2, 45, () => cloth(2300)), after(70, swish([2000, 900], 0.26, 40, 100))),
  snatch: soundOf(0.03, beats(3, 55, () => thump([280, 170], 0.06, 60)), after(140, swish([2400, 1000], 0.3, 60, 110))),
  bodyHook: soundOf(0.05, swish([420, 1500], 0.4, 55, 150), chirp(1300, 2100)),
  hundredWings: soundOf(0.35, beats(9, 70, (index) => swish([1200 + index * 250, 4200], 0.22, 25, 90)), beats(3, 190, () => chirp(2400, 3800))),

  spearHand: soundOf(0.05, swish([1300, 3100], 0.22, 65, 120), cloth(900)),
  openWing: soundOf(0.12, slap([400, 1300], 0.3, 200), after(110, rumble([1800, 500], 0.42, 300))),
  ebb: soundOf(0.15, swish([2400, 500], 0.28, 90, 380), chirp(700, 1300, 90)),
  craneKick: soundOf(0.1, cloth(700), after(70, swish([380, 1600], 0.34, 130, 190))),
  beak: soundOf(0.2, pluck(note(8), 0.07, 380), after(150, swish([900, 3800], 0.32, 130, 130))),
  standingReed: soundOf(0.3, flute(note(5), 0.08, 520), after(140, swish([500, 1000], 0.2, 70, 380))),
  sleeveThrow: soundOf(0.06, beats(3, 50, (index) => slap(900 - index * 170, 0.3, 110))),
  cross: soundOf(0.25, pluck(note(3), 0.1, 420), swish([700, 3000], 0.36, 80, 200)),
  floodTide: soundOf(0.5, flute(note(0), 0.11, 900), swish([180, 1400], 0.45, 720, 620)),

  palm: soundOf(0.02, swish([450, 1200], 0.34, 70, 130)),
  bellClap: soundOf(0.12, swish([1100, 400], 0.28, 130, 90), after(165, slap(1300, 0.45, 110), bell(note(-2), 0.06, 420))),
  stamp: soundOf(0.15, grunt(90, 120, 220), after(180, taiko(58, 0.2, 420), rumble(380, 0.4, 300))),
  hammer: soundOf(0.05, grunt(115, 85, 260), swish([800, 190], 0.42, 200, 190)),
  shoulder: soundOf(0.08, beats(3, 105, (index) => taiko(73 + index * 9, 0.12, 190)), swish([200, 600], 0.3, 280, 160)),
  yoke: soundOf(0.12, clang(note(-7), 0.08, 380), grunt(70, 125, 760), after(190, swish([700, 140], 0.45, 150, 220))),
  beltLift: soundOf(0.03, grunt(100, 140, 200), after(70, slap(600, 0.3, 130))),
  reelIn: soundOf(0.05, swish([250, 950], 0.34, 170, 110), beats(4, 55, (index) => slap(330 + index * 50, 0.7, 60, 6))),
  bearHug: soundOf(0.1, grunt(150, 75, 520), rumble([300, 900], 0.4, 300)),
  mountainFalls: soundOf(0.4, beats(4, 150, (index) => taiko(82 - index * 9, 0.17, 420)), after(420, grunt(60, 110, 700))),

  peck: soundOf(0.02, rattle(1, 0, 2800), after(25, swish([1600, 2900], 0.2, 40, 90))),
  ash: soundOf(0.1, slap(3200, 0.14, 160), after(170, swish([5200, 2200], 0.22, 60, 520))),
  pebble: soundOf(0.06, rattle(2, 50, 2400), after(200, chirp(3400, 2300, 260))),
  slingLash: soundOf(0.06, beats(2, 95, (index) => swish([500 + index * 300, 1500], 0.26, 50, 70)), after(235, slap(4600, 0.35, 130))),
  springOff: soundOf(0.08, pluck(note(-2), 0.08, 220), chirp(500, 1500, 340), after(150, swish([800, 2000], 0.28, 100, 150))),
  riverStone: soundOf(0.08, rattle(3, 80, 620), after(250, swish([240, 620], 0.45, 110, 380))),
  castOff: soundOf(0.03, rattle(3, 35, 1700), after(90, swish([900, 1700], 0.26, 50, 120))),
  bola: soundOf(0.1, beats(6, 75, (index) => swish([420, 950 + index * 90], 0.36, 35, 70))),
  blackHail: soundOf(0.4, rattle(12, 48, 1500), after(640, beats(4, 40, (index) => chirp(4200 - index * 450, 1500, 380)))),

  knifeHand: soundOf(0.05, scrape(3600, 5600, 60), swish([1200, 2400], 0.12, 60, 90)),
  hook: soundOf(0.08, scrape(5200, 2200, 150), after(190, rattle(1, 0, 3400))),
  fold: soundOf(0.1, rattle(3, 40, 3800), after(110, scrape(2800, 1900, 35))),
  needle: soundOf(0.08, scrape(6000, 8200, 45), chirp(4200, 5200, 110)),
  drawnCut: soundOf(0.15, scrape(1500, 4800, 240), swish([300, 700], 0.16, 200, 120)),
  falseStep: soundOf(0.1, thump([170, 90], 0.12, 150), after(130, scrape(4400, 1500, 190))),
  coiledCut: soundOf(0.12, beats(5, 48, (index) => slap(1100 + index * 330, 0.75, 45, 6)), after(170, scrape(1900, 6200, 130))),
  shears: soundOf(0.12, clang(note(12), 0.05, 220), after(110, beats(2, 117, (index) => scrape(5400 - index * 1400, 2600, 70)))),
  wristLock: soundOf(0.03, cloth(1200), after(80, rattle(2, 55, 2100))),
  prey: soundOf(0.1, beats(6, 28, () => slap(5200, 0.4, 30, 4)), after(130, swish([2600, 700], 0.3, 80, 130))),
  mirage: soundOf(0.5, beats(3, 70, (index) => chirp(note(10 - index), note(9 - index), 380)), after(200, scrape(2200, 6800, 120))),
  lastPrayer: soundOf(0.5, bell(note(5), 0.16, 1300), after(300, scrape(1200, 6400, 480))),
} as const satisfies Record<string, Sound>;

export type AttackSoundName = keyof typeof ATTACK_SOUNDS;

/** Laid over a hit, for blows that are no plain fist or foot. */
export const IMPACTS = {
  slapHit: ["longPalm", "openWing", "palm", "bellClap", "wingbeats", "floodTide", "hundredWings", "ash"],
  cutHit: [
    "oneCut",
    "knifeHand",
    "hook",
    "fold",
    "needle",
    "drawnCut",
    "falseStep",
    "coiledCut",
    "shears",
    "mirage",
    "lastPrayer",
  ],
  stoneHit: ["pebble", "slingLash", "riverStone", "bola", "blackHail"],
} as const satisfies Record<string, readonly AttackSoundName[]>;
