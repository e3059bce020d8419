import * as v from "valibot";
import { MAX_BREATHS, MAX_MOMENTUM, MAX_PRESSURE } from "../../content/schemas/rules.ts";
import { MAX_SEED } from "../../content/setup.ts";
import type { Place } from "../../parsing/bad-input.ts";
import {
  aboveZero,
  explained,
  figure,
  group,
  identifier,
  listOf,
  text,
  whole,
} from "../../parsing/fields.ts";
import { validateTyped } from "../../parsing/validate.ts";

export const MAX_SCRIPT_BYTES = 8 * 1024 * 1024;
const MAX_SCRIPT_FRAMES = 10_000_000;
const MAX_PRESSES = 100_000;
const MAX_TURNS = 10_000;

const PressSchema = group("Buttons held for a time.", {
  at: whole("The first frame. Frame 0 is the first of the fight.", 0, MAX_SCRIPT_FRAMES),
  press: text('Buttons joined by +, such as "guard+right". "forward" and "back" work too.', 200),
  for: v.optional(whole("How many frames they are held. 1 if left out.", 1, MAX_SCRIPT_FRAMES)),
});

const SideSchema = group("One fighter's scene. Whatever is left out is as at a round's start.", {
  fighter: v.optional(identifier("The fighter's id.")),
  special: v.optional(identifier("The id of another special than the fighter's own.")),
  x: v.optional(figure("Place on the stage, from its centre toward the right.", -20, 20)),
  health: v.optional(aboveZero("Health.", 1_000)),
  stamina: v.optional(figure("Stamina. At 0 the fighter starts exhausted.", 0, 1_000)),
  guard: v.optional(figure("The guard meter.", 0, 1_000)),
  pressure: v.optional(whole("Pressure, up to the health state's cap.", 0, MAX_PRESSURE)),
  momentum: v.optional(whole("Momentum, up to the health state's cap.", 0, MAX_MOMENTUM)),
  breaths: v.optional(whole("Breaths left.", 1, MAX_BREATHS)),
  cooldownSeconds: v.optional(figure("Time until the special is ready.", 0, 600)),
  meter: v.optional(whole("Reads: the special meter.", 0, 1_000)),
  combo: v.optional(whole("Reads: above 0, the fighter starts with the advantage.", 0, 100)),
  picks: v.optional(
    listOf(
      "Reads: a move for each turn, or null for no pick.",
      v.nullable(text("A move.", 200)),
      0,
      MAX_TURNS,
    ),
  ),
  inputs: v.optional(listOf("What is pressed.", PressSchema, 0, MAX_PRESSES)),
});

export const ScriptSchema = group("A scene for `maai simulate`.", {
  rules: v.optional(
    explained("A rule set's id, a rule file's path, or a rule file's contents.", v.unknown()),
  ),
  stage: v.optional(identifier("The stage's id.")),
  seed: v.optional(whole("The seed of the stage's hazard. 0 if left out.", 0, MAX_SEED)),
  frames: v.optional(whole("How many frames of a duel to play, hitstop included.", 0, MAX_SCRIPT_FRAMES)),
  position: v.optional(whole("Reads: where the pair stand, in steps toward player 2's edge.", -15, 15)),
  p1: v.optional(SideSchema),
  p2: v.optional(SideSchema),
});

export type Script = v.InferOutput<typeof ScriptSchema>;
export type SideScript = v.InferOutput<typeof SideSchema>;
export type Press = v.InferOutput<typeof PressSchema>;

export function readScript(value: unknown, place: Place): Script {
  return validateTyped(ScriptSchema, value, place);
}
