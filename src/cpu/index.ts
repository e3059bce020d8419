import { Button, backButton, forwardButton } from "../core/buttons.ts";
import { framesUntilFree, inStartup } from "../core/duel/actions.ts";
import { canCancelInto, specialRefusal } from "../core/duel/attacks.ts";
import type { Side } from "../core/sides.ts";
import type { Match } from "../core/state.ts";
import { Action, MoveId, Phase } from "../core/vocabulary.ts";
import type { Controller } from "../match/controller.ts";
import { createDice } from "./dice.ts";

export const CPU_LEVELS = ["easy", "normal", "hard"] as const;
export type CpuLevel = (typeof CPU_LEVELS)[number];

const LAG_FRAMES = { easy: 28, normal: 20, hard: 14 };
const SKILL_PERCENT = { easy: 25, normal: 60, hard: 95 };

export function createCpu(level: CpuLevel, side: Side, seed: number): Controller {
  const dice = createDice(`cpu ${side} ${seed}`);
  const skill = SKILL_PERCENT[level];
  const seen: { advance: number; isSwinging: boolean; busyFrames: number }[] = [];
  let holding = 0;
  let holdFrames = 0;
  return (match: Match) => {
    const me = match.fighters[side];
    const { opponent, config } = me;
    const isSwinging = opponent.action === Action.attack && inStartup(opponent);
    seen.push({ advance: opponent.advance, isSwinging, busyFrames: framesUntilFree(opponent) });
    if (seen.length > LAG_FRAMES[level] + 1) seen.shift();
    if (match.flow.phase !== Phase.fight || me.held & ~holding) return 0;
    const distance = -me.advance - seen[0].advance;
    const [light, heavy, grab] = config.moves;
    if (canCancelInto(match, me, light)) return dice.chance(skill >> 1) ? Button.light : 0;
    if (canCancelInto(match, me, heavy) && dice.chance(skill >> 1))
      return specialRefusal(me) ? Button.heavy : Button.special;
    if (holdFrames-- > 0 || framesUntilFree(me) > 0) return holding;
    holdFrames = dice.between(5, 16);
    holding = 0;
    if (me.stamina > config.moves[MoveId.heavy].stamina && dice.chance(20 + (skill >> 2))) {
      if (distance <= grab.reach && dice.chance(40)) return Button.grab;
      if (distance <= light.reach) return Button.light;
      if (distance <= heavy.reach) return Button.heavy;
    }
    if (distance > heavy.reach || dice.chance(45)) holding = forwardButton(side);
    else holding = dice.chance(skill) ? Button.guard : backButton(side);
    return holding;
  };
}
