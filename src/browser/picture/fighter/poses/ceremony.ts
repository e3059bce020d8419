import type { Archetype } from "../animation/archetype.ts";
import type { PartialPose } from "../animation/pose.ts";

export const UPRIGHT: PartialPose = {
  hip: [-0.08, 0.988],
  lean: 0,
  bend: -2,
  twist: 0.6,
  head: 0,
  lead: [0.15, -0.56, 1],
  rear: [-0.09, -0.59, 1],
  leadFoot: [0.05, 0, 0],
  rearFoot: [-0.22, 0, 0],
  leadGrip: "fist",
  rearGrip: "fist",
  expression: "calm",
  flow: 0,
  footing: 0,
};

export const BOW: PartialPose = {
  ...UPRIGHT,
  hip: [-0.14, 0.985],
  lean: 36,
  bend: 8,
  twist: 0.2,
  head: 52,
  lead: [-0.14, -0.52, 1],
  rear: [-0.24, -0.5, 1],
  leadGrip: "blade",
  rearGrip: "blade",
  expression: "shut",
};

const APART: PartialPose = {
  ...UPRIGHT,
  hip: [-0.07, 0.97],
  twist: 1,
  leadFoot: [0.16, 0, 0],
  rearFoot: [-0.32, 0, 0],
  flow: 0.35,
};

export const TRIUMPHS: Readonly<Record<Archetype, PartialPose>> = {
  even: { ...APART, bend: -6, head: -10, lead: [0.3, 0.57, 1], rear: [-0.16, -0.34, 1] },
  quick: {
    ...APART,
    lean: -4,
    head: 6,
    twist: 0.5,
    lead: [0.34, 0.0, 1],
    rear: [0.24, -0.06, 1],
    leadFoot: [0.2, 0, 0],
    rearFoot: [-0.2, 0, 0],
    leadGrip: "palm",
    expression: "shut",
    flow: 0.5,
  },
  long: {
    ...APART,
    head: -6,
    lead: [0.7, 0.2, 1],
    rear: [-0.72, 0.14, -1],
    leadFoot: [0.06, 0.4, -55],
    rearFoot: [-0.16, 0, 0],
    leadGrip: "blade",
    rearGrip: "blade",
    expression: "shut",
    flow: 0.1,
  },
  grappler: {
    ...APART,
    hip: [-0.07, 0.88],
    bend: -8,
    head: -20,
    lead: [0.46, 0.34, 1],
    rear: [-0.5, 0.32, -1],
    leadFoot: [0.28, 0, 0],
    rearFoot: [-0.46, 0, 0],
    expression: "shout",
  },
};
