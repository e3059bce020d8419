// A moment as a drill. Each try leads in as the match did, but the opponent's timing and choice are drawn anew.

import type { ReplayPlayer } from "../../../replays/player.ts";
import { readsMoveTitle } from "../../content/reads-moves.ts";
import {
  Action,
  AttackKind,
  Button,
  type Buttons,
  backButton,
  buttonsFor,
  canUse,
  copyOf,
  distanceOf,
  eventOf,
  forwardButton,
  isAttacking,
  isFree,
  Loss,
  type Match,
  type Move,
  moveOf,
  otherSide,
  Phase,
  PICK_BUTTONS,
  type ReadsMove,
  rangeOf,
  type Side,
  threatRangeOf,
} from "../../engine/index.ts";
import type { Dice } from "../../play/cpu/dice.ts";
import { type Controller, guarding, idle } from "../../play/driver.ts";
import type { Verdict } from "../../play/lessons/lesson.ts";
import { recordedPlayer } from "../../play/take-over.ts";
import { REACTION_FRAMES, stepAs, WINDOW_FRAMES } from "./advice.ts";
import { BY_HEALTH } from "./chances.ts";
import { type Punish, punishOf, watchOpenings } from "./openings.ts";
import { instructionFor } from "./wording.ts";

/** Enough to set a drill up again from its replay. Missed drills are stored with it. */
export interface DrillPlan {
  readonly goal: "punish" | "react" | "guess" | "stayUp" | "pick";
  readonly side: Side;
  /** Where the thing to answer begins, where the opening or the blow comes, and where it is over. */
  readonly cue: number;
  readonly frame: number;
  readonly until: number;
  /** Reads: the picks that pass, and the opponent's best mix. */
  readonly picks?: readonly number[];
  readonly replies?: readonly { readonly move: number; readonly share: number }[];
}

/** One try. Its controllers keep no state, so it can be rehearsed and then played. */
export interface Attempt {
  readonly from: number;
  /** The player takes over on this frame. Until then `leadIn` presses for them. */
  readonly handover: number;
  readonly leadIn: Controller;
  readonly opponent: Controller;
  readonly task: string;
  /** Call it after each step, until it gives a verdict. */
  judge(match: Match): Verdict | undefined;
}

const LEAD_IN_FRAMES = 90;
const WAIT_FRAMES = [45, 110] as const;
const AFTERMATH_FRAMES = 25;
/** The share of tries, in percent, in which the opponent does something else. */
const DECOY_PERCENT = 40;

const passed = (text: string): Verdict => ({ isPassed: true, text });
const missed = (text: string): Verdict => ({ isPassed: false, text });

function stateAt(player: ReplayPlayer, frame: number): Match {
  player.seek(frame);
  return copyOf(player.match);
}

function leadInStart(player: ReplayPlayer, frame: number): number {
  return Math.max(frame - LEAD_IN_FRAMES, frame - stateAt(player, frame).flow.phaseFrame);
}

/** The last frame up to `frame` on which both stood ready, so that a pause there changes only the timing. */
function lullBefore(player: ReplayPlayer, frame: number): number | undefined {
  for (let at = frame, first = leadInStart(player, frame); at >= first; at--) {
    player.seek(at);
    if (player.match.fighters.every((each) => isFree(each) && each.buffered === 0 && each.slide === 0))
      return at;
  }
  return undefined;
}

/** The recording, with `wait` frames of standing put in at `lull`. */
function delayed({ replay }: ReplayPlayer, side: Side, lull: number, wait: number): Controller {
  const inputs = replay.inputs[side];
  return ({ flow: { frame } }) => {
    if (frame < lull || frame >= lull + wait) return inputs[frame < lull ? frame : frame - wait] ?? 0;
    return inputs[lull] & Button.guard;
  };
}

const switching =
  (first: Controller, frame: number, second: Controller): Controller =>
  (match) =>
    (match.flow.frame < frame ? first : second)(match);

interface Scenario extends Pick<Attempt, "from" | "handover" | "leadIn" | "opponent"> {
  /** When the opponent acts, and when the try is over. */
  readonly actsAt: number;
  readonly until: number;
}

/** The player takes over in a lull. The opponent closes to `distance`, waits, and presses `buttons`. */
function waitingScenario(
  player: ReplayPlayer,
  plan: DrillPlan,
  wait: number,
  buttons: Buttons,
  distance: number,
): Scenario {
  const other = otherSide(plan.side);
  const handover = lullBefore(player, plan.cue) ?? plan.cue;
  const actsAt = handover + wait;
  const acting: Controller = (match) => {
    if (match.flow.frame >= actsAt) return match.flow.frame === actsAt ? buttons : Button.guard;
    const gap = distanceOf(match) - distance;
    const stride = match.fighters[other].config.walkForward;
    return gap > 0 ? forwardButton(other) : gap < -2 * stride ? backButton(other) : 0;
  };
  return {
    from: leadInStart(player, handover),
    handover,
    leadIn: recordedPlayer(player.replay, plan.side).controller,
    opponent: switching(recordedPlayer(player.replay, other).controller, handover, acting),
    actsAt,
    until: actsAt + plan.until - plan.cue + AFTERMATH_FRAMES,
  };
}

/** The match plays as it did, after a pause, up to `handover`. From `changeAt` the opponent plays `then`. */
function recordedScenario(
  player: ReplayPlayer,
  plan: DrillPlan,
  pause: number,
  handover: number,
  changeAt: number,
  then: Controller,
): Scenario {
  const lull = lullBefore(player, Math.min(handover, plan.cue));
  const wait = lull === undefined ? 0 : pause;
  return {
    from: leadInStart(player, handover),
    handover: handover + wait,
    leadIn: delayed(player, plan.side, lull ?? 0, wait),
    opponent: switching(delayed(player, otherSide(plan.side), lull ?? 0, wait), changeAt + wait, then),
    actsAt: handover + wait,
    until: plan.until + wait + AFTERMATH_FRAMES,
  };
}

/** Plays a scenario with the player only holding `held`, and says what it has in it. */
function rehearse(player: ReplayPlayer, side: Side, scenario: Scenario, held: Buttons) {
  const match = stateAt(player, scenario.from);
  const trial = copyOf(match);
  const own = switching(scenario.leadIn, scenario.handover, () => held);
  const watch = watchOpenings(side);
  const found = { punish: undefined as Punish | undefined, isHit: false };
  while (match.flow.frame < scenario.until + LEAD_IN_FRAMES && match.flow.phase === Phase.fight) {
    stepAs(match, side, own(match), scenario.opponent(match));
    const opening = watch(match);
    if (match.flow.frame <= scenario.actsAt) continue;
    found.punish ??= opening && punishOf(opening, trial, BY_HEALTH);
    found.isHit ||= eventOf(match, "hit", otherSide(side)) !== undefined;
  }
  return found;
}

/** What every goal shares: a hit or a fall fails, and nothing counts before the handover. */
function attemptFrom(
  side: Side,
  scenario: Scenario,
  task: string,
  judge: (match: Match, isOver: boolean) => Verdict | undefined | false,
  mayBeHit = false,
): Attempt {
  return {
    ...scenario,
    task,
    judge(match) {
      const fighter = match.fighters[side];
      const isRoundOver = match.flow.phase !== Phase.fight;
      if (match.flow.frame <= scenario.handover && !isRoundOver) return undefined;
      if (fighter.loss !== Loss.none)
        return missed(fighter.loss === Loss.ringOut ? "You fell." : "That lost the round.");
      if (!mayBeHit && eventOf(match, "hit", otherSide(side))) return missed("You were hit.");
      const isSettled = match.fighters.every(
        (each) => !isAttacking(each) && each.action !== Action.held && each.slide === 0,
      );
      const isOver = isRoundOver || match.flow.frame >= scenario.until + (isSettled ? 0 : LEAD_IN_FRAMES);
      return judge(match, isOver) || undefined;
    },
  };
}

function strikesOf(match: Match, side: Side): Move[] {
  const fighter = match.fighters[side];
  return fighter.config.attacks.filter(
    (move) => canUse(match, fighter, move) && move.base !== AttackKind.grab && !move.counterStance,
  );
}

function punishAttempt(player: ReplayPlayer, plan: DrillPlan, dice: Dice): Attempt {
  const { side, cue, frame } = plan;
  const other = otherSide(side);
  const [start, opened] = [stateAt(player, cue), stateAt(player, frame)];
  const theirs = opened.fighters[other];
  const held = opened.fighters[side].action === Action.blockstun ? Button.guard : 0;
  const wait = dice.between(...WAIT_FRAMES);
  const waiting = (move: Move): Scenario =>
    waitingScenario(player, plan, wait, buttonsFor(move, other), distanceOf(start));
  const recorded = (pause: number): Scenario => recordedScenario(player, plan, pause, frame, frame, guarding);
  const plays = (scenario: Scenario) => rehearse(player, side, scenario, held);
  // Where their attack is as open when it is thrown from a standstill, the player gets to see it coming.
  const rehearsed = isAttacking(theirs) ? plays(waiting(moveOf(theirs))) : undefined;
  const isWaiting = rehearsed?.punish !== undefined && !rehearsed.isHit;

  let scenario = isWaiting
    ? waiting(moveOf(theirs))
    : ([recorded(wait >> 1)].find((each) => plays(each).punish) ?? recorded(0));
  if (dice.chance(DECOY_PERCENT)) {
    const changeAt = lullBefore(player, cue) ?? cue;
    const decoys = isWaiting
      ? strikesOf(start, other).map(waiting)
      : [guarding, () => backButton(other)].map((then) =>
          recordedScenario(player, plan, wait >> 1, frame, changeAt, then),
        );
    const safe = decoys.filter((each) => {
      const { punish, isHit } = plays(each);
      return !punish && !isHit;
    });
    if (safe.length > 0) scenario = dice.pick(safe);
  }
  const { punish } = plays(scenario);
  const ready = !isWaiting ? "Watch what happens." : held ? "Hold Guard." : "Stand still.";
  let hasAttacked = false;
  return attemptFrom(side, scenario, `${ready} Hit them only if they are left open.`, (match, isOver) => {
    hasAttacked ||= eventOf(match, "attack", side) !== undefined;
    if (hasAttacked && match.flow.frame <= scenario.actsAt)
      return missed("Too soon. Wait to see what they do.");
    // A Grab catches a guard as well, and a person would tech it or not be there.
    const isThrown = eventOf(match, "catch", side) && match.fighters[other].techFrames > 0;
    if (eventOf(match, "hit", side)) return passed("Punished.");
    if (!isOver && !isThrown) return undefined;
    if (punish)
      return missed(
        `${hasAttacked ? "Too late, or out of reach." : "They were open."} Use ${instructionFor(player.setup, side, punish.move)}.`,
      );
    return hasAttacked
      ? missed("That one was safe. There was nothing to punish.")
      : passed("Well held. That one was safe.");
  });
}

function reactAttempt(player: ReplayPlayer, plan: DrillPlan, dice: Dice): Attempt {
  const { side, cue } = plan;
  const other = otherSide(side);
  const start = stateAt(player, cue);
  const real = moveOf(stateAt(player, cue + 1).fighters[other]);
  const slow = strikesOf(start, other).filter(({ startup }) => startup >= REACTION_FRAMES + WINDOW_FRAMES);
  const move = dice.chance(DECOY_PERCENT) ? dice.pick([undefined, undefined, ...slow]) : real;
  const reach = move ? threatRangeOf(move) : Number.POSITIVE_INFINITY;
  const buttons = move ? buttonsFor(move, other) : Button.evade;
  const waiting = waitingScenario(
    player,
    plan,
    dice.between(...WAIT_FRAMES),
    buttons,
    Math.min(distanceOf(start), reach),
  );
  const isSlow = !move || move.startup >= REACTION_FRAMES + WINDOW_FRAMES || move.projectile !== null;
  // A move that was only slow because it was charged, or stopped the fight, is played as it was.
  const scenario = isSlow
    ? waiting
    : recordedScenario(player, plan, dice.between(0, WAIT_FRAMES[0]), cue, plan.until, guarding);
  let earlyFrames = 0;
  return attemptFrom(
    side,
    scenario,
    "Stand ready, and defend only when you see the attack start.",
    (match, isOver) => {
      const isEarly = match.flow.frame <= scenario.actsAt || !move;
      if (isEarly && match.fighters[side].action !== Action.stand && ++earlyFrames > REACTION_FRAMES)
        return missed(
          match.flow.frame <= scenario.actsAt
            ? "Too soon. Nothing was coming yet."
            : "That was only a twitch.",
        );
      return (
        (isOver || eventOf(match, "hit", side)) &&
        passed(move ? "You saw it coming." : "Well held. That was only a twitch.")
      );
    },
  );
}

function guessAttempt(player: ReplayPlayer, plan: DrillPlan, dice: Dice): Attempt {
  const { side, goal, cue } = plan;
  const other = otherSide(side);
  const isFall = goal === "stayUp";
  const handover = Math.max(
    leadInStart(player, cue),
    cue - REACTION_FRAMES - dice.between(0, REACTION_FRAMES),
  );
  const grabbing: Controller = (match) => {
    const grab = match.fighters[other].config.moves[AttackKind.grab];
    if (match.flow.frame > plan.until + WAIT_FRAMES[0]) return Button.guard;
    return distanceOf(match) > rangeOf(grab) ? forwardButton(other) : Button.grab;
  };
  const decoy = dice.chance(DECOY_PERCENT) ? dice.pick([guarding, grabbing]) : undefined;
  const pause = isFall ? 0 : dice.between(0, WAIT_FRAMES[0]);
  const scenario = recordedScenario(
    player,
    plan,
    pause,
    handover,
    decoy ? cue : plan.until,
    decoy ?? guarding,
  );
  const task = isFall ? "Stay on the stage." : "Come out of this unhurt. They will not always do the same.";
  const judge = (match: Match, isOver: boolean) =>
    !isFall && eventOf(match, "hit", side)
      ? passed("You won the exchange.")
      : isOver && passed(isFall ? "You stayed up." : "Unhurt.");
  return attemptFrom(side, scenario, task, judge, isFall);
}

/** Reads waits for the pick, and the opponent's is drawn from their best mix. */
function pickAttempt(
  _player: ReplayPlayer,
  { side, frame, picks = [], replies = [] }: DrillPlan,
  dice: Dice,
): Attempt {
  const reply = dice.pick(
    replies.flatMap(({ move, share }): number[] => Array(Math.round(100 * share)).fill(move)),
  );
  const sound = picks.map((move) => readsMoveTitle(move as ReadsMove)).join(" or ");
  return {
    from: frame,
    handover: frame,
    leadIn: idle,
    opponent: ({ flow }) => (flow.frame === frame ? PICK_BUTTONS[reply] : 0),
    task: "Pick a better move. It is judged by its odds, and not by how this turn falls.",
    judge(match) {
      if (match.flow.frame <= frame || !eventOf(match, "turn")) return undefined;
      return picks.includes(match.fighters[side].pick)
        ? passed("A sound pick.")
        : missed(`Not that one. Try ${sound}.`);
    },
  };
}

const ATTEMPTS = {
  punish: punishAttempt,
  react: reactAttempt,
  guess: guessAttempt,
  stayUp: guessAttempt,
  pick: pickAttempt,
};

/** It leaves `player` on any frame. */
export function createAttempt(player: ReplayPlayer, plan: DrillPlan, dice: Dice): Attempt {
  return ATTEMPTS[plan.goal](player, plan, dice);
}

/** How many tries make a drill, and how many must pass. Nobody wins every guess, and one pick shows enough. */
export function passMarkOf({ goal }: DrillPlan): { readonly tries: number; readonly passes: number } {
  return goal === "pick" ? { tries: 1, passes: 1 } : { tries: 5, passes: goal === "guess" ? 3 : 4 };
}
