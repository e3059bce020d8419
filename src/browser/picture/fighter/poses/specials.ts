import { type AttackAnimation, DRIVING, HEEL_UP } from "../animation/pose.ts";
import { SEIZE } from "./grabs.ts";
import { LUNGE_PUNCH } from "./heavies.ts";

export const HAYMAKER: AttackAnimation = {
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

export const BODY_HOOK: AttackAnimation = {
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

export const BEAR_HUG: AttackAnimation = {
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

export const CROSS: AttackAnimation = {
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
