import * as v from "valibot";
import { builtInRulebook } from "../../content/rulebook.ts";
import { MOVE_NAMES } from "../../content/schemas/move.ts";
import { MAX_MOMENTUM, MAX_PRESSURE } from "../../content/schemas/rules.ts";
import {
  DEFAULT_PICK,
  type Entrant,
  FighterPickSchema,
  type MatchSetup,
  playablePick,
  resolveSetup,
} from "../../content/setup.ts";
import { ALL_BUTTONS, FRAMES_PER_SECOND } from "../../engine/index.ts";
import { listUpTo, upTo } from "../../parsing/fields.ts";
import { CPU_LEVELS } from "../cpu/index.ts";

const SLOTS = 3;
export const MAX_RECORDING_FRAMES = 20 * FRAMES_PER_SECOND;

const ConditionSchema = v.object({
  health: v.optional(v.picklist(["whole", "cut", "wounded", "broken"]), "whole"),
  staminaPercent: v.optional(upTo(100), 100),
  guardPercent: v.optional(upTo(99), 0),
  pressure: v.optional(upTo(MAX_PRESSURE), 0),
  momentum: v.optional(upTo(MAX_MOMENTUM), 0),
  special: v.optional(v.picklist(["alwaysReady", "ready", "soon", "justUsed"]), "alwaysReady"),
});

const BySideSchema = v.strictTuple([v.boolean(), v.boolean()]);

const RecordingSchema = listUpTo(MAX_RECORDING_FRAMES, upTo(ALL_BUTTONS));

export const TrainingOptionsSchema = v.object({
  dummyPick: v.optional(FighterPickSchema, DEFAULT_PICK),
  stage: v.optional(v.string(), "plateau"),

  behaviour: v.optional(
    v.picklist(["stand", "guard", "guardAfterHit", "guardAtRandom", "parry", "cpu", "playback"]),
    "stand",
  ),
  tech: v.optional(v.picklist(["never", "always", "atRandom"]), "never"),
  /** Left out, it lies until the knockdown ends. */
  wakeUp: v.optional(v.picklist(["rise", "roll", "atRandom"])),
  /** A move that it throws on top of its behaviour: again and again, or else as soon as it is free after a stun. */
  attack: v.optional(v.picklist(MOVE_NAMES)),
  isReply: v.optional(v.boolean()),
  cpuLevel: v.optional(v.picklist(CPU_LEVELS), "normal"),
  /** The dummy's buttons by frame, for each slot. */
  recordings: v.optional(v.pipe(v.array(RecordingSchema), v.length(SLOTS)), () => Array(SLOTS).fill([])),
  slot: v.optional(upTo(SLOTS - 1), 0),
  /** Whether playback draws from every filled slot, rather than the chosen one. */
  shuffles: v.optional(v.boolean(), false),

  conditions: v.optional(v.strictTuple([ConditionSchema, ConditionSchema]), [{}, {}]),
  /** By side: whether the super is always ready, and whether they start in their second stance. */
  hasSuper: v.optional(BySideSchema),
  inSecondStance: v.optional(BySideSchema),
  place: v.optional(v.picklist(["ownEdge", "ownHalf", "centre", "farHalf", "farEdge"]), "centre"),
  range: v.optional(v.picklist(["grab", "light", "heavy", "marks"]), "marks"),
  /** Whether these return to their set values after each exchange. */
  keepsHealth: v.optional(v.boolean(), true),
  keepsMeters: v.optional(v.boolean(), false),

  showsBoxes: v.optional(v.boolean(), false),
  showsInputs: v.optional(v.boolean(), true),
  showsMeter: v.optional(v.boolean(), true),
  showsDamage: v.optional(v.boolean(), true),

  /** Whether the online input delay applies. Over a connection it always does. */
  isDelayed: v.optional(v.boolean(), false),
  /** Of the simulated connection, or 0 for none. */
  pingMs: v.optional(upTo(1000), 0),
  lossPercent: v.optional(upTo(50), 0),
});

export type TrainingOptions = v.InferOutput<typeof TrainingOptionsSchema>;
export type Condition = v.InferOutput<typeof ConditionSchema>;

/** It names every field, so that laying it over other options clears them all. */
export function defaultOptions(): TrainingOptions {
  const unset = Object.keys(TrainingOptionsSchema.entries).map((name) => [name, undefined]);
  return v.parse(TrainingOptionsSchema, Object.fromEntries(unset));
}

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
