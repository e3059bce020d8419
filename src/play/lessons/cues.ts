// A cue shows only on frames when the press that it names would work.

import { Action, Contact, framesUntilFree, isAttacking, MoveId, recoveryFrame } from "../../engine/index.ts";
import type { Attempt } from "./lesson.ts";

export function parryCue({ match: { rules, fighters } }: Attempt): string | false {
  const partner = fighters[1];
  const early = partner.startup - partner.actionFrame - 1 - rules.parry.startup;
  return isAttacking(partner) && early >= 0 && early < rules.healthStates[0].parryWindow && "Now {parry}";
}

export function riposteCue({ match: { rules, fighters } }: Attempt): string | false {
  const [learner, partner] = fighters;
  const isOpen =
    partner.action === Action.recoil && framesUntilFree(partner) > learner.config.moves[MoveId.light].startup;
  return isOpen && framesUntilFree(learner) < rules.bufferFrames && !isAttacking(learner) && "Now {light}";
}

/** While the move would arrive at a limb that is still hanging out. */
export function punishCue(name: "light" | "heavy" | "special"): (attempt: Attempt) => string | false {
  return ({ match: { fighters } }) => {
    const [learner, partner] = fighters;
    const arrival = recoveryFrame(partner) + 1 + learner.config.moves[MoveId[name]].startup;
    const isExposed = arrival >= 0 && arrival * 4 < partner.config.moves[partner.move].recovery * 3;
    return isAttacking(partner) && !isAttacking(learner) && isExposed && `Now {${name}}`;
  };
}

export function comboCue({ match: { rules, fighters } }: Attempt): string | false {
  const [learner] = fighters;
  const lightHit = isAttacking(learner) && learner.move === MoveId.light && learner.contact === Contact.hit;
  const isInTime = recoveryFrame(learner) + 1 < rules.combo.cancelFrames;
  return lightHit && isInTime && (learner.cancels === 0 ? "Again {light}" : "Now {heavy}");
}
