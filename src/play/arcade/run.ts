import * as v from "valibot";
import type { Rulebook } from "../../content/rulebook.ts";
import {
  type FighterPick,
  FighterPickSchema,
  type MatchSetup,
  playablePick,
  resolveSetup,
} from "../../content/setup.ts";
import { finalFrame, Loss, matchWinner } from "../../engine/index.ts";
import { CountSchema } from "../../parsing/fields.ts";
import { CPU_LEVELS, type CpuLevel } from "../cpu/index.ts";
import type { Scene } from "../driver.ts";

export const CONTINUES = 3;
const BREATHS = { usual: 2, last: 3 };
const POINTS = { win: 1000, breathKept: 300, decisiveBlow: 200, continued: -500 };

export const RunSchema = v.object({
  pick: FighterPickSchema,
  wins: CountSchema,
  losses: CountSchema,
  score: CountSchema,
  decisiveBlows: CountSchema,
  frames: CountSchema,
});
export type Run = v.InferOutput<typeof RunSchema>;

export interface Rung {
  readonly pick: FighterPick;
  readonly level: CpuLevel;
  readonly stage: string;
  /** The last opponent is the player's own fighter. */
  readonly isShadow: boolean;
}

export function newRun(pick: FighterPick): Run {
  return { pick, wins: 0, losses: 0, score: 0, decisiveBlows: 0, frames: 0 };
}

/** Every other fighter, on every stage. A stored run counts only its wins, so a longer ladder needs a migration. */
export function ladderOf(rulebook: Rulebook, run: Run): Rung[] {
  const own = playablePick(rulebook, run.pick);
  const styles = [...rulebook.fighters.keys()];
  const place = styles.indexOf(own.style);
  const rivals = [...styles.slice(place + 1), ...styles.slice(0, place)].map((style) => ({ style }));
  const picks = [...rivals, own];
  // Walls first, so that a newcomer's first fight is not lost to the edge.
  const stages = [...rulebook.stages.keys()].toSorted((a, b) => Number(b === "dojo") - Number(a === "dojo"));
  return picks.map((pick, index) => ({
    pick,
    level: CPU_LEVELS[Math.floor((index * CPU_LEVELS.length) / picks.length)],
    stage: stages[index % stages.length],
    isShadow: index === picks.length - 1,
  }));
}

export function standingOfRun(rulebook: Rulebook, run: Run): "climbing" | "cleared" | "fallen" {
  if (run.wins >= ladderOf(rulebook, run).length) return "cleared";
  return run.losses > CONTINUES ? "fallen" : "climbing";
}

export function opponentName(rulebook: Rulebook, { pick, isShadow }: Rung): string {
  return isShadow ? "Your shadow" : (rulebook.fighters.get(pick.style)?.name ?? pick.style);
}

export function nextFight(rulebook: Rulebook, run: Run, name: string, seed: number): MatchSetup {
  const rung = ladderOf(rulebook, run)[run.wins];
  return resolveSetup(
    rulebook,
    { stage: rung.stage, breaths: rung.isShadow ? BREATHS.last : BREATHS.usual },
    [
      { name, pick: playablePick(rulebook, run.pick) },
      { name: opponentName(rulebook, rung), pick: rung.pick },
    ],
    seed,
  );
}

/** A draw is fought again, and costs nothing. */
export function afterFight(
  run: Run,
  level: CpuLevel,
  { match, journal }: Pick<Scene, "match" | "journal">,
): Run {
  const winner = matchWinner(match);
  const fought = { ...run, frames: run.frames + finalFrame(match) };
  if (winner === 1)
    return { ...fought, losses: run.losses + 1, score: Math.max(0, run.score + POINTS.continued) };
  if (winner !== 0) return fought;
  const blows = journal.filter(
    ({ type, side, reason }) => type === "roundEnd" && side === 0 && reason === Loss.decisive,
  ).length;
  const points = POINTS.win + match.fighters[0].breaths * POINTS.breathKept + blows * POINTS.decisiveBlow;
  return {
    ...fought,
    wins: run.wins + 1,
    decisiveBlows: run.decisiveBlows + blows,
    score: run.score + points * (CPU_LEVELS.indexOf(level) + 1),
  };
}
