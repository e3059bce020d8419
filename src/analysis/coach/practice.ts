// A moment played again: shown as it was and as advised, or tried by the player.

import type { ReplayPlayer } from "../../../replays/player.ts";
import type { Replay } from "../../../replays/replay.ts";
import { Button, type Buttons, isOver, pairOf, type Side } from "../../engine/index.ts";
import { createDice } from "../../play/cpu/dice.ts";
import { freshSeed, type MatchDriver } from "../../play/driver.ts";
import type { Verdict } from "../../play/lessons/lesson.ts";
import type { LocalPlayer } from "../../play/local-driver.ts";
import { playOn } from "../../play/take-over.ts";
import { heldAt } from "./advice.ts";
import { type Attempt, createAttempt, type DrillPlan } from "./drill.ts";
import type { Moment } from "./review.ts";

/** The recording stops after the moment, since it would answer a match that is no longer there. */
export function buttonsShown(
  { inputs, setup }: Replay,
  moment: Moment,
  isAdvised: boolean,
  side: Side,
  frame: number,
): Buttons {
  const last = moment.advice[moment.advice.length - 1];
  const end = isAdvised ? last.at + last.frames : moment.until;
  if (!isAdvised || side !== moment.side || frame < moment.frame)
    return frame < end ? (inputs[side][frame] ?? 0) : 0;
  // A guard stays up, against whatever the opponent had already begun.
  return frame < end || setup.rules.reads ? heldAt(moment.advice, frame) : last.buttons & Button.guard;
}

/** A verdict stays up this long before the next try. */
const VERDICT_FRAMES = 100;

export interface Try extends MatchDriver {
  readonly attempt: Attempt;
  speed: number;
  verdict?: Verdict;
}

/** `onOver` is called once, a moment after the verdict or as the match ends. */
export function startTry(
  player: ReplayPlayer,
  plan: DrillPlan,
  you: LocalPlayer,
  onOver: (verdict: Verdict) => void,
): Try {
  const attempt = createAttempt(player, plan, createDice(`drill ${freshSeed()}`));
  const players = pairOf((side): LocalPlayer => {
    if (side !== plan.side) return { controller: (match) => (tried.verdict ? 0 : attempt.opponent(match)) };
    return {
      poll: you.poll,
      controller(match) {
        // Asked all along, so that no press of the lead-in is left waiting.
        const own = you.controller(match);
        return match.flow.frame < attempt.handover ? attempt.leadIn(match) : own;
      },
    };
  });
  let framesSince = 0;
  player.seek(attempt.from);
  const driver = playOn(player, players, (match) => {
    tried.verdict ??= attempt.judge(match);
    if (!tried.verdict) return;
    framesSince++;
    if (framesSince === VERDICT_FRAMES || (isOver(match) && framesSince < VERDICT_FRAMES))
      onOver(tried.verdict);
  });
  const tried: Try = Object.assign(driver, { attempt });
  return tried;
}
