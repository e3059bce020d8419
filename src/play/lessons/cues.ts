// A cue shows only on frames when the press that it names would work.

import {
  Action,
  Contact,
  framesUntilFree,
  isAttacking,
  isLimbExposed,
  MoveId,
  parryOf,
  recoveryFrame,
} from "../../engine/index.ts";
import type { Attempt } from "./lesson.ts";

export function parryCue({ match }: Attempt): string | false {
  const [learner, partner] = match.fighters;
  const parry = parryOf(match, learner);
  const early = partner.startup - partner.actionFrame - 1 - parry.startup;
  return isAttacking(partner) && early >= 0 && early < parry.active && "Now {parry}";
}

export function riposteCue({ match: { rules, fighters } }: Attempt): string | false {
  const [learner, partner] = fighters;
  const isOpen =
    partner.action === Action.recoil && framesUntilFree(partner) > learner.config.moves[MoveId.light].startup;
  return isOpen && framesUntilFree(learner) < rules.bufferFrames && !isAttacking(learner) && "Now {light}";
}

/** While the move would arrive at a limb that is still hanging out. */
export function punishCue(name: "light" | "heavy" | "special"): (attempt: Attempt) => string | false {
  return ({ match }) => {
    const [learner, partner] = match.fighters;
    const isExposed = isLimbExposed(match, partner, 1 + learner.config.moves[MoveId[name]].startup);
    return isAttacking(partner) && !isAttacking(learner) && isExposed && `Now {${name}}`;
  };
}

export function comboCue({ match: { rules, fighters } }: Attempt): string | false {
  const [learner] = fighters;
  const lightHit = isAttacking(learner) && learner.move === MoveId.light && learner.contact === Contact.hit;
  const isInTime = recoveryFrame(learner) + 1 < rules.combo.cancelFrames;
  return lightHit && isInTime && (learner.cancels === 0 ? "Again {light}" : "Now {heavy}");
}
