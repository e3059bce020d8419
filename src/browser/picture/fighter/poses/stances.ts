import type { Archetype } from "../animation/archetype.ts";
import type { PartialPose, Pose } from "../animation/pose.ts";

const EVEN: Pose = {
  hip: [-0.05, 0.83],
  lean: 5,
  bend: 3,
  twist: 0.9,
  head: 4,
  lead: [0.47, 0.03, 1],
  rear: [0.14, -0.2, 1],
  leadFoot: [0.27, 0, 0],
  rearFoot: [-0.42, 0, 0],
  leadGrip: "fist",
  rearGrip: "fist",
  expression: "calm",
  flow: 0,
  footing: 1,
};

export const STANCES: Readonly<Record<Archetype, Pose>> = {
  even: EVEN,
  quick: {
    ...EVEN,
    hip: [-0.08, 0.81],
    lean: 16,
    bend: 2,
    lead: [0.43, -0.06, 1],
    rear: [0.06, -0.1, 1],
    leadFoot: [0.26, 0, 0],
    rearFoot: [-0.53, 0, -16],
    leadGrip: "blade",
  },
  long: {
    ...EVEN,
    hip: [-0.08, 0.9],
    lean: -2,
    bend: 0,
    twist: 1,
    head: 5,
    lead: [0.6, 0.02, 1],
    rear: [0.12, -0.24, 1],
    leadFoot: [0.26, 0, 0],
    rearFoot: [-0.3, 0, 0],
    leadGrip: "blade",
    rearGrip: "blade",
  },
  grappler: {
    ...EVEN,
    hip: [-0.13, 0.77],
    lean: 12,
    bend: 7,
    twist: 0.85,
    head: 2,
    lead: [0.52, -0.04, 1],
    rear: [-0.03, -0.3, 1],
    leadFoot: [0.3, 0, 0],
    rearFoot: [-0.56, 0, 0],
    leadGrip: "claw",
    rearGrip: "claw",
  },
  thrower: {
    ...EVEN,
    hip: [-0.14, 0.86],
    lean: -9,
    bend: 5,
    twist: 1.05,
    head: 8,
    lead: [0.4, -0.36, 1],
    rear: [-0.4, 0.04, -1],
    leadFoot: [0.22, 0, -24],
    rearFoot: [-0.3, 0, 0],
    leadGrip: "palm",
    rearGrip: "claw",
  },
  mantis: {
    ...EVEN,
    hip: [-0.16, 0.78],
    lean: 9,
    bend: 6,
    twist: 0.6,
    head: 2,
    lead: [0.48, 0.2, 1],
    rear: [0.24, 0.02, 1],
    leadFoot: [0.36, 0, 0],
    rearFoot: [-0.4, 0, 0],
    leadGrip: "hook",
    rearGrip: "hook",
  },
};

/** Low, with one hook overhead: whoever has a second stance takes this one. */
export const SECOND_STANCE: Pose = {
  ...STANCES.mantis,
  hip: [-0.2, 0.58],
  lean: 20,
  bend: 2,
  twist: 1,
  head: 0,
  lead: [0.56, -0.14, 1],
  rear: [-0.2, 0.5, -1],
  leadFoot: [0.46, 0, 0],
  rearFoot: [-0.5, 0, 0],
  expression: "set",
};

/** A Broken fighter can barely keep a guard up, and holds their side. */
export const SPENT: PartialPose = {
  hip: [-0.08, 0.76],
  lean: 14,
  bend: 18,
  head: 12,
  lead: [0.36, -0.26, 1],
  rear: [-0.02, -0.3, 1],
  rearGrip: "claw",
  expression: "spent",
};

export const GUARD: PartialPose = {
  hip: [-0.17, 0.72],
  lean: 4,
  bend: 14,
  twist: 0.1,
  head: 20,
  lead: [0.33, 0.26, 1],
  rear: [0.37, 0.18, 1],
  leadGrip: "fist",
  rearGrip: "fist",
  expression: "set",
};

export const BLOCK: PartialPose = {
  ...GUARD,
  hip: [-0.2, 0.7],
  lean: -5,
  bend: 18,
  head: 26,
  lead: [0.32, 0.28, 1],
  rear: [0.35, 0.21, 1],
  flow: -0.5,
};

export const PARRY: PartialPose = {
  hip: [-0.1, 0.84],
  lean: -6,
  bend: 0,
  twist: 1,
  head: 6,
  lead: [0.53, 0.2, 1],
  rear: [-0.2, -0.3, 1],
  leadGrip: "palm",
  rearGrip: "fist",
  expression: "set",
  flow: 0.3,
};

/** A parry that met nothing has swept too far, and left the body open. */
export const PARRY_MISSED: PartialPose = {
  ...PARRY,
  lean: 6,
  head: 10,
  lead: [0.42, -0.44, 1],
  leadGrip: "blade",
  expression: "calm",
  flow: 0,
};

export const DEFLECT: PartialPose = {
  ...PARRY,
  hip: [0, 0.8],
  lean: 6,
  lead: [0.48, 0.42, 1],
  leadGrip: "blade",
  expression: "shout",
  flow: 0.8,
};

export const EVADE: PartialPose = {
  hip: [-0.1, 0.66],
  lean: -32,
  bend: -14,
  twist: 1,
  head: -18,
  lead: [0.42, 0.1, 1],
  rear: [-0.36, -0.34, 1],
  leadGrip: "blade",
  rearGrip: "blade",
  flow: -0.5,
};

export const FEINT: PartialPose = {
  hip: [0.04, 0.72],
  lean: 26,
  bend: -6,
  twist: 0,
  head: -6,
  lead: [0.3, 0.12, 1],
  rear: [0.26, -0.1, 1],
  expression: "shout",
  flow: -0.6,
};

export const STEP: PartialPose = {
  hip: [0, 0.72],
  lean: 32,
  bend: 2,
  head: 6,
  lead: [0.3, -0.08, 1],
  rear: [-0.42, -0.22, 1],
  leadFoot: [0.34, 0.13, 5],
  rearFoot: [-0.7, 0.08, -55],
  expression: "set",
  flow: 1,
  footing: 0,
};

export const BACKDASH: PartialPose = {
  hip: [-0.12, 0.9],
  lean: -6,
  bend: 14,
  lead: [0.38, 0.06, 1],
  rear: [0.2, -0.06, 1],
  leadFoot: [0.42, 0.14, -15],
  rearFoot: [-0.3, 0.2, -30],
  flow: -0.9,
  footing: 0,
};

/** The knees take the weight at the end of a dash. */
export const LANDING: PartialPose = { hip: [-0.08, 0.72], lean: 14, flow: 0.1, footing: 0 };

export const BREAK: PartialPose = {
  hip: [-0.05, 0.8],
  lean: -10,
  bend: -10,
  twist: 1,
  head: -18,
  lead: [0.66, 0.2, 1],
  rear: [-0.68, 0.12, -1],
  leadFoot: [0.4, 0, 0],
  rearFoot: [-0.52, 0, 0],
  leadGrip: "claw",
  rearGrip: "claw",
  expression: "shout",
  flow: -0.9,
  footing: 0,
};

export const TECH: PartialPose = {
  hip: [-0.16, 0.8],
  lean: -4,
  bend: 6,
  twist: 0.2,
  lead: [0.52, 0.1, 1],
  rear: [0.5, -0.14, 1],
  leadGrip: "palm",
  rearGrip: "palm",
  expression: "shout",
  flow: -0.7,
};

/** On one leg, with the wings spread: a special that waits for a strike. */
export const CRANE: PartialPose = {
  hip: [-0.14, 0.95],
  lean: -2,
  bend: 2,
  twist: 1,
  head: 10,
  lead: [0.56, 0.3, 0.8],
  rear: [-0.62, 0.3, -0.8],
  leadFoot: [0.08, 0.42, -50],
  rearFoot: [-0.24, 0, 0],
  leadGrip: "blade",
  rearGrip: "blade",
  expression: "shut",
  flow: 0.25,
  footing: 0,
};
