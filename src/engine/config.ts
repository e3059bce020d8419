// What a match is played under: integers in the scales of `units.ts`, fixed before the first frame.
// Times are frames, and a name ending in `Percent` is a multiplier.

import type { Pair } from "./sides.ts";
import type { Action, AttackKind, Contact, MoveId } from "./vocabulary.ts";

export interface Timing {
  readonly startup: number;
  readonly active: number;
  readonly recovery: number;
}

/** What the start of an attack's recovery can be cut short by. */
export interface Cancel {
  readonly moves: readonly MoveId[];
  readonly dashes: readonly Action[];
  /** What must have become of the attack. */
  readonly contacts: readonly Contact[];
  /** How many cancels must have led to the attack, or null for any number. */
  readonly after: number | null;
}

/** One row of a fighter's table. `content/schemas/move.ts` explains each figure. Null and 0 are "does not". */
export interface Move extends Timing {
  readonly id: MoveId;
  readonly base: AttackKind;

  // How it is pressed, and its price.
  readonly button: number;
  /** 1 with forward, -1 with back, and 0 with any direction that has no move of its own. */
  readonly lean: number;
  readonly inStance: number | null;
  readonly toStance: number | null;
  readonly stamina: number;
  /** Above 0 for the special. */
  readonly cooldownFrames: number;
  readonly isSuper: boolean;

  // When and where it hits.
  /** The active frame on which each hit begins. They share the damage, chip and guard fill. */
  readonly hits: readonly number[];
  readonly reach: number;
  readonly projectile: { readonly speed: number; readonly range: number } | null;
  readonly counterStance: Timing | null;
  readonly charge: {
    readonly frames: number;
    readonly release: number;
    readonly damagePercent: number;
    readonly guardFillPercent: number;
  } | null;

  // What a hit does.
  readonly damage: number;
  readonly tip: { readonly from: number; readonly damagePercent: number } | null;
  readonly punishPercent: number;
  readonly onHit: number;
  readonly onCounter: number;
  readonly knockback: number;
  readonly ringsOut: boolean;
  readonly pull: number;
  readonly hitstop: number;
  readonly knockdownFrames: number;
  readonly staminaDrain: number;
  readonly techable: boolean;

  // What a block does.
  readonly chip: number;
  readonly onBlock: number;
  readonly guardFill: number;
  readonly blockPush: number | null;

  // How the fighter travels, gets out of it, and is protected.
  readonly lunge: number;
  readonly retreat: number;
  readonly cancels: readonly Cancel[];
  readonly feintFrames: number;
  readonly armour: { readonly from: number; readonly hits: number } | null;
  readonly invulnerableFrames: number;

  /** Names for the picture and the sound, or "" for those of its kind. No rule reads them. */
  readonly pose: string;
  readonly sound: string;
}

export interface FighterConfig {
  /** Full health, as a share of the rules' and as an amount. */
  readonly healthPercent: number;
  readonly fullHealth: number;
  /** By `HealthState`: the most health that the fighter has in it. */
  readonly healthAt: readonly number[];
  readonly walkForward: number;
  readonly walkBack: number;
  readonly step: { readonly frames: number; readonly distance: number };
  readonly backdash: Timing & { readonly distance: number };
  /** Each move once, in the order of their ids. */
  readonly attacks: readonly Move[];
  /** By id. An id that the fighter lacks gives the plain move of its button. */
  readonly moves: readonly Move[];
  /** The special's. */
  readonly cooldownFrames: number;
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
  readonly speedPercent: number;
  readonly guardFillPercent: number;
  readonly pressureDrainPercent: number;
  readonly pressureCap: number;
  readonly momentumCap: number;
  readonly advantage: number;
  readonly parry: Timing;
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
  /** The usual full health. In the duel a fighter has their own. */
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
    /** How much of its recovery a stopped limb hangs out for. Null for as much as a whiffed one. */
    readonly limbOutPercent: number | null;
  };
  readonly parry: {
    readonly deflectFrames: number;
    readonly advantage: number;
    readonly guardRelief: number;
    readonly hitstop: number;
  };
  readonly tech: {
    readonly window: number;
    readonly frames: number;
    readonly distance: number;
    readonly needsGrab: boolean;
  };
  readonly evade: Timing;
  readonly wakeUp: {
    readonly downFrames: number;
    readonly riseFrames: number;
    readonly rollFrames: number;
    readonly rollRecovery: number;
    readonly rollDistance: number;
  } | null;
  readonly supers: {
    readonly momentum: number;
    readonly freezeFrames: number;
    /** 0 for no last chance. */
    readonly lastChanceFrames: number;
    readonly lastChanceHaste: number;
    readonly lastChancePercent: number;
  } | null;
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
    readonly perHit: number;
    readonly perBlocked: number;
    readonly speedBonusPercent: readonly number[];
    readonly startupSaved: readonly number[];
  };
  /** Its lists are by level, from 0. */
  readonly momentum: {
    readonly perHit: number;
    readonly perParry: number;
    readonly perCounter: number;
    readonly perDodge: number;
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

/** One attack in the rules' own units, for people and bots. Frames and advantage are those of a Whole fighter with no pressure. */
export interface FrameData {
  /** The id in events. */
  readonly move: string;
  readonly name: string;
  /** As in a script, such as `back+heavy`. */
  readonly press: string;
  readonly startup: number;
  readonly active: number;
  readonly recovery: number;
  /** Of all its hits together. */
  readonly damage: number;
  /** For a move that floors, against a victim who stays down. */
  readonly onHit: number;
  /** Null for a Grab. */
  readonly onBlock: number | null;
  /** With its lunge, and its projectile's flight. */
  readonly reach: number;
  readonly stamina: number;
  readonly floors: boolean;
  /** What else it does, in words. */
  readonly notes: readonly string[];
}
