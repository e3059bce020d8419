import { builtInRulebook } from "../../content/rulebook.ts";
import { type Entrant, type MatchSetup, playablePick, resolveSetup } from "../../content/setup.ts";
import type { TrainingOptions } from "./options.ts";

/** A duel with no clock. */
export function trainingSetup({ name, pick }: Entrant, options: TrainingOptions, seed: number): MatchSetup {
  const rulebook = builtInRulebook();
  return resolveSetup(
    rulebook,
    { stage: rulebook.stages.has(options.stage) ? options.stage : undefined, roundSeconds: 0 },
    [
      { name, pick: playablePick(rulebook, pick) },
      { name: "Dummy", pick: playablePick(rulebook, options.dummyPick) },
    ],
    seed,
  );
}
