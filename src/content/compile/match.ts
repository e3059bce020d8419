import seedrandom from "seedrandom";
import {
  createMatch,
  type HealthStateRules,
  type Match,
  PERCENT,
  pairOf,
  type ReadsRules,
  type Rules,
  SCORE_LINES,
  type StageConfig,
} from "../../engine/index.ts";
import type { ReadsData } from "../schemas/reads.ts";
import type { RulesData } from "../schemas/rules.ts";
import { PENALTIES, type ScoringData } from "../schemas/scoring.ts";
import type { StageData } from "../schemas/stage.ts";
import type { MatchSetup } from "../setup.ts";
import { compileFighter } from "./fighter.ts";
import { toDistance, toFrames, toHealth, toMeter, toMeterPerFrame, toPercent } from "./scales.ts";

function compileHealthState(
  state: RulesData["healthStates"]["whole"],
  { startup, frames }: RulesData["parry"],
): HealthStateRules {
  return {
    speedPercent: PERCENT + state.speed,
    guardFillPercent: PERCENT + state.guardFill,
    pressureDrainPercent: PERCENT + state.pressureDrain,
    pressureCap: state.pressureCap,
    momentumCap: state.momentumCap,
    advantage: state.advantage,
    parry: { startup, active: state.parryWindow, recovery: frames - startup - state.parryWindow },
  };
}

function compileWeights(scoring: ScoringData): number[] {
  return SCORE_LINES.map((line) => {
    const weight = toPercent(scoring[line]);
    return PENALTIES.includes(line) ? 0 - weight : weight;
  });
}

const multipliersFromLevel0 = (bonuses: readonly number[]): number[] =>
  [0, ...bonuses].map((bonus) => PERCENT + bonus);

function compileReads(reads: ReadsData): ReadsRules {
  const { ground, special, breakGround, meter } = reads;
  const attacks = [reads.jab, reads.grab, reads.parry, reads.light, reads.heavy, reads.throw];
  return {
    ground,
    attacks: attacks.map(({ damage, push }) => ({ damage: toHealth(damage), push })),
    drawDamage: toHealth(reads.drawDamage),
    special: { ...special, damage: toHealth(special.damage), damagePerHit: toHealth(special.damagePerHit) },
    breakGround,
    meter,
  };
}

/** A rule that the setup leaves out, as one from an earlier release does, becomes the figure that turns it off. */
export function compileRules(rules: RulesData): Rules {
  const { flow, space, counterHit, guard, parry, tech, wakeUp, supers, pressure, momentum, stamina } = rules;
  const { whole, cut, wounded, broken } = rules.healthStates;
  return {
    reads: rules.reads ? compileReads(rules.reads) : null,
    breaths: rules.breaths,
    health: toHealth(rules.health),
    roundFrames: rules.reads ? 0 : toFrames(rules.roundSeconds),
    judged: rules.atZero === "decision",
    allowDraws: rules.allowDraws,
    suddenDeathFrames: toFrames(rules.suddenDeathSeconds),
    bufferFrames: rules.bufferFrames,
    flow: {
      countdownFrames: toFrames(flow.countdownSeconds),
      freezeFrames: flow.freezeFrames,
      resultFrames: flow.resultFrames,
      decisionFrames: flow.decisionFrames,
    },
    space: {
      halfBody: toDistance(space.body) >> 1,
      mark: toDistance(space.mark),
      engagement: toDistance(space.engagement),
      ownHalfPercent: toPercent(space.ownHalf),
    },
    counterHit: { damagePercent: toPercent(counterHit.damage), stunFrames: counterHit.stunFrames },
    combo: rules.combo,
    guard: {
      limit: toMeter(guard.limit),
      drainPerFrame: toMeterPerFrame(guard.drain),
      staggerFrames: guard.staggerFrames,
      knockbackPercent: toPercent(guard.knockback),
      limbOutPercent: guard.limbOut === undefined ? null : toPercent(guard.limbOut),
    },
    parry: { ...parry, guardRelief: toMeter(parry.guardRelief) },
    tech: { ...tech, distance: toDistance(tech.distance), needsGrab: tech.needsGrab ?? false },
    evade: rules.evade,
    wakeUp: wakeUp ? { ...wakeUp, rollDistance: toDistance(wakeUp.rollDistance) } : null,
    supers: supers
      ? {
          momentum: supers.momentum,
          freezeFrames: supers.freezeFrames,
          lastChanceFrames: toFrames(supers.lastChanceSeconds),
          lastChanceHaste: toFrames(supers.lastChanceHaste),
          lastChancePercent: toPercent(supers.lastChanceDamage),
        }
      : null,
    break: { ...rules.break, distances: rules.break.distances.map(toDistance) },
    healthStates: [whole, cut, wounded, broken].map((state) => compileHealthState(state, parry)),
    pressure: {
      drainFrames: pressure.drainFrames,
      perHit: pressure.perHit ?? 0,
      perBlocked: pressure.perBlocked ?? 0,
      speedBonusPercent: [0, ...pressure.speed],
      startupSaved: [0, ...pressure.startup],
    },
    momentum: {
      perHit: momentum.perHit,
      perParry: momentum.perParry,
      perCounter: momentum.perCounter ?? 0,
      perDodge: momentum.perDodge ?? 0,
      graceFrames: momentum.graceFrames,
      drainFrames: momentum.drainFrames,
      damagePercent: multipliersFromLevel0(momentum.damage),
      guardPercent: multipliersFromLevel0(momentum.guard),
    },
    stamina: {
      max: toMeter(stamina.max),
      regainPerFrame: toMeterPerFrame(stamina.regain),
      exhaustedRegainPerFrame: toMeterPerFrame(stamina.regain * stamina.exhaustedRegain),
      exhaustedFrames: toFrames(stamina.exhaustedSeconds),
      recoveredAt: toMeter(stamina.recoveredAt),
    },
    weights: compileWeights(rules.scoring),
  };
}

/** A longer match starts the schedules again. */
const ROUNDS_SCHEDULED = 20;

/** All of the hazard's chance is spent here, before the match, so the state needs no generator. */
function schedulePlanks(planks: NonNullable<StageData["planks"]>, seed: number): number[][] {
  const random = seedrandom(`planks ${seed}`);
  const shortest = toFrames(planks.minSeconds) + toFrames(planks.warningSeconds);
  const spread = toFrames(planks.maxSeconds) - toFrames(planks.minSeconds) + 1;
  return Array.from({ length: ROUNDS_SCHEDULED }, () => {
    let frame = 0;
    return Array.from({ length: planks.count }, () => {
      frame += shortest + ((random.int32() >>> 0) % spread);
      return frame;
    });
  });
}

function compileStage({ edge, walls, planks }: StageData, seed: number): StageConfig {
  return {
    edge: toDistance(edge),
    walls,
    plankWidth: toDistance(planks?.width ?? 0),
    plankWarningFrames: toFrames(planks?.warningSeconds ?? 0),
    plankFalls: planks ? schedulePlanks(planks, seed) : [],
  };
}

/** The match that a setup describes, before its first frame. */
export function matchFrom({ rules, stage, players, seed }: MatchSetup): Match {
  return createMatch({
    rules: compileRules(rules),
    stage: compileStage(stage, seed),
    fighters: pairOf((side) => compileFighter(players[side], rules)),
  });
}
