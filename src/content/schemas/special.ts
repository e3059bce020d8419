import * as v from "valibot";
import {
  aboveZero,
  figure,
  flag,
  frames,
  group,
  oneOf,
  timingFields,
  titleFields,
} from "../../parsing/fields.ts";
import { MoveChangesSchema } from "./move.ts";
import { FlavourSchema } from "./reads.ts";

const multiplier = (of: string) => v.optional(figure(`Multiplies the base attack's ${of}.`, 1, 3));

export const SpecialSchema = group(
  "A special: one of the fighter's own attacks, with multipliers, or a whole move.",
  {
    ...titleFields,
    base: oneOf("The attack that it is built on, and counts as for a Decisive Blow.", [
      "light",
      "heavy",
      "grab",
    ]),
    damage: multiplier("damage"),
    knockback: multiplier("knockback"),
    chip: multiplier("chip"),
    guardFill: multiplier("guard fill"),
    reach: multiplier("reach"),
    stamina: aboveZero("Stamina needed and spent. It cannot be overdrawn.", 100),
    cooldownSeconds: aboveZero("Fighting time before it can be used again.", 600),
    knockdownSeconds: v.optional(figure("How long a clean hit floors the victim.", 0, 10)),
    staminaDrain: v.optional(figure("Stamina that a clean hit takes from the victim.", 0, 100)),
    techable: v.optional(
      flag("Whether a special built on Grab can be escaped. It can, unless this is false."),
    ),
    startup: v.optional(frames("Replaces the base attack's startup.")),
    stance: v.optional(
      group("If set, the blow is thrown only when a strike meets these active frames.", timingFields),
    ),
    reads: v.optional(FlavourSchema),
    move: v.optional(MoveChangesSchema),
  },
);

export type SpecialData = v.InferOutput<typeof SpecialSchema>;
