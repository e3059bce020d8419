import { type FighterConfig, type Move, MoveId } from "../../engine/index.ts";
import type { AttackData, FighterData } from "../schemas/fighter.ts";
import type { SpecialData } from "../schemas/special.ts";
import { toDistance, toFrames, toHealth, toMeter } from "./scales.ts";

function compileMove(id: MoveId, base: MoveId, attack: AttackData, special?: SpecialData): Move {
  return {
    id,
    base,
    startup: special?.startup ?? attack.startup,
    active: attack.active,
    recovery: attack.recovery,
    damage: toHealth(attack.damage * (special?.damage ?? 1)),
    chip: toHealth((attack.chip ?? 0) * (special?.chip ?? 1)),
    onHit: attack.onHit,
    onBlock: attack.onBlock ?? 0,
    guardFill: toMeter((attack.guardFill ?? 0) * (special?.guardFill ?? 1)),
    stamina: toMeter(special?.stamina ?? attack.stamina),
    reach: toDistance(attack.reach * (special?.reach ?? 1)),
    lunge: toDistance(attack.lunge ?? 0),
    knockback: toDistance(attack.knockback * (special?.knockback ?? 1)),
    hitstop: attack.hitstop,
    knockdownFrames: toFrames(special?.knockdownSeconds ?? 0),
    staminaDrain: toMeter(special?.staminaDrain ?? 0),
    techable: special?.techable ?? true,
  };
}

export function compileFighter(fighter: FighterData, special: SpecialData): FighterConfig {
  const { moves } = fighter;
  const heavy = compileMove(MoveId.heavy, MoveId.heavy, moves.heavy);
  return {
    walkForward: toDistance(fighter.walkForward),
    walkBack: toDistance(fighter.walkBack),
    moves: [
      compileMove(MoveId.light, MoveId.light, moves.light),
      heavy,
      compileMove(MoveId.grab, MoveId.grab, moves.grab),
      moves.forwardHeavy ? compileMove(MoveId.forwardHeavy, MoveId.heavy, moves.forwardHeavy) : heavy,
      compileMove(MoveId.special, MoveId[special.base], moves[special.base], special),
    ],
    cooldownFrames: toFrames(special.cooldownSeconds),
    stance: special.stance ?? null,
    flavour: {
      damage: toHealth(special.reads?.damage ?? 0),
      push: special.reads?.push ?? 0,
      meterDrain: special.reads?.meterDrain ?? 0,
      meterKept: special.reads?.meterKept ?? 0,
    },
    sequence: fighter.sequence.moves.map((name) =>
      name === "forwardHeavy" && !moves.forwardHeavy ? MoveId.heavy : MoveId[name],
    ),
  };
}
