export const CPU_LEVELS = ["easy", "normal", "hard"] as const;
export type CpuLevel = (typeof CPU_LEVELS)[number];

/** How old the picture that a player acts on is. Attention wanders between the two. */
export interface Reactions {
  readonly quickestFrames: number;
  readonly slowestFrames: number;
}

/** All that tells one level from another. None of it bends a rule. */
export interface Skill extends Reactions {
  /** How many of the opponent's possible next moves it weighs a choice against. */
  readonly guesses: number;
  /** Whether its guesses come from what this opponent has done before. */
  readonly learns: boolean;
  /** How often it does what comes to hand, without weighing anything. */
  readonly randomPercent: number;
  /** The longest that it dithers when it could act again. */
  readonly hesitationFrames: number;
  /** How often it thinks of guarding as it comes out of a stun or an attack. */
  readonly coverPercent: number;
  /** The points of health that an attack must be expected to gain while it is not pressing. */
  readonly patience: number;
  /** The share of its time that it spends pressing, and not hovering out of reach. */
  readonly pressPercent: number;
  /** By how many frames it may misjudge a blow that it has seen coming. */
  readonly timingFrames: number;
  readonly comboPercent: number;
  /** How often it techs a Grab that it saw in time, or Breaks when it should. */
  readonly escapePercent: number;
}

export const SKILLS: Readonly<Record<CpuLevel, Skill>> = {
  easy: {
    quickestFrames: 26,
    slowestFrames: 38,
    guesses: 2,
    learns: false,
    randomPercent: 88,
    hesitationFrames: 44,
    coverPercent: 20,
    patience: 3,
    pressPercent: 40,
    timingFrames: 8,
    comboPercent: 25,
    escapePercent: 25,
  },
  normal: {
    quickestFrames: 18,
    slowestFrames: 27,
    guesses: 6,
    learns: false,
    randomPercent: 6,
    hesitationFrames: 4,
    coverPercent: 85,
    patience: 3,
    pressPercent: 35,
    timingFrames: 5,
    comboPercent: 65,
    escapePercent: 50,
  },
  hard: {
    quickestFrames: 14,
    slowestFrames: 20,
    guesses: 15,
    learns: true,
    randomPercent: 0,
    hesitationFrames: 0,
    coverPercent: 100,
    patience: 3,
    pressPercent: 85,
    timingFrames: 3,
    comboPercent: 95,
    escapePercent: 75,
  },
};
