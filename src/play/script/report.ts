// The engine's state and events in the units and words of the rules.

import { MOVE_NAMES } from "../../content/schemas/move.ts";
import {
  Action,
  canAct,
  canUse,
  DISTANCE_SCALE,
  type EventType,
  type Fighter,
  FRAMES_PER_SECOND,
  HEALTH_SCALE,
  HealthState,
  healthStateOf,
  initiativeOf,
  isAttacking,
  isReads,
  type Journal,
  LEAD_SCALE,
  Loss,
  leaderOf,
  leadOf,
  type Match,
  type MatchEvent,
  METER_SCALE,
  nameOf,
  playerNumber,
  projectileOf,
  ReadsMove,
  Refusal,
  type Role,
  roleOf,
  SCORE_SCALE,
  scoreOf,
  stageX,
  xOf,
} from "../../engine/index.ts";

export interface FighterReport {
  readonly x: number;
  readonly health: number;
  readonly state: keyof typeof HealthState;
  readonly stamina: number;
  readonly guard: number;
  readonly pressure: number;
  readonly momentum: number;
  readonly breaths: number;
  readonly score: number;
  readonly canAct: boolean;
  readonly action: keyof typeof Action;
  readonly initiative: number;
  readonly combo: number;
  readonly cooldownSeconds: number;
  readonly exhausted: boolean;
  readonly lead: number;
  /** The id of the attack under way, and the frames since the action began. */
  readonly move: string | null;
  readonly actionFrame: number;
  readonly superReady: boolean;
  readonly secondStance: boolean;
  /** Where the fighter's projectile is, if one is in the air. */
  readonly projectileX: number | null;
  /** Only in Reads. */
  readonly meter?: number;
  readonly stance?: Role;
}

export interface EventReport {
  readonly frame: number;
  readonly type: EventType;
  readonly player: number;
  readonly move?: string;
  readonly damage?: number;
  readonly counter?: boolean;
  readonly reason?: string;
  readonly winner?: number;
}

/** These only cue picture and sound. */
const CUES: readonly EventType[] = ["roundStart", "countdown", "fight", "attack", "whiff", "catch"];

const inUnits = (steps: number, scale: number): number => Number((steps / scale).toFixed(4));

export function reportFighter(match: Match, fighter: Fighter): FighterReport {
  return {
    x: inUnits(xOf(fighter), DISTANCE_SCALE),
    health: inUnits(fighter.health, HEALTH_SCALE),
    state: nameOf(HealthState, healthStateOf(match, fighter)),
    stamina: inUnits(fighter.stamina, METER_SCALE),
    guard: inUnits(fighter.guard, METER_SCALE),
    pressure: fighter.pressure,
    momentum: fighter.momentum,
    breaths: fighter.breaths,
    score: inUnits(scoreOf(match, fighter), SCORE_SCALE),
    canAct: canAct(match, fighter),
    action: nameOf(Action, fighter.action),
    initiative: initiativeOf(fighter),
    combo: fighter.combo,
    cooldownSeconds: inUnits(fighter.cooldown, FRAMES_PER_SECOND),
    exhausted: fighter.exhaustion > 0,
    lead: inUnits(leadOf(match, fighter), LEAD_SCALE),
    move: isAttacking(fighter) ? MOVE_NAMES[fighter.move] : null,
    actionFrame: fighter.actionFrame,
    superReady: fighter.config.attacks.some((move) => move.isSuper && canUse(match, fighter, move)),
    secondStance: fighter.stance === 1,
    projectileX: projectileOf(fighter)
      ? inUnits(stageX(fighter.side, fighter.projectileAdvance), DISTANCE_SCALE)
      : null,
    ...(isReads(match) && { meter: fighter.meter, stance: roleOf(leaderOf(match), fighter.side) }),
  };
}

function detailsOf({ type, side, move, amount, counter, reason }: MatchEvent): Partial<EventReport> {
  switch (type) {
    case "hit":
      return { move: MOVE_NAMES[move], damage: inUnits(amount, HEALTH_SCALE), counter };
    case "blocked":
    case "absorbed":
      return { move: MOVE_NAMES[move], damage: inUnits(amount, HEALTH_SCALE) };
    case "feint":
    case "struckDown":
      return { move: MOVE_NAMES[move] };
    case "specialFailed":
      return { reason: nameOf(Refusal, reason) };
    case "roundEnd":
      return { winner: playerNumber(side), reason: nameOf(Loss, reason) };
    case "pick":
      return { move: nameOf(ReadsMove, reason) };
    case "turn":
    case "matchEnd":
      return { winner: playerNumber(side) };
    default:
      return {};
  }
}

/** What a report must know of the events before its first. It is brought up to date. */
export interface EventContext {
  caughtAt?: number;
  /** In Reads, the latest picks by side. */
  picks?: Readonly<Record<number, string | undefined>>;
}

/** A Grab hurts when its hold ends, but is dated from its catch, where frame data counts from. */
export function reportEvents(journal: Readonly<Journal>, context: EventContext = {}): EventReport[] {
  const reports: EventReport[] = [];
  for (const event of journal) {
    const { type, side } = event;
    const frame = type === "hit" ? (context.caughtAt ?? event.frame) : event.frame;
    if (type === "catch") context.caughtAt = event.frame;
    else if (type === "hit" || type === "tech" || type === "roundEnd") context.caughtAt = undefined;
    const report = { frame, type, player: playerNumber(side), ...detailsOf(event) };
    // In Reads a hit is named for the pick, not for the attack that acts it out.
    if (type === "pick") context.picks = { ...context.picks, [side]: report.move };
    const pick = context.picks?.[side];
    if (!CUES.includes(type)) reports.push(report.move && pick ? { ...report, move: pick } : report);
  }
  return reports.sort((a, b) => a.frame - b.frame);
}
