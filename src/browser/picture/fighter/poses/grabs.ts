import { type AttackAnimation, DRIVING, type PartialPose } from "../animation/pose.ts";

export const SEIZE: AttackAnimation = {
  weapon: "leadHand",
  swing: -0.15,
  windUp: {
    hip: [-0.22, 0.63],
    lean: 34,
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
    hip: [-0.2, 0.76],
    lean: 12,
    bend: 4,
    twist: 0.35,
    head: 0,
    lead: [0.56, 0.1, 1],
    rear: [0.46, -0.16, 1],
    leadGrip: "claw",
    rearGrip: "claw",
    expression: "set",
    flow: 0.5,
  },
};

/** What a Grab becomes once it has hold, and as it lets go. */
export const CLUTCH: PartialPose = {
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

export const HURL: PartialPose = {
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
