import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  DISTANCE_SCALE,
  type Fighter,
  type FighterConfig,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  HealthState,
  isFree,
  load,
  type Match,
  METER_SCALE,
  MoveId,
  Phase,
  pairOf,
  percentOf,
  SIDES,
  type Snapshot,
  stageScene,
} from "../../engine/index.ts";
import { placeIn } from "../../parsing/bad-input.ts";
import type { SideScript } from "../script/script.ts";
import { setScene } from "../script/staging.ts";
import type { Condition, TrainingOptions } from "./options.ts";

/** From the player's own edge to the dummy's. */
const PLACES = { ownEdge: -1, ownHalf: -0.5, centre: 0, farHalf: 0.5, farEdge: 1 };
const EDGE_MARGIN = 0.3 * DISTANCE_SCALE;
const SOON_SECONDS = 5;

type Level = "pressure" | "momentum";

/** What was asked for stays in the options, and applies again at better health. */
function cappedLevel(rules: Match["rules"], condition: Condition, level: Level): number {
  return Math.min(condition[level], rules.healthStates[HealthState[condition.health]][`${level}Cap`]);
}

/** Says so, if a fighter cannot have the level that was asked for. */
export function describeCap({ rules }: Match, condition: Condition, level: Level): string | undefined {
  const given = cappedLevel(rules, condition, level);
  if (given === condition[level]) return undefined;
  return `A ${condition.health} fighter's ${level} is capped at ${given}, so it starts there, not at ${condition[level]}.`;
}

function scriptOf({ rules }: Match, { config }: Fighter, condition: Condition): SideScript {
  const cooldowns = { soon: SOON_SECONDS, justUsed: config.cooldownFrames / FRAMES_PER_SECOND };
  return {
    health: config.healthAt[HealthState[condition.health]] / HEALTH_SCALE,
    stamina: percentOf(rules.stamina.max, condition.staminaPercent) / METER_SCALE,
    guard: percentOf(rules.guard.limit, condition.guardPercent) / METER_SCALE,
    pressure: cappedLevel(rules, condition, "pressure"),
    momentum: cappedLevel(rules, condition, "momentum"),
    cooldownSeconds: { alwaysReady: 0, ready: 0, ...cooldowns }[condition.special],
  };
}

export function hasSecondStance({ attacks }: FighterConfig): boolean {
  return attacks.some(({ toStance }) => toStance === 1);
}

/** A match that stands as the options ask. A range is the very tip of that move of the player's. */
export function stagedMatch(setup: MatchSetup, options: TrainingOptions): Match {
  const { conditions, place, range, hasSuper, inSecondStance } = options;
  const match = matchFrom(setup);
  const { rules, stage, fighters } = match;
  const distance = range === "marks" ? 2 * rules.space.mark : fighters[0].config.moves[MoveId[range]].reach;
  const left = Math.round(PLACES[place] * (stage.edge - EDGE_MARGIN - distance / 2) - distance / 2);
  const scripts = pairOf((side) => ({
    ...scriptOf(match, fighters[side], conditions[side]),
    x: (left + side * distance) / DISTANCE_SCALE,
  }));
  setScene(match, scripts, placeIn("Training"));
  stageScene(match, {
    fighters: fighters.map(({ side, config }) => ({
      // A full last chance gives the super at any health, and no bonus that would skew the readouts.
      lastChance: hasSuper?.[side] ? rules.supers?.lastChanceFrames : 0,
      stance: Number(Boolean(inSecondStance?.[side]) && hasSecondStance(config)),
    })),
  });
  return match;
}

/** Time runs on, so that the journal stays in order, and a button still held is no new press. */
export function enterSituation(match: Match, situation: Snapshot): void {
  const { frame } = match.flow;
  const held = pairOf((side) => match.fighters[side].held);
  load(match, situation);
  match.flow.frame = frame;
  for (const side of SIDES) match.fighters[side].held = held[side];
}

function refill(fighter: Fighter, staged: Fighter, options: TrainingOptions): void {
  if (options.conditions[fighter.side].special === "alwaysReady") fighter.cooldown = 0;
  if (options.keepsHealth) {
    fighter.health = staged.health;
    fighter.breaksLeft = staged.breaksLeft;
    const isBroken = options.conditions[fighter.side].health === "broken";
    fighter.lastChance = isBroken ? Math.max(0, fighter.lastChance) : 0;
  }
  if (staged.lastChance > 0) fighter.lastChance = staged.lastChance;
  if (!options.keepsMeters) return;
  for (const meter of ["stamina", "exhaustion", "guard", "pressure", "momentum"] as const) {
    fighter[meter] = staged[meter];
  }
}

/** Follows every step. It keeps no state of its own, so rollbacks and rewinds play it again exactly. */
export function maintainSituation(
  match: Match,
  staged: Match,
  home: Snapshot,
  options: TrainingOptions,
): void {
  const { flow, fighters } = match;
  if (flow.phase === Phase.countdown) enterSituation(match, home);
  const isCalm = fighters.every((fighter) => isFree(fighter) && fighter.combo === 0);
  if (flow.phase !== Phase.fight || !isCalm) return;
  for (const side of SIDES) refill(fighters[side], staged.fighters[side], options);
}
