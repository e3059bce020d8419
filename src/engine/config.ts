// What a match is played under: integers in the scales of `units.ts`, fixed before the first frame.
// Times are frames, and a name ending in `Percent` is a multiplier.

import type { Pair } from "./sides.ts";
import type { MoveId } from "./vocabulary.ts";

export interface Timing {
  readonly startup: number;
  readonly active: number;
  readonly recovery: number;
}

export interface Move extends Timing {
  readonly id: MoveId;
  /** The plain attack that it counts as: Light, Heavy or Grab. */
  readonly base: MoveId;
  readonly damage: number;
  readonly chip: number;
  readonly onHit: number;
  readonly onBlock: number;
  readonly guardFill: number;
  readonly stamina: number;
  readonly reach: number;
  /** Ground covered during startup. */
  readonly lunge: number;
  readonly knockback: number;
  readonly hitstop: number;
  readonly knockdownFrames: number;
  readonly staminaDrain: number;
  readonly techable: boolean;
}

export interface FighterConfig {
  readonly walkForward: number;
  readonly walkBack: number;
  /** By `MoveId`. A fighter with no forward Heavy has their plain Heavy in its place. */
  readonly moves: readonly Move[];
  readonly cooldownFrames: number;
  /** Set if the special waits for a strike before it is thrown. */
  readonly stance: Timing | null;
  readonly sequence: readonly MoveId[];
  /** What the special adds in Reads, when it lands with a full meter. */
  readonly flavour: {
    readonly damage: number;
    readonly push: number;
    readonly meterDrain: number;
    readonly meterKept: number;
  };
}

export interface StageConfig {
  /** How far from the middle a fighter's centre can go, while the stage is whole. */
  readonly edge: number;
  readonly walls: boolean;
  readonly plankWidth: number;
  readonly plankWarningFrames: number;
  /** For each round in turn, the fighting frames on which a plank falls from each end. */
  readonly plankFalls: readonly (readonly number[])[];
}

export interface HealthStateRules {
  /** The most health that a fighter in this state has. */
  readonly health: number;
  readonly speedPercent: number;
  readonly guardFillPercent: number;
  readonly pressureDrainPercent: number;
  readonly pressureCap: number;
  readonly momentumCap: number;
  readonly advantage: number;
  readonly parryWindow: number;
}

/** Ground is in steps, and the meter in whole points. */
export interface ReadsRules {
  readonly ground: number;
  /** Jab, Grab, Parry, Light, Heavy and Throw. */
  readonly attacks: readonly { readonly damage: number; readonly push: number }[];
  readonly drawDamage: number;
  readonly special: { readonly damage: number; readonly damagePerHit: number; readonly pushPerHit: number };
  /** At a combo of 1, of 2, and so on; the last stands for any more. */
  readonly breakGround: readonly number[];
  readonly meter: {
    readonly full: number;
    readonly won: number;
    readonly other: number;
    readonly comboBonus: number;
  };
}

export interface Rules {
  /** Set for a match of Reads. */
  readonly reads: ReadsRules | null;
  readonly breaths: number;
  readonly health: number;
  /** 0 for no clock. */
  readonly roundFrames: number;
  readonly judged: boolean;
  readonly allowDraws: boolean;
  readonly suddenDeathFrames: number;
  readonly bufferFrames: number;
  readonly flow: {
    readonly countdownFrames: number;
    readonly freezeFrames: number;
    readonly resultFrames: number;
    readonly decisionFrames: number;
  };
  readonly space: {
    readonly halfBody: number;
    readonly mark: number;
    readonly engagement: number;
    readonly ownHalfPercent: number;
  };
  readonly counterHit: { readonly damagePercent: number; readonly stunFrames: number };
  readonly combo: { readonly cancelFrames: number; readonly gapFrames: number };
  readonly guard: {
    readonly limit: number;
    readonly drainPerFrame: number;
    readonly staggerFrames: number;
    readonly knockbackPercent: number;
  };
  readonly parry: {
    readonly startup: number;
    readonly frames: number;
    readonly deflectFrames: number;
    readonly advantage: number;
    readonly guardRelief: number;
    readonly hitstop: number;
  };
  readonly tech: { readonly window: number; readonly frames: number; readonly distance: number };
  readonly evade: Timing;
  readonly step: { readonly frames: number; readonly distance: number };
  readonly backdash: Timing & { readonly distance: number };
  readonly break: {
    readonly uses: number;
    readonly frames: number;
    /** After one hit or none, after two, and so on; the last stands for any more. */
    readonly distances: readonly number[];
  };
  /** By `HealthState`. */
  readonly healthStates: readonly HealthStateRules[];
  /** Its lists are by level, from 0. */
  readonly pressure: {
    readonly drainFrames: number;
    readonly speedBonusPercent: readonly number[];
    readonly startupSaved: readonly number[];
  };
  /** Its lists are by level, from 0. */
  readonly momentum: {
    readonly perHit: number;
    readonly perParry: number;
    readonly graceFrames: number;
    readonly drainFrames: number;
    readonly damagePercent: readonly number[];
    readonly guardPercent: readonly number[];
  };
  readonly stamina: {
    readonly max: number;
    readonly regainPerFrame: number;
    readonly exhaustedRegainPerFrame: number;
    readonly exhaustedFrames: number;
    readonly recoveredAt: number;
  };
  /** Hundredths of a point for each of `SCORE_LINES`. Penalties are negative. */
  readonly weights: readonly number[];
}

export interface MatchConfig {
  readonly rules: Rules;
  readonly stage: StageConfig;
  readonly fighters: Pair<FighterConfig>;
}
