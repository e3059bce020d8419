// A Light winds up small and high, a Heavy coils the whole body back, and a Grab drops low with both
// hands open. Strikes are posed on the spot: the lunge that a move's reach needs is added to them.

import type { Posture } from "../motion/pose.ts";

export type Weapon = "leadHand" | "rearHand" | "leadFoot" | "rearFoot" | "elbow";

export interface Technique {
  readonly weapon: Weapon;
  readonly windUp: Posture;
  readonly strike: Posture;
  /** How far above a straight line the blow swings, or below it. */
  readonly swing: number;
}

export const DRIVING: Posture = { expression: "shout", flow: 0.9 };
export const HEEL_UP = [-0.42, 0, -30] as const;
