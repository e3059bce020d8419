import type { AttackAnimation } from "../animation/pose.ts";

export const JAB: AttackAnimation = {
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

export const FLICK: AttackAnimation = {
  ...JAB,
  strike: { ...JAB.strike, hip: [0, 0.82], lead: [0.8, 0.16, 1], rear: [-0.46, -0.2, 1], rearGrip: "blade" },
};

export const SPEAR_HAND: AttackAnimation = {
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

export const PALM: AttackAnimation = {
  ...JAB,
  windUp: {
    ...JAB.windUp,
    hip: [-0.1, 0.86],
    lean: 4,
    bend: 2,
    lead: [0.38, 0.06, 1],
    rear: [-0.1, -0.34, 1],
    leadGrip: "palm",
  },
  strike: {
    ...JAB.strike,
    hip: [-0.03, 0.78],
    lead: [0.85, 0.04, 1],
    rear: [-0.2, -0.3, 1],
    leadGrip: "palm",
  },
};
