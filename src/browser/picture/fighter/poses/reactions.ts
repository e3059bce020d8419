import type { PartialPose } from "../animation/pose.ts";

const LIMP: PartialPose = { leadGrip: "claw", rearGrip: "claw", expression: "pain" };

export const HIT_HIGH: PartialPose = {
  ...LIMP,
  hip: [0.04, 0.84],
  lean: -8,
  bend: -16,
  twist: 0.7,
  head: -38,
  lead: [0.46, -0.1, 1],
  rear: [0.04, -0.42, 1],
  flow: -0.8,
};

export const HIT_LOW: PartialPose = {
  ...LIMP,
  hip: [-0.26, 0.84],
  lean: 14,
  bend: 28,
  twist: 0.5,
  head: 22,
  lead: [0.14, -0.5, 1],
  rear: [-0.14, -0.3, 1],
  rearGrip: "fist",
  flow: -0.7,
};

/** A Heavy or a throw takes the front foot off the ground. */
export const REELING: PartialPose = {
  ...LIMP,
  hip: [-0.1, 0.86],
  lean: -20,
  bend: -14,
  twist: 1,
  head: -44,
  lead: [0.6, 0.18, 1],
  rear: [-0.3, -0.5, 1],
  leadFoot: [0.42, 0.18, 25],
  flow: -1,
};

/** Hauled forward by the collar. */
export const PULLED: PartialPose = {
  ...LIMP,
  hip: [-0.06, 0.84],
  lean: 30,
  bend: -12,
  twist: 0.4,
  head: -22,
  lead: [-0.3, -0.4, 1],
  rear: [-0.56, -0.1, 1],
  leadFoot: [0.1, 0, -20],
  rearFoot: [-0.7, 0.24, -70],
  flow: 1,
  footing: 0,
};

/** Curled up to roll. */
export const TUCKED: PartialPose = {
  hip: [-0.16, 0.3],
  lean: 22,
  bend: 38,
  twist: 0.2,
  head: 85,
  lead: [0.14, -0.32, 1],
  rear: [0.08, -0.36, 1],
  leadFoot: [0.14, 0.04, -20],
  rearFoot: [0.06, 0, -25],
  leadGrip: "fist",
  rearGrip: "fist",
  expression: "set",
  flow: -0.4,
  footing: 0,
};

/** The legs are drawn back over the chest, and then whip the body upright. */
export const KIPPING: PartialPose = {
  ...TUCKED,
  hip: [0, 0.5],
  lean: -118,
  bend: 18,
  head: -80,
  lead: [-0.26, -0.1, -1],
  rear: [-0.3, -0.14, -1],
  leadFoot: [0.05, 1.05, 110],
  rearFoot: [0.2, 0.95, 100],
};

export const SPRINGING: PartialPose = {
  ...KIPPING,
  hip: [0.02, 0.8],
  lean: -52,
  bend: -8,
  head: -30,
  lead: [0.3, 0.4, 1],
  rear: [-0.4, -0.3, 1],
  leadFoot: [0.46, 0.2, 0],
  rearFoot: [0.2, 0.12, -20],
};

export const WINCING: PartialPose = {
  hip: [-0.13, 0.76],
  lean: 8,
  bend: 16,
  head: 20,
  lead: [0.32, -0.14, 1],
  expression: "pain",
};

export const GUARD_BROKEN: PartialPose = {
  ...REELING,
  lead: [0.42, 0.5, 1],
  rear: [-0.56, 0.3, -1],
  leadFoot: [0.3, 0, 18],
};

export const DAZED: PartialPose = {
  ...LIMP,
  hip: [-0.04, 0.78],
  lean: 2,
  bend: 20,
  head: 32,
  lead: [0.2, -0.56, 1],
  rear: [-0.12, -0.58, 1],
  leadGrip: "blade",
  rearGrip: "blade",
  expression: "spent",
};

export const RECOIL: PartialPose = {
  ...LIMP,
  hip: [-0.1, 0.86],
  lean: -12,
  bend: -8,
  twist: 1,
  head: -8,
  lead: [0.28, 0.52, 1],
  rear: [-0.48, -0.26, 1],
  leadFoot: [0.3, 0, 22],
  expression: "set",
  flow: -0.6,
};

export const HELD: PartialPose = {
  ...LIMP,
  hip: [0.02, 1.02],
  lean: 10,
  bend: -12,
  twist: 0.3,
  head: -26,
  lead: [0.36, -0.02, 1],
  rear: [0.3, -0.16, 1],
  leadFoot: [0.1, 0.1, -45],
  rearFoot: [-0.34, 0.06, -60],
  flow: 0.3,
  footing: 0,
};

export const FLYING: PartialPose = {
  ...LIMP,
  hip: [-0.1, 0.95],
  lean: -62,
  bend: -18,
  twist: 0.6,
  head: -100,
  lead: [0.3, 0.5, 1],
  rear: [0.1, -0.5, 1],
  leadFoot: [0.72, 0.82, 50],
  rearFoot: [0.5, 0.42, 10],
  flow: -1,
  footing: 0,
};

/** The back meets the ground while the legs are still in the air. */
export const SLAMMED: PartialPose = {
  ...FLYING,
  hip: [-0.1, 0.26],
  lean: -100,
  bend: 8,
  twist: 0.3,
  head: -72,
  lead: [0.1, 0.55, 1],
  rear: [0.42, 0.12, -1],
  leadFoot: [0.45, 0.82, 80],
  rearFoot: [0.66, 0.5, 60],
  flow: 0.4,
};

export const LYING: PartialPose = {
  hip: [-0.1, 0.16],
  lean: -88,
  bend: 0,
  twist: 0.3,
  head: -92,
  lead: [0.36, 0.16, -0.6],
  rear: [0.56, -0.06, 0.15],
  leadFoot: [0.5, 0, 0],
  rearFoot: [0.77, 0.01, 62],
  leadGrip: "blade",
  rearGrip: "blade",
  expression: "shut",
  flow: 0.6,
  footing: 0,
};

export const SITTING: PartialPose = {
  ...LYING,
  hip: [-0.14, 0.17],
  lean: -24,
  bend: 20,
  twist: 0.8,
  head: 16,
  lead: [0.54, -0.08, 1],
  rear: [-0.34, -0.44, 1],
  leadFoot: [0.34, 0, 0],
  rearFoot: [0.6, 0.01, 40],
  expression: "pain",
  flow: 0,
};

export const KNEELING: PartialPose = {
  hip: [-0.14, 0.5],
  lean: 20,
  bend: 20,
  twist: 0.6,
  head: 42,
  lead: [0.16, -0.34, 1],
  rear: [-0.02, -0.6, 1],
  leadFoot: [0.27, 0, 0],
  rearFoot: [-0.7, 0, -68],
  leadGrip: "blade",
  rearGrip: "fist",
  expression: "shut",
  flow: 0,
  footing: 0,
};

export const TOPPLING: PartialPose = {
  ...REELING,
  lean: -34,
  head: -24,
  lead: [0.56, 0.42, 1],
  rear: [-0.4, 0.46, -1],
  leadFoot: [0.56, 0.42, 35],
  rearFoot: [0, 0, 10],
  expression: "shout",
  footing: 0,
};
