import { clamp, FRAMES_PER_SECOND, type Match } from "../../../engine/index.ts";
import { bell, flute, pluck, taiko, woodBlock } from "../instruments.ts";
import { IN_SCALE, pitchOf, type Sound, soundOf, YO_SCALE } from "../sound.ts";

export interface Note {
  readonly sound: Sound;
  readonly pan: number;
}

/** One sixteenth note's worth of music. */
export interface Step {
  readonly notes: readonly Note[];
  readonly seconds: number;
}

/** A bar of melody: a degree of the scale for each step. The rhythm picks which are played. */
export type Motif = readonly number[];

const BAR = 16;
/** Four bars: a motif, its echo, an answer higher up, and a cadence. */
export const PHRASE_STEPS = 4 * BAR;

// Each part has a bar for each quarter of the tension. A capital is an accent.
const GREAT_DRUM = ["X...............", "X.....x.X.......", "X..x..x.X...x.x.", "X.xx..x.X.xx.xx."];
const DRUM_FILL = ["X...........x.x.", "X.....x.X...x.xx", "X..x..x.X.x.Xxxx", "X.xxX.xxXxxxXxXx"];
const SMALL_DRUM = ["................", "....x.......x..x", "..x.X.x...x.X.xx", "x.xxX.xxx.xxX.xx"];
const BASS = ["x.......x.......", "x.....x.x.......", "x..x..x.x..x..x.", "x.x.x.x.x.x.x.x."];
const KOTO = ["....x.....x.x...", "x...x.x...x.x...", "x.x.x..xx.x.x...", "x.xxx.xxx.xxx.x."];
/** The bass leans on the flat second, the scale's darkest note, before the phrase comes home. */
const BASS_DEGREES = [-5, -5, -7, -4];
const MOTIF_SHIFTS = [0, 0, 2, -1];

/** A walk along the scale that mostly steps, and is drawn back toward its middle. */
export function composeMotif(random: () => number): Motif {
  let degree = [0, 2, 3, 5][Math.floor(random() * 4)];
  return Array.from({ length: BAR }, () => {
    const present = degree;
    degree += (random() < 0.5 + (3 - degree) / 8 ? 1 : -1) * (random() < 0.25 ? 2 : 1);
    return present;
  });
}

const note = (pan: number, ...sound: Parameters<typeof soundOf>): Note => ({ pan, sound: soundOf(...sound) });

/** As tension rises the tempo quickens, the parts fill in, and a flute and a bell join them. */
export function fightStep(step: number, motif: Motif, tension: number): Step {
  const level = Math.min(3, Math.floor(tension * 4));
  const bar = Math.floor(step / BAR) % 4;
  const beat = step % BAR;
  const force = (part: readonly string[]): number => ({ X: 1, x: 0.6 })[part[level][beat]] ?? 0;
  const dark = (degree: number): number => pitchOf(IN_SCALE, degree);

  const great = force(bar === 3 ? DRUM_FILL : GREAT_DRUM);
  const small = force(SMALL_DRUM);
  const notes: Note[] = [];
  if (great) notes.push(note(0, 0.25, taiko(great === 1 ? 73 : 98, 0.36 * great, 750 * great)));
  if (small) notes.push(note(0.4, 0.2, woodBlock(dark(small === 1 ? 8 : 5), 0.15 * small, 80)));
  if (force(BASS)) notes.push(note(-0.15, 0.15, pluck(dark(BASS_DEGREES[bar]), 0.2, 1300 - 250 * level)));
  // The melody rests at the end of each phrase, and at first in every other bar.
  const isResting = (bar === 3 && beat > 8) || (level === 0 && bar % 2 === 1);
  if (force(KOTO) && !isResting) {
    notes.push(note(-0.4, 0.4, pluck(dark(motif[beat] + MOTIF_SHIFTS[bar]), 0.19, 1500 - 250 * level)));
  }
  if (level >= 2 && beat === 0 && bar % 2 === 0)
    notes.push(note(0.3, 0.6, flute(dark(5 + bar * 1.5), 0.13, 3600)));
  if (level === 3 && beat === 0 && bar === 0) notes.push(note(0, 0.6, bell(dark(0), 0.2, 3000)));
  return { notes, seconds: 60 / (84 + 52 * tension) / 4 };
}

const CALM_KOTO = ["x...x.x.....x...", "x.......x.x.....", "x...x.x.x...x...", "x..............."];

/** A koto alone in a garden, with a far bell and now and then a flute. */
export function menuStep(step: number, motif: Motif): Step {
  const bar = Math.floor(step / BAR) % 4;
  const beat = step % BAR;
  const phrase = Math.floor(step / PHRASE_STEPS);
  const bright = (degree: number): number => pitchOf(YO_SCALE, degree);

  const notes: Note[] = [];
  if (beat === 0) notes.push(note(-0.2, 0.5, pluck(bright([-5, -3, -2, -5][bar]), 0.17, 4200)));
  if (CALM_KOTO[bar][beat] === "x") {
    const degree = bar === 3 ? 0 : motif[beat] + MOTIF_SHIFTS[bar];
    notes.push(note(0.25, 0.7, pluck(bright(degree), beat === 0 ? 0.17 : 0.13, 2800)));
  }
  if (bar === 3 && beat === 4) {
    notes.push(note(0, 0.9, phrase % 2 === 0 ? flute(bright(3), 0.11, 4500) : bell(bright(-5), 0.16, 6000)));
  }
  return { notes, seconds: 60 / 62 / 4 };
}

const LATE_FRAMES = 15 * FRAMES_PER_SECOND;

/** How near the match is to its end: 0 as it opens, and 1 when the next blow may decide it. */
export function tensionOf({ flow, rules, fighters }: Match): number {
  if (flow.suddenDeath) return 1;
  const hurt = 1 - Math.min(...fighters.map(({ health, config }) => health / config.fullHealth));
  const lateness = rules.roundFrames > 0 ? 1 - flow.clock / Math.min(LATE_FRAMES, rules.roundFrames) : 0;
  const onLastBreath = fighters.filter(({ breaths }) => breaths === 1).length;
  return clamp(0.8 * Math.max(hurt, lateness) + [0, 0.25, 0.35][onLastBreath], 0, 1);
}
