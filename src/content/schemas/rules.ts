import * as v from "valibot";
import {
  figure,
  flag,
  frames,
  group,
  listOf,
  oneOf,
  timingFields,
  titleFields,
  whole,
} from "../../parsing/fields.ts";
import { ReadsSchema } from "./reads.ts";
import { ScoringSchema } from "./scoring.ts";

export const MAX_BREATHS = 9;
const MAX_ROUND_SECONDS = 3_600;
export const MAX_PRESSURE = 3;
export const MAX_MOMENTUM = 5;

const distance = (description: string) => figure(description, 0, 5);
const longFrames = (description: string) => whole(description, 1, 3_600);
const perLevel = (description: string, item: v.GenericSchema<number>, levels: number) =>
  listOf(description, item, levels, levels);
const bonus = whole("Percent more.", 0, 200);

const healthState = (description: string) =>
  group(description, {
    percent: whole("The state holds at this share of full health, and below.", 0, 100),
    speed: whole("Change to walking speed, in percent.", -90, 100),
    guardFill: whole("Change to what a block adds to the guard meter, in percent.", -90, 200),
    pressureDrain: whole("Change to how fast pressure drains, in percent.", -90, 200),
    pressureCap: whole("The most pressure.", 0, MAX_PRESSURE),
    momentumCap: whole("The most momentum.", 0, MAX_MOMENTUM),
    advantage: whole("Frames added to the fighter's own advantage, on hit or block.", -30, 30),
    parryWindow: whole("Active frames of a parry.", 1, 60),
  });

const levels = (description: string, most: number) => v.optional(whole(description, 0, most));

/** A rule added since the first release is optional, and off when left out, so older setups play as they did. */
export const RulesSchema = group("A rule set.", {
  ...titleFields,
  breaths: whole("Rounds that a fighter can lose. Losing the last loses the match.", 1, MAX_BREATHS),
  roundSeconds: figure("The round's clock. 0 turns it off.", 0, MAX_ROUND_SECONDS),
  atZero: oneOf("What decides a round when the clock ends: health, or the judges.", ["timeout", "decision"]),
  allowDraws: flag("Whether a level match or decision stands. If not, it goes to sudden death."),
  suddenDeathSeconds: figure("Sudden death without a clean hit for this long is a draw.", 1, 600),
  health: figure("Full health.", 1, 1_000),
  bufferFrames: whole("How many frames early a press still counts.", 0, 30),
  flow: group("The pauses around a round.", {
    countdownSeconds: whole("The countdown before FIGHT.", 1, 10),
    freezeFrames: frames("The still moment after a round's last blow."),
    resultFrames: longFrames("How long a round's result is shown."),
    decisionFrames: longFrames("How long the scorecards of a decision are shown."),
  }),
  space: group("Distances.", {
    body: figure("A fighter's width.", 0.2, 2),
    mark: figure("How far from the centre each fighter starts.", 0.1, 10),
    engagement: figure("The range within which the judges count a fighter as engaged.", 0, 40),
    ownHalf: figure("Multiplies knockback dealt on the attacker's own half.", 1, 3),
  }),
  counterHit: group("A strike that lands during the victim's startup.", {
    damage: figure("Multiplies its damage.", 1, 3),
    stunFrames: frames("Hitstun that it adds.", 0),
  }),
  combo: group("Runs of clean hits.", {
    cancelFrames: frames("For how much of its recovery an attack can be cancelled.", 0),
    gapFrames: longFrames("The longest gap between two hits of a combo."),
  }),
  guard: group("Blocking.", {
    limit: figure("The guard breaks when its meter reaches this.", 1, 1_000),
    drain: figure("What the meter loses each second when not guarding.", 0, 100),
    staggerFrames: frames("The stagger after a guard break."),
    knockback: figure("Multiplies the knockback of a blocked strike.", 0, 1),
    limbOut: v.optional(
      figure("The share of its recovery for which a blocked or dodged limb hangs out.", 0, 1),
    ),
  }),
  parry: group("Parrying. Its window is set by the health state.", {
    startup: frames("Frames before the window.", 0),
    frames: frames("The whole length of a parry that meets nothing."),
    deflectFrames: frames("The recovery after a parry that works."),
    advantage: frames("How many frames sooner the parrier can act.", 0),
    guardRelief: figure("What a parry takes off the parrier's guard meter.", 0, 1_000),
    hitstop: frames("Frames for which a parry freezes the fight.", 0),
  }),
  tech: group("Escaping a Grab.", {
    window: frames("Frames after the catch in which to press Grab."),
    frames: frames("The recovery of both fighters."),
    distance: distance("How far each is pushed back."),
    needsGrab: v.optional(flag("Whether only a press that would have thrown a Grab can tech.")),
  }),
  evade: group("The dodge on the spot, invulnerable while active.", timingFields),
  step: group("Forward + evade.", { frames: frames("Its length."), distance: distance("Ground covered.") }),
  backdash: group("Back + evade, invulnerable while active.", {
    ...timingFields,
    distance: distance("Ground given up."),
  }),
  break: group("Guard + special, out of hitstun or stagger.", {
    uses: whole("Breaks a round.", 0, 9),
    frames: frames("The recovery of both fighters."),
    distances: listOf("The slide after one hit or none, after two, and so on.", distance("Units."), 1, 8),
  }),
  healthStates: group("Penalties as health falls. Only the present state's apply.", {
    whole: healthState("Unhurt. Its percent is 100."),
    cut: healthState("The last state that can land a Decisive Blow."),
    wounded: healthState("Badly hurt."),
    broken: healthState("Open to a Decisive Blow."),
  }),
  pressure: group("Earned by counter hits and combos.", {
    drainFrames: longFrames("A level is lost after this long without a gain."),
    speed: perLevel("Extra walking speed at each level.", bonus, MAX_PRESSURE),
    startup: perLevel(
      "Frames taken off attack startup at each level.",
      whole("Frames.", 0, 30),
      MAX_PRESSURE,
    ),
    perHit: levels("Levels for any clean hit. A counter hit or a combo gives at least 1.", MAX_PRESSURE),
    perBlocked: levels("Levels for a strike that is blocked.", MAX_PRESSURE),
  }),
  momentum: group("Earned by clean hits and parries.", {
    perHit: whole("Levels for a clean hit.", 0, MAX_MOMENTUM),
    perParry: whole("Levels for a parry.", 0, MAX_MOMENTUM),
    graceFrames: longFrames("Frames without a change before it starts to drain."),
    drainFrames: longFrames("Frames that each level then takes to drain."),
    damage: perLevel("Extra damage at each level.", bonus, MAX_MOMENTUM),
    guard: perLevel("Extra chip and guard fill at each level.", bonus, MAX_MOMENTUM),
    perCounter: levels("More levels for a counter hit.", MAX_MOMENTUM),
    perDodge: levels("Levels for a dodge.", MAX_MOMENTUM),
  }),
  stamina: group("What attacks cost.", {
    max: figure("Full stamina.", 1, 1_000),
    regain: figure("Stamina regained each second when not attacking.", 1, 1_000),
    exhaustedRegain: figure("Multiplies that while exhausted.", 0.1, 1),
    exhaustedSeconds: figure("The least time that exhaustion lasts.", 0.1, 60),
    recoveredAt: figure("Exhaustion also lasts until stamina is back at this.", 1, 1_000),
  }),
  scoring: ScoringSchema,
  reads: v.optional(ReadsSchema),
  wakeUp: v.optional(
    group("Getting up before a knockdown ends: hold forward to rise, or back to roll.", {
      downFrames: frames("How long a fighter must lie first."),
      riseFrames: frames("The length of a rise, all of it safe."),
      rollFrames: frames("The safe part of a roll."),
      rollRecovery: frames("The part after that, which can be hit.", 0),
      rollDistance: distance("Ground that a roll gives up."),
    }),
  ),
  supers: v.optional(
    group("What a super costs.", {
      momentum: whole("The momentum that it needs. It spends all that there is.", 1, MAX_MOMENTUM),
      freezeFrames: frames("How long the fight stands still as it begins.", 0),
      lastChanceSeconds: figure("A fighter Broken for this long earns one. 0 turns that off.", 0, 600),
      lastChanceHaste: figure("Seconds taken off that wait by each hit landed or stopped.", 0, 600),
      lastChanceDamage: figure("Multiplies the damage of a Broken fighter's super.", 1, 3),
    }),
  ),
});

export type RulesData = v.InferOutput<typeof RulesSchema>;

/** All that a rule file may hold. */
export const RULE_FILE_FIELDS = [
  "version",
  "extends",
  "fighters",
  "specials",
  "stages",
  ...Object.keys(RulesSchema.entries),
];
