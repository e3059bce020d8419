import { Action, Button, framesUntilFree, isFree } from "../../../engine/index.ts";
import type { Tactic } from "../mind.ts";
import { followPlan } from "../plan.ts";

/** While it can do nothing else, it holds guard if it thinks to. Being stunned ends any plan. */
export const waitToRecover: Tactic = (mind) => {
  const { now, me, dice, skill } = mind;
  if (now.flow.hitstop === 0 && framesUntilFree(me) === 0) return undefined;
  if (mind.plan?.footwork === me.action && !isFree(me)) return followPlan(mind);
  mind.plan = undefined;
  if (!mind.isRecovering) {
    mind.isRecovering = true;
    mind.cover = me.action === Action.blockstun || dice.chance(skill.coverPercent) ? Button.guard : 0;
    mind.hesitationFrames = dice.between(0, skill.hesitationFrames);
  }
  return mind.cover;
};

export const hesitate: Tactic = (mind) => {
  mind.isRecovering = false;
  mind.hasTriedEscape = false;
  mind.hasTriedFinisher = false;
  if (mind.hesitationFrames === 0) return undefined;
  mind.hesitationFrames--;
  return mind.cover;
};

/** A plan is seen through, unless the opponent turns out to have started something. */
export const keepToPlan: Tactic = (mind) => {
  if (mind.isStartled) mind.plan = undefined;
  mind.isStartled = false;
  return followPlan(mind);
};
