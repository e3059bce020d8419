import * as v from "valibot";
import { MAX_SEQUENCE_MOVES } from "../../engine/index.ts";
import {
  explained,
  figure,
  group,
  identifier,
  listOf,
  oneOf,
  titleFields,
  whole,
} from "../../parsing/fields.ts";
import { LookSchema } from "./look.ts";
import { GrabSchema, MOVE_NAMES, StrikeSchema, SuperSchema } from "./move.ts";
import { RulesSchema } from "./rules.ts";

const strike = (description: string) => v.optional(explained(description, StrikeSchema));
const grab = (description: string) => v.optional(explained(description, GrabSchema));
const ownDash = <Entries extends v.ObjectEntries>(description: string, entries: Entries) =>
  v.optional(group(description, v.partial(v.object(entries)).entries));

export const FighterSchema = group("A fighter: speed, moves, special and look.", {
  ...titleFields,
  walkForward: figure("Units a frame.", 0.005, 0.25),
  walkBack: figure("Units a frame.", 0.005, 0.25),
  moves: group("The attacks, by how each is pressed. A press with no row of its own gives the plain one.", {
    light: explained("The quick strike.", StrikeSchema),
    heavy: explained("The strong strike.", StrikeSchema),
    grab: explained("The throw, which beats guard and parry.", GrabSchema),
    forwardHeavy: strike("Forward + Heavy."),
    forwardLight: strike("Forward + Light."),
    backLight: strike("Back + Light."),
    backHeavy: strike("Back + Heavy."),
    forwardGrab: grab("Forward + Grab."),
    backGrab: grab("Back + Grab."),
    stanceLight: strike("Light, in the second stance."),
    stanceHeavy: strike("Heavy, in the second stance."),
    stanceGrab: grab("Grab, in the second stance."),
    super: v.optional(SuperSchema),
  }),
  special: identifier("The id of the fighter's special."),
  sequence: group("The run of hits that the judges reward.", {
    name: titleFields.name,
    moves: listOf("The moves, in order.", oneOf("A move.", MOVE_NAMES), 2, MAX_SEQUENCE_MOVES),
  }),
  look: LookSchema,
  healthPercent: v.optional(whole("Full health in the duel, as a share of the rules' own.", 25, 400)),
  step: ownDash(
    "The fighter's own Step, where it differs from the rules'.",
    RulesSchema.entries.step.entries,
  ),
  backdash: ownDash("The same for the Backdash.", RulesSchema.entries.backdash.entries),
});

export type FighterData = v.InferOutput<typeof FighterSchema>;
