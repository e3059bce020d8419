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

const DRIVING: Posture = { expression: "shout", flow: 0.9 };
const HEEL_UP = [-0.42, 0, -30] as const;

export const JAB: Technique = {
  weapon: "leadHand",
  swing: 0,
  windUp: {
    lean: 9,
    twist: 0.4,
    lead: [0.33, 0.05, 1],
    rear: [0.1, -0.14, 1],
    leadGrip: "fist",
    expression: "set",
  },
  strike: {
    hip: [0.03, 0.82],
    lean: 12,
    bend: 5,
    twist: 1.1,
    head: 8,
    lead: [0.8, 0.06, 1],
    rear: [-0.04, -0.12, 1],
    leadGrip: "fist",
    rearGrip: "fist",
    expression: "set",
    flow: 0.5,
  },
};

export const FLICK: Technique = {
  ...JAB,
  strike: { ...JAB.strike, hip: [0, 0.82], lead: [0.8, 0.16, 1], rear: [-0.46, -0.2, 1], rearGrip: "blade" },
};

export const SPEAR_HAND: Technique = {
  ...JAB,
  windUp: { ...JAB.windUp, lean: 2, lead: [0.34, 0.1, 1], rear: [-0.1, -0.36, 1], leadGrip: "blade" },
  strike: {
    ...JAB.strike,
    hip: [0.04, 0.86],
    lead: [0.8, 0, 1],
    rear: [-0.66, -0.22, 1],
    leadGrip: "blade",
    rearGrip: "blade",
  },
};

export const PALM: Technique = {
  ...JAB,
  windUp: { ...JAB.windUp, lead: [0.38, 0.02, 1], rear: [-0.1, -0.34, 1], leadGrip: "palm" },
  strike: {
    ...JAB.strike,
    hip: [-0.03, 0.78],
    lead: [0.85, 0.04, 1],
    rear: [-0.2, -0.3, 1],
    leadGrip: "palm",
  },
};

export const LUNGE_PUNCH: Technique = {
  weapon: "rearHand",
  swing: 0.1,
  windUp: {
    hip: [-0.24, 0.76],
    lean: -14,
    bend: -2,
    twist: 1.15,
    head: 8,
    lead: [0.7, 0.08, 1],
    rear: [-0.46, 0.2, -1],
    leadGrip: "palm",
    rearGrip: "fist",
    expression: "set",
    flow: -0.3,
  },
  strike: {
    ...DRIVING,
    hip: [0.06, 0.8],
    lean: 24,
    bend: 8,
    twist: -1,
    head: 10,
    lead: [-0.36, -0.22, 1],
    rear: [0.8, 0.03, 1],
    rearFoot: HEEL_UP,
    leadGrip: "fist",
    rearGrip: "fist",
  },
};

export const ROUNDHOUSE: Technique = {
  weapon: "rearFoot",
  swing: -0.35,
  windUp: {
    hip: [-0.2, 0.76],
    lean: -10,
    bend: -4,
    twist: 1.15,
    head: 8,
    lead: [0.5, 0.12, 1],
    rear: [-0.66, -0.1, 1],
    rearGrip: "blade",
    expression: "set",
    flow: -0.3,
  },
  strike: {
    ...DRIVING,
    hip: [0.1, 0.95],
    lean: -40,
    bend: 6,
    twist: -0.3,
    head: -6,
    lead: [0.24, 0.16, 1],
    rear: [-0.4, -0.4, 1],
    leadFoot: [0.06, 0, -16],
    rearFoot: [0.9, 1.24, 0],
    leadGrip: "fist",
    rearGrip: "blade",
    footing: 0,
  },
};

export const CRANE_KICK: Technique = {
  weapon: "leadFoot",
  swing: -0.1,
  windUp: {
    hip: [-0.18, 0.94],
    lean: -12,
    bend: 6,
    head: 6,
    lead: [0.3, 0.12, 1],
    rear: [-0.6, -0.1, 1],
    leadFoot: [0.2, 0.62, -30],
    expression: "set",
    flow: -0.2,
  },
  strike: {
    ...DRIVING,
    hip: [0.1, 0.93],
    lean: -42,
    bend: 4,
    twist: 1,
    head: -8,
    lead: [0.36, 0.14, 1],
    rear: [-0.66, -0.2, 1],
    leadFoot: [1.02, 1.08, 20],
    rearFoot: [-0.1, 0, -14],
    footing: 0,
  },
};

export const HAMMER: Technique = {
  weapon: "rearHand",
  swing: 0.95,
  windUp: {
    hip: [-0.16, 0.86],
    lean: -10,
    bend: -8,
    twist: 1,
    head: 2,
    lead: [0.56, 0.06, 1],
    rear: [-0.36, 0.46, -1],
    rearGrip: "fist",
    expression: "set",
    flow: -0.3,
  },
  strike: {
    ...DRIVING,
    hip: [0.02, 0.78],
    lean: 24,
    bend: 12,
    twist: -0.9,
    head: 8,
    lead: [-0.5, -0.26, 1],
    rear: [0.85, -0.04, 1],
    rearFoot: [-0.5, 0, -25],
    leadGrip: "fist",
    rearGrip: "fist",
  },
};

export const SEIZE: Technique = {
  weapon: "leadHand",
  swing: -0.15,
  windUp: {
    hip: [-0.2, 0.66],
    lean: 30,
    bend: 6,
    twist: 0.6,
    head: -4,
    lead: [0.5, 0.1, 1],
    rear: [0.22, -0.46, 1],
    leadGrip: "claw",
    rearGrip: "claw",
    expression: "set",
  },
  strike: {
    hip: [-0.12, 0.74],
    lean: 20,
    bend: 6,
    twist: 0.35,
    head: 0,
    lead: [0.42, 0.1, 1],
    rear: [0.4, -0.14, 1],
    leadGrip: "claw",
    rearGrip: "claw",
    expression: "set",
    flow: 0.5,
  },
};

/** What a Grab becomes once it has hold, and as it lets go. */
export const CLUTCH: Posture = {
  ...SEIZE.strike,
  hip: [-0.04, 0.76],
  lean: 2,
  bend: -2,
  head: -8,
  lead: [0.5, 0.22, 1],
  rear: [0.48, -0.06, 1],
  leadGrip: "fist",
  rearGrip: "fist",
};
export const HURL: Posture = {
  ...DRIVING,
  hip: [-0.08, 0.76],
  lean: 16,
  bend: 4,
  twist: 0.2,
  head: 0,
  lead: [0.56, 0.16, 1],
  rear: [0.54, -0.14, 1],
  leadGrip: "palm",
  rearGrip: "palm",
};

export const OVERHEAD_CHOP: Technique = {
  ...HAMMER,
  windUp: { ...HAMMER.windUp, rearGrip: "blade" },
  strike: { ...HAMMER.strike, rearGrip: "blade" },
};

export const FLYING_KICK: Technique = {
  weapon: "leadFoot",
  swing: 0.1,
  windUp: {
    hip: [-0.05, 1.05],
    lean: 22,
    bend: 8,
    head: 4,
    lead: [0.2, -0.2, 1],
    rear: [-0.62, 0.12, 1],
    leadFoot: [0.2, 0.58, -20],
    rearFoot: [-0.42, 0.42, -70],
    rearGrip: "blade",
    expression: "set",
    flow: 1,
    footing: 0,
  },
  strike: {
    ...DRIVING,
    hip: [0.06, 1.08],
    lean: -30,
    bend: 14,
    twist: 1,
    head: 0,
    lead: [0.4, -0.06, 1],
    rear: [-0.62, 0.14, 1],
    leadFoot: [1.02, 1.02, 55],
    rearFoot: [0.2, 0.62, -30],
    rearGrip: "blade",
    footing: 0,
  },
};

export const BEAK: Technique = {
  weapon: "leadHand",
  swing: 0.3,
  windUp: {
    hip: [-0.22, 0.8],
    lean: -14,
    bend: -4,
    twist: 0.3,
    head: 10,
    lead: [0.1, 0.52, 1],
    rear: [-0.62, -0.2, 1],
    leadGrip: "blade",
    expression: "set",
    flow: -0.3,
  },
  strike: {
    ...DRIVING,
    hip: [0.08, 0.8],
    lean: 42,
    bend: 6,
    twist: 1.2,
    head: 12,
    lead: [0.8, 0, 1],
    rear: [-0.7, 0.24, -1],
    rearFoot: HEEL_UP,
    leadGrip: "blade",
    rearGrip: "blade",
  },
};

export const SHOULDER: Technique = {
  weapon: "elbow",
  swing: 0,
  windUp: {
    hip: [-0.14, 0.68],
    lean: 32,
    bend: 8,
    twist: 0.7,
    head: 8,
    lead: [0.1, -0.3, 1],
    rear: [-0.46, -0.24, 1],
    leadFoot: [0.3, 0.08, 0],
    rearFoot: [-0.7, 0, -45],
    leadGrip: "fist",
    rearGrip: "fist",
    expression: "set",
    flow: 0.9,
    footing: 0,
  },
  strike: {
    ...DRIVING,
    hip: [0.08, 0.78],
    lean: 30,
    bend: 6,
    twist: -1.1,
    head: 8,
    lead: [-0.4, -0.3, 1],
    rear: [0.14, -0.26, -1],
    leadFoot: [0.42, 0, 0],
    rearFoot: [-0.6, 0, -40],
    leadGrip: "fist",
    rearGrip: "fist",
    footing: 0,
  },
};

export const HAYMAKER: Technique = {
  weapon: "rearHand",
  swing: 0.8,
  windUp: {
    hip: [-0.24, 0.8],
    lean: -22,
    bend: -10,
    twist: 1.2,
    head: 0,
    lead: [0.52, 0.26, 1],
    rear: [-0.7, 0.06, -1],
    leadFoot: [0.26, 0.26, -10],
    leadGrip: "claw",
    rearGrip: "fist",
    expression: "shout",
    flow: -0.5,
  },
  strike: {
    ...DRIVING,
    hip: [0.08, 0.84],
    lean: 32,
    bend: 14,
    twist: -1.2,
    head: 22,
    lead: [-0.66, 0.08, 1],
    rear: [0.8, 0.14, -1],
    rearFoot: [-0.42, 0, -50],
    leadGrip: "fist",
    rearGrip: "fist",
    flow: 1.1,
  },
};

export const BODY_HOOK: Technique = {
  weapon: "rearHand",
  swing: -0.4,
  windUp: {
    hip: [-0.08, 0.6],
    lean: 28,
    bend: 10,
    twist: 1.1,
    head: 6,
    lead: [0.24, 0.08, 1],
    rear: [-0.5, -0.26, 1],
    leadGrip: "fist",
    rearGrip: "fist",
    expression: "set",
  },
  strike: {
    ...DRIVING,
    hip: [0.02, 0.64],
    lean: 24,
    bend: 10,
    twist: -1,
    head: 8,
    lead: [0.1, 0.1, 1],
    rear: [0.62, -0.02, 1],
    rearFoot: HEEL_UP,
    leadGrip: "fist",
    rearGrip: "fist",
  },
};

export const BEAR_HUG: Technique = {
  ...SEIZE,
  swing: 0.5,
  windUp: {
    ...SEIZE.windUp,
    hip: [-0.08, 0.7],
    lean: 4,
    bend: -4,
    lead: [0.56, 0.42, 1],
    rear: [-0.58, 0.38, -1],
    expression: "shout",
  },
  strike: { ...SEIZE.strike, ...DRIVING, lead: [0.56, 0.14, 1], rear: [0.52, -0.14, 1] },
};

export const CROSS: Technique = {
  weapon: "rearHand",
  swing: 0.25,
  windUp: { ...LUNGE_PUNCH.windUp, lead: [0.44, 0.36, 1], leadGrip: "blade" },
  strike: {
    ...LUNGE_PUNCH.strike,
    lean: 38,
    lead: [-0.7, 0.2, -1],
    rear: [0.8, 0.1, 1],
    leadGrip: "blade",
    flow: 1.1,
  },
};
