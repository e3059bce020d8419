import { createMatch, type Match, pairOf } from "../../engine/index.ts";
import type { MatchSetup } from "../setup.ts";
import { compileFighter } from "./fighter.ts";
import { compileRules } from "./rules.ts";
import { compileStage } from "./stage.ts";

/** The match that a setup describes, before its first frame. */
export function matchFrom({ rules, stage, players, seed }: MatchSetup): Match {
  return createMatch({
    rules: compileRules(rules),
    stage: compileStage(stage, seed),
    fighters: pairOf((side) => compileFighter(players[side].fighter, players[side].special)),
  });
}
