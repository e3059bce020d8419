import * as v from "valibot";
import { figure, flag, group, oneOf, titleFields, whole } from "../../parsing/fields.ts";

export const SCENES = ["plateau", "dojo", "bridge"] as const;

export const StageSchema = group("A stage.", {
  ...titleFields,
  scene: oneOf("The picture that it is drawn with.", SCENES),
  edge: figure("How far the ground runs on each side of the centre.", 2, 20),
  walls: flag("Whether walls stop every knockback, so that there is no ring-out."),
  planks: v.optional(
    group("A hazard: a plank falls from each end, at times drawn from the match's seed.", {
      count: whole("How many fall from each end in a round.", 0, 16),
      width: figure("The ground that each takes.", 0.1, 4),
      minSeconds: figure("The shortest calm before a warning.", 1, 600),
      maxSeconds: figure("The longest calm before a warning.", 1, 600),
      warningSeconds: figure("How long a plank shakes before it falls.", 1, 10),
    }),
  ),
});

export type StageData = v.InferOutput<typeof StageSchema>;
