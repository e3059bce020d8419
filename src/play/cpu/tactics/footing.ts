import { Action, DISTANCE_SCALE, framesUntilPlankFall, MoveId } from "../../../engine/index.ts";
import { rangeOf } from "../guess.ts";
import type { Tactic } from "../mind.ts";
import { footworkOption, pressOption } from "../options.ts";
import { outlookOf } from "../outlook.ts";
import { adopt } from "../plan.ts";
import { footingOf } from "../stakes.ts";

const PLANK_MARGIN = DISTANCE_SCALE / 10;
/** Until this close to the fall, the wish for better ground is left to compete with the rest. */
const HURRY_FRAMES = 75;
const STRIDE_FRAMES = 4;

/** Gets off a plank that is about to fall, through the opponent if they stand in the way. */
export const leaveFallingPlank: Tactic = (mind) => {
  const { now, me, dice, skill } = mind;
  const frames = framesUntilPlankFall(now);
  if (frames < 0 || frames > HURRY_FRAMES || footingOf(now, me) > PLANK_MARGIN) return undefined;
  const outlook = outlookOf(now, me, skill);
  const isBarred = outlook.distance <= rangeOf(me.config.moves[MoveId.grab]) && me.exhaustion === 0;
  if (isBarred) return adopt(mind, pressOption(Action.attack, dice.chance(50) ? MoveId.grab : MoveId.light));
  return adopt(mind, footworkOption(outlook, Action.walkForward, STRIDE_FRAMES));
};
