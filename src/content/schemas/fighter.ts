import * as v from "valibot";
import { MAX_SEQUENCE_MOVES, MoveId } from "../../engine/index.ts";
import {
  figure,
  frames,
  group,
  identifier,
  listOf,
  oneOf,
  timingFields,
  titleFields,
  whole,
} from "../../parsing/fields.ts";
import { LookSchema } from "./look.ts";

export type MoveName = keyof typeof MoveId;
export const MOVE_NAMES = Object.keys(MoveId) as readonly MoveName[];

const attackFields = {
  ...timingFields,
  damage: figure("Health taken by a clean hit.", 0, 100),
  onHit: whole("How many frames sooner the attacker can act after a hit.", -60, 60),
  stamina: figure("Stamina spent.", 0, 100),
  reach: figure("The greatest centre-to-centre distance at which it meets a standing fighter.", 0.5, 5),
  knockback: figure("How far a hit pushes.", 0, 5),
  hitstop: frames("Frames for which a contact freezes the fight.", 0),
  lunge: v.optional(figure("Ground covered during startup.", 0, 3)),
};

const strikeFields = {
  ...attackFields,
  chip: figure("Health taken through a guard.", 0, 100),
  onBlock: whole("How many frames sooner the attacker can act after a block.", -60, 60),
  guardFill: figure("What a block adds to the defender's guard meter.", 0, 100),
};

export const FighterSchema = group("A fighter: speed, moves, special and look.", {
  ...titleFields,
  walkForward: figure("Units a frame.", 0.005, 0.25),
  walkBack: figure("Units a frame.", 0.005, 0.25),
  moves: group("The attacks.", {
    light: group("The quick strike.", strikeFields),
    heavy: group("The strong strike.", strikeFields),
    grab: group("The throw, which beats guard and parry.", attackFields),
    forwardHeavy: v.optional(
      group("What forward + Heavy does, if not the plain Heavy.", {
        name: titleFields.name,
        ...strikeFields,
      }),
    ),
  }),
  special: identifier("The id of the fighter's special."),
  sequence: group("The run of hits that the judges reward.", {
    name: titleFields.name,
    moves: listOf("The moves, in order.", oneOf("A move.", MOVE_NAMES), 2, MAX_SEQUENCE_MOVES),
  }),
  look: LookSchema,
});

export type FighterData = v.InferOutput<typeof FighterSchema>;
export type AttackData = FighterData["moves"]["grab"] & Partial<FighterData["moves"]["light"]>;
