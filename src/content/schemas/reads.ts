import * as v from "valibot";
import { figure, group, listOf, whole } from "../../parsing/fields.ts";

const damage = (description: string) => figure(description, 1, 100);
const steps = (description: string) => whole(description, 0, 30);
const meter = (description: string) => whole(description, 0, 1_000);

const attack = (description: string) =>
  group(description, { damage: damage("Health that it takes."), push: steps("Steps that it pushes.") });

export const ReadsSchema = group("If given, the match is Reads, the turn-based mode, with these figures.", {
  turnSeconds: whole("The time to pick in.", 2, 120),
  ground: whole("Steps from the centre to each end.", 1, 15),
  jab: attack("Beats Grab, in neutral."),
  grab: attack("Beats Parry, in neutral."),
  parry: attack("Beats Jab, in neutral."),
  drawDamage: damage("Health that each loses when both pick the same, or neither picks."),
  light: attack("Stopped by Guard."),
  heavy: attack("Stopped by Sidestep."),
  throw: attack("Stopped by Tech."),
  special: group("Stopped only by Break. It grows with the combo.", {
    damage: damage("Its damage at a combo of 1."),
    damagePerHit: figure("More damage for each further hit of the combo.", 0, 100),
    pushPerHit: steps("Steps that it pushes for each further hit of the combo."),
  }),
  breakGround: listOf("What a Break costs at a combo of 1, of 2, and so on.", steps("Steps."), 1, 8),
  meter: group("The special meter.", {
    full: whole("A full meter.", 1, 1_000),
    won: meter("Gained for a turn won."),
    other: meter("Gained for any other turn."),
    comboBonus: whole("How much longer a full meter counts the combo.", 0, 9),
  }),
});

export const FlavourSchema = group("What the special adds in Reads, when it lands with a full meter.", {
  damage: v.optional(figure("More damage.", 0, 100)),
  push: v.optional(steps("More steps pushed.")),
  meterDrain: v.optional(meter("Meter taken from the victim.")),
  meterKept: v.optional(meter("Meter that is not spent.")),
});

export type ReadsData = v.InferOutput<typeof ReadsSchema>;
