// How an attack's poses are written. Strikes are posed on the spot: the lunge that a move's reach needs is added.

import type { Foot, Grip, Hand, PartialPose } from "../animation/pose.ts";

export type Weapon = "leadHand" | "rearHand" | "leadFoot" | "rearFoot" | "elbow";
export type Missile = "pebble" | "stone" | "ash" | "bola" | "hail";

export interface Blow {
  readonly weapon: Weapon;
  readonly strike: PartialPose;
  /** How far above a straight line the blow swings, or below it. */
  readonly swing: number;
}

export interface AttackAnimation extends Blow {
  /** Shows from the first frame, and tells the attack from the fighter's others. */
  readonly windUp: PartialPose;
  /** Where a long wind-up has got to when the blow is let go. */
  readonly coil?: PartialPose;
  /** For a move of several hits: the blow before the last, the one before that, and round again. */
  readonly earlier?: readonly Blow[];
  /** What the rest of the body does while the limb hangs out. */
  readonly follow?: PartialPose;
  /** A Grab's pose as it lets go, and how high it has lifted its victim by then. */
  readonly hurl?: PartialPose;
  readonly hoist?: number;
  /** What it throws, if the move has a projectile. */
  readonly missile?: Missile;
  /** The wind-up goes head over heels. */
  readonly somersaults?: boolean;
}

type Trunk = readonly [hipX: number, hipY: number, lean: number, bend: number, twist: number, head: number];
type Arm = readonly [...Hand, Grip];
type KeyPose = (trunk: Trunk, lead: Arm, rear: Arm, rest?: PartialPose) => PartialPose;

function keyPose(mood: PartialPose): KeyPose {
  return ([x, y, lean, bend, twist, head], lead, rear, rest) => ({
    ...mood,
    hip: [x, y],
    lean,
    bend,
    twist,
    head,
    lead: [lead[0], lead[1], lead[2]],
    rear: [rear[0], rear[1], rear[2]],
    leadGrip: lead[3],
    rearGrip: rear[3],
    ...rest,
  });
}

export const coiled = keyPose({ expression: "set", flow: -0.3 });
export const quick = keyPose({ expression: "set", flow: 0.5 });
export const driving = keyPose({ expression: "shout", flow: 0.9 });

export const HEEL_UP: PartialPose = { rearFoot: [-0.42, 0, -30] };

/** Feet that leave the footprints of the walk. */
export function feet(leadFoot: Foot, rearFoot: Foot): PartialPose {
  return { leadFoot, rearFoot, footing: 0 };
}

/** What a Grab becomes once it has hold, and how it lets go unless it has a way of its own. */
export const CLUTCH = quick([-0.04, 0.76, 2, -2, 0.35, -8], [0.5, 0.22, 1, "fist"], [0.48, -0.06, 1, "fist"]);
export const HURL = driving([-0.08, 0.76, 16, 4, 0.2, 0], [0.56, 0.16, 1, "palm"], [0.54, -0.14, 1, "palm"]);
