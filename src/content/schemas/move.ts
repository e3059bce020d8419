// One row of a fighter's table of moves. Whatever a row leaves out, the move does not do.

import * as v from "valibot";
import {
  figure,
  flag,
  frames,
  group,
  identifier,
  listOf,
  oneOf,
  timingFields,
  titleFields,
  whole,
} from "../../parsing/fields.ts";

/** Each row's id, and how it is pressed. A move's number is its place here, so add only at the end. */
export const PRESSES = {
  light: "light",
  heavy: "heavy",
  grab: "grab",
  forwardHeavy: "forward+heavy",
  special: "special",
  forwardLight: "forward+light",
  backLight: "back+light",
  backHeavy: "back+heavy",
  forwardGrab: "forward+grab",
  backGrab: "back+grab",
  stanceLight: "light",
  stanceHeavy: "heavy",
  stanceGrab: "grab",
  super: "forward+special",
} as const;

export type MoveName = keyof typeof PRESSES;
export const MOVE_NAMES = Object.keys(PRESSES) as readonly MoveName[];
export const DASH_NAMES = ["step", "backdash", "evade"] as const;
const BASES = ["light", "heavy", "grab"] as const;
const MAX_HITS = 8;

const multiplier = (description: string) => figure(description, 1, 3);

const CancelSchema = group("What the start of its recovery can be cut short by.", {
  into: listOf("Moves and dashes.", oneOf("A move or a dash.", [...MOVE_NAMES, ...DASH_NAMES]), 1, 17),
  on: v.optional(oneOf("When: after a hit unless set.", ["hit", "contact", "always"])),
  after: v.optional(whole("Only if this many cancels led to the move.", 0, 9)),
});

export const figureFields = {
  ...timingFields,
  damage: figure("Health taken by a clean hit, or by all of its hits together.", 0, 100),
  onHit: whole("How many frames sooner the attacker can act after a hit.", -60, 60),
  stamina: figure("Stamina spent.", 0, 100),
  reach: figure("The greatest centre-to-centre distance at which it meets a standing fighter.", 0.5, 5),
  knockback: figure("How far a hit pushes.", 0, 5),
  hitstop: frames("Frames for which a contact freezes the fight.", 0),
  lunge: v.optional(figure("Ground covered during startup. Below 0 it is given up.", -3, 3)),
};

const guardFields = {
  chip: figure("Health taken through a guard.", 0, 100),
  onBlock: whole("How many frames sooner the attacker can act after a block.", -60, 60),
  guardFill: figure("What a block adds to the defender's guard meter.", 0, 100),
};

const propertyFields = {
  hits: v.optional(
    listOf(
      "The active frame, from 0, on which each hit begins. The last one pushes and floors.",
      frames("An active frame.", 0),
      1,
      MAX_HITS,
    ),
  ),
  projectile: v.optional(
    group("It throws a thing from the end of its reach, in place of a blow.", {
      speed: figure("Units a frame.", 0.005, 0.5),
      range: figure("How far it flies.", 0.1, 40),
    }),
  ),
  retreat: v.optional(figure("Ground given up during recovery.", 0, 3)),
  pull: v.optional(figure("How far a hit draws the victim in, in place of knockback.", 0, 5)),
  blockPush: v.optional(figure("How far a block pushes, in place of a share of the knockback.", 0, 5)),
  knockdownSeconds: v.optional(figure("How long a clean hit floors the victim.", 0, 10)),
  staminaDrain: v.optional(figure("Stamina that a clean hit takes from the victim.", 0, 100)),
  techable: v.optional(flag("Whether a Grab can be escaped. It can, unless this is false.")),
  onCounter: v.optional(frames("More hitstun on a counter hit.", 0)),
  punish: v.optional(multiplier("Multiplies its damage to a fighter who is recovering from an attack.")),
  tip: v.optional(
    group("It hurts more from afar.", {
      from: figure("The least distance that counts.", 0, 40),
      damage: multiplier("Multiplies its damage there."),
    }),
  ),
  armour: v.optional(
    group("Until its recovery, strikes hurt but do not stop it, unless they would end the round.", {
      from: frames("The first frame of armour.", 0),
      hits: whole("How many hits it takes.", 1, MAX_HITS),
    }),
  ),
  invulnerable: v.optional(frames("For this many frames from its start, attacks are dodged.", 0)),
  counterStance: v.optional(
    group("The blow is thrown only when a strike meets these active frames.", timingFields),
  ),
  charge: v.optional(
    group("Holding its button holds the wind-up, and the blow grows.", {
      frames: frames("The longest hold, which is a full charge."),
      release: frames("The frames of startup that come after the hold."),
      damage: multiplier("Multiplies the damage at full charge."),
      guardFill: multiplier("Multiplies the guard fill at full charge."),
    }),
  ),
  feint: v.optional(frames("Evade during its startup gives it up, with this much recovery.")),
  toStance: v.optional(oneOf("The stance that it leaves the fighter in.", ["first", "second"])),
  cancels: v.optional(
    listOf("Its cancels. The plain Light has the usual ones unless set.", CancelSchema, 0, 4),
  ),
  pose: v.optional(identifier("The name of its poses. Without any it is drawn as others of its kind.")),
  sound: v.optional(identifier("The name of its sound, if that is not the name of its poses.")),
};

const name = v.optional(titleFields.name);

export const StrikeSchema = group("A strike.", { name, ...figureFields, ...guardFields, ...propertyFields });
export const GrabSchema = group("A Grab.", { name, ...figureFields, ...propertyFields });
export const SuperSchema = group("The finisher, on forward + Special once it is earned.", {
  ...v.partial(v.object(guardFields)).entries,
  ...GrabSchema.entries,
  base: v.optional(oneOf("The kind of attack that it is: a Heavy unless set.", BASES)),
});
export const MoveChangesSchema = group(
  "Figures and properties that replace the base attack's, before any multiplier.",
  v.partial(v.object({ ...figureFields, ...guardFields, ...propertyFields })).entries,
);

export type MoveData = v.InferOutput<typeof SuperSchema>;
