// What a player chose each time that they had a choice, and the blows that those choices met.

import {
  Action,
  Button,
  backButton,
  Contact,
  distanceOf,
  eventOf,
  type Fighter,
  forwardButton,
  inActiveFrames,
  inStartup,
  isAttacking,
  isFree,
  Loss,
  type Match,
  type MoveId,
  moveOf,
  Phase,
  rangeOf,
  type Side,
} from "../../engine/index.ts";

export type Situation = "open" | "blocked" | "wasBlocked" | "landed" | "wasHit" | "rising";

export interface Decision {
  readonly frame: number;
  readonly situation: Situation;
  readonly action: Action;
  /** For an attack. */
  readonly move?: MoveId;
  readonly isOutOfReach?: boolean;
  hasLanded?: boolean;
}

/** How a decision was beaten. */
export type Failure =
  | "counter"
  | "blocked"
  | "whiffed"
  | "parried"
  | "mistimed"
  | "guardBroken"
  | "thrown"
  | "caught"
  | "plank"
  | "break";

/** A hit with the rest of its combo, or a fall. */
export interface Blow {
  /** Who took it. */
  readonly side: Side;
  readonly decision: Decision;
  readonly failure: Failure;
  readonly move: MoveId;
  /** The frame on which the attack or the warning began, and the first that shows the harm. */
  readonly cue: number;
  readonly frame: number;
  until: number;
  damage: number;
  hits: number;
  loss: Loss;
}

export interface Exchanges {
  readonly decisions: readonly Decision[];
  readonly blows: readonly Blow[];
  /** Call it after each step. */
  watch(match: Match): void;
}

/** What is done later than this is no longer an answer to the situation. */
const ANSWER_FRAMES = 20;
const DEFENCES: readonly Action[] = [Action.parry, Action.evade, Action.step, Action.backdash];

function footworkOf({ held, side }: Fighter): Action {
  if (held & Button.guard) return Action.guard;
  return held & forwardButton(side)
    ? Action.walkForward
    : held & backButton(side)
      ? Action.walkBack
      : Action.stand;
}

/** How a hit on the next frame would find the fighter. Undefined if they are committed to nothing. */
function exposureOf(fighter: Fighter): Failure | undefined {
  if (fighter.action === Action.recoil) return "parried";
  if (fighter.action === Action.stagger) return "guardBroken";
  if (DEFENCES.includes(fighter.action) || fighter.action === Action.stance) return "mistimed";
  if (!isAttacking(fighter)) return undefined;
  if (inStartup(fighter) || inActiveFrames(fighter)) return "counter";
  return fighter.contact === Contact.none ? "whiffed" : "blocked";
}

export function watchExchanges(side: Side): Exchanges {
  const decisions: Decision[] = [];
  const blows: Blow[] = [];
  const theirAttackAt = new Map<MoveId, number>();
  let situation: Situation = "open";
  let freeAt: number | undefined;
  let before = { action: Action.stand as Action, actionFrame: 0, exposure: undefined as Failure | undefined };
  let blow: Blow | undefined;
  /** The latest Break or plank warning, either of which may end in a fall. */
  let brokeAt = Number.NEGATIVE_INFINITY;
  let warnedAt = 0;
  let guardBrokenBy = { move: 0, cue: 0 };

  function decide(frame: number, choice: Omit<Decision, "frame" | "situation">): Decision {
    decisions.push({ frame, situation, ...choice });
    enter("open");
    return decisions[decisions.length - 1];
  }

  function enter(next: Situation): void {
    situation = next;
    freeAt = undefined;
  }

  function noteChoice(match: Match, fighter: Fighter): void {
    const { action, actionFrame, move, cancels } = fighter;
    const frame = match.flow.frame - 1;
    const attack = eventOf(match, "attack", side) ?? eventOf(match, "specialUsed", side);
    const isNew = action !== before.action || actionFrame < before.actionFrame;
    if (attack && cancels === 0 && !eventOf(match, "answer", side)) {
      const isOutOfReach = !moveOf(fighter).projectile && distanceOf(match) > rangeOf(moveOf(fighter));
      decide(frame, { action: Action.attack, move, isOutOfReach });
    } else if (isNew && DEFENCES.includes(action) && !eventOf(match, "feint", side)) {
      decide(frame, { action });
    } else if (situation !== "open" && isFree(fighter)) {
      freeAt ??= frame;
      if (frame - freeAt >= ANSWER_FRAMES) decide(freeAt, { action: footworkOf(fighter) });
    }
  }

  function suffer(match: Match, failure: Failure, move: MoveId, cue: number, decision?: Decision): Blow {
    const { frame } = match.flow;
    const met = decision ?? decide(cue, { action: footworkOf(match.fighters[side]) });
    blows.push({
      side,
      decision: met,
      failure,
      move,
      cue,
      frame,
      until: frame,
      damage: 0,
      hits: 0,
      loss: Loss.none,
    });
    return blows[blows.length - 1];
  }

  function noteContacts(match: Match, fighter: Fighter): void {
    const other = fighter.opponent.side;
    const last = decisions.at(-1);
    const [hit, caught] = [eventOf(match, "hit", other), eventOf(match, "catch", other)];
    const struck = hit ?? caught;
    const begun = eventOf(match, "attack", other);
    if (begun) theirAttackAt.set(begun.move, begun.frame);
    if (struck && !blow) {
      const exposure = hit?.counter ? "counter" : before.exposure;
      const { move, cue } =
        exposure === "guardBroken"
          ? guardBrokenBy
          : { move: struck.move, cue: theirAttackAt.get(struck.move) ?? 0 };
      blow = suffer(match, exposure ?? (caught ? "thrown" : "caught"), move, cue, exposure && last);
    }
    if (hit && blow) {
      blow.damage += hit.amount;
      blow.hits++;
      enter(fighter.action === Action.knockdown ? "rising" : "wasHit");
    } else if (eventOf(match, "hit", side)) {
      if (last) last.hasLanded = true;
      enter("landed");
    }
    const blocked = eventOf(match, "blocked", other);
    if (blocked) {
      const cue = theirAttackAt.get(blocked.move) ?? 0;
      const isBroken = fighter.action === Action.stagger;
      if (freeAt !== undefined || isBroken) decide(freeAt ?? cue, { action: Action.guard });
      if (isBroken) guardBrokenBy = { move: blocked.move, cue };
      else enter("blocked");
    }
    if (eventOf(match, "blocked", side)) enter("wasBlocked");
    if (eventOf(match, "break", side)) brokeAt = match.flow.frame - 1;
    warnedAt = eventOf(match, "plankWarning")?.frame ?? warnedAt;
  }

  function noteFall(match: Match, fighter: Fighter): void {
    if (fighter.loss !== Loss.ringOut || blow) return;
    if (eventOf(match, "plankFall")) blow = suffer(match, "plank", 0, warnedAt);
    else if (fighter.action === Action.break) blow = suffer(match, "break", 0, brokeAt);
  }

  function watch(match: Match): void {
    const fighter = match.fighters[side];
    const { frame, phase } = match.flow;
    if (phase !== Phase.fight && !eventOf(match, "roundEnd")) return;
    noteChoice(match, fighter);
    if (match.events.count > 0) noteContacts(match, fighter);
    noteFall(match, fighter);
    const isReeling =
      fighter.action === Action.hitstun ||
      fighter.action === Action.held ||
      (fighter.action === Action.knockdown && fighter.slide > 0);
    if (blow) Object.assign(blow, { until: frame, loss: fighter.loss });
    if (blow && (!isReeling || phase !== Phase.fight)) {
      // A Grab that was teched did no harm.
      if (blow.damage === 0 && blow.loss === Loss.none) blows.pop();
      blow = undefined;
    }
    if (phase !== Phase.fight) enter("open");
    const exposure = phase === Phase.fight ? exposureOf(fighter) : undefined;
    before = { action: fighter.action, actionFrame: fighter.actionFrame, exposure };
  }

  return { decisions, blows, watch };
}
