import type * as v from "valibot";
import type { ScoreLine } from "../../engine/index.ts";
import { figure, group } from "../../parsing/fields.ts";

export const SCORE_LABELS: Readonly<Record<ScoreLine, string>> = {
  cleanHit: "Clean hits",
  comboHit: "Combo hits",
  sequence: "Sequences",
  special: "Specials landed",
  knockdown: "Knockdowns",
  damage: "Damage dealt",
  block: "Blocks",
  parry: "Parries",
  dodge: "Dodges",
  engagement: "Seconds engaged",
  centre: "Seconds at centre",
  exhaustion: "Exhaustions",
  whiff: "Whiffs",
};

/** These weights are taken off the score. */
export const PENALTIES: readonly ScoreLine[] = ["exhaustion", "whiff"];

const weight = (description: string) => figure(description, 0, 100);

export const ScoringSchema = group("What the judges give for each thing that they count.", {
  cleanHit: weight("Points for a clean hit."),
  comboHit: weight("Points for each hit of a combo after the first."),
  sequence: weight("Points for completing the fighter's named sequence."),
  special: weight("Points for a special that lands."),
  knockdown: weight("Points for a knockdown."),
  damage: weight("Points for each point of damage dealt, chip too."),
  block: weight("Points for a block."),
  parry: weight("Points for a parry."),
  dodge: weight("Points for a dodge that avoided a hit."),
  engagement: weight("Points for each second in range, and not guarding, retreating or stunned."),
  centre: weight("Points for each second nearer the centre than the opponent."),
  exhaustion: weight("Points taken off for running out of stamina."),
  whiff: weight("Points taken off for an attack that meets nothing."),
});

export type ScoringData = v.InferOutput<typeof ScoringSchema>;
