// Ox: all weight, and in no hurry.

import { type AttackAnimation, coiled, driving, feet, HEEL_UP, quick } from "./keys.ts";

// biome-ignore format: a pose a line
export const OX = {
  palm: {
    weapon: "leadHand",
    swing: 0,
    windUp: coiled([-0.1, 0.84, 6, 2, 0.4, 4], [0.36, 0.06, 1, "palm"], [-0.1, -0.34, 1, "fist"]),
    strike: quick([-0.03, 0.78, 12, 5, 1.1, 8], [0.85, 0.04, 1, "palm"], [-0.2, -0.3, 1, "fist"]),
  },
  bellClap: {
    weapon: "leadHand",
    swing: 0.35,
    windUp: coiled([-0.16, 0.95, -12, -10, 1.2, -6], [0.82, 0.16, 1, "palm"], [-0.78, -0.04, -1, "palm"], feet([0.1, 0, 0], [-0.3, 0, 0])),
    strike: driving([-0.04, 0.8, 16, 8, 0, 8], [0.62, 0.14, 1, "blade"], [0.62, 0.06, 1, "blade"]),
  },
  stamp: {
    weapon: "leadFoot",
    swing: 0.6,
    windUp: coiled([-0.24, 0.9, -14, 8, 1, 8], [0.42, -0.2, 1, "palm"], [-0.36, -0.36, 1, "fist"], feet([0.36, 0.6, 10], [-0.36, 0, 0])),
    coil: coiled([-0.24, 0.94, -28, 6, 1, 2], [0.4, 0.06, 1, "palm"], [-0.5, -0.2, 1, "fist"], feet([0.5, 1.1, 50], [-0.32, 0, 0])),
    strike: driving([0, 0.56, 22, 10, 0.9, 10], [0.36, -0.36, 1, "palm"], [-0.3, -0.36, 1, "fist"], feet([0.68, 0, 0], [-0.55, 0, 0])),
    follow: quick([0, 0.54, 26, 12, 0.9, 14], [0.36, -0.38, 1, "palm"], [-0.3, -0.38, 1, "fist"], feet([0.68, 0, 0], [-0.55, 0, 0])),
  },
  hammer: {
    weapon: "rearHand",
    swing: 0.95,
    windUp: coiled([-0.16, 0.86, -10, -8, 1, 2], [0.56, -0.06, 1, "claw"], [-0.36, 0.5, -1, "fist"]),
    strike: driving([0.02, 0.78, 24, 12, -0.9, 8], [-0.5, -0.26, 1, "fist"], [0.85, -0.04, 1, "fist"], HEEL_UP),
  },
  shoulder: {
    weapon: "elbow",
    swing: 0,
    windUp: coiled([-0.14, 0.68, 38, 10, 0.7, 14], [0.1, -0.3, 1, "fist"], [-0.46, -0.24, 1, "fist"], { ...feet([0.3, 0.08, 0], [-0.7, 0, -45]), flow: 0.9 }),
    coil: coiled([-0.06, 0.72, 46, 10, -0.3, 18], [-0.3, -0.3, 1, "fist"], [0, -0.3, 1, "fist"], { ...feet([0.34, 0.26, -10], [-0.62, 0, -50]), flow: 1 }),
    strike: driving([0.08, 0.78, 30, 6, -1.1, 8], [-0.4, -0.3, 1, "fist"], [0.14, -0.26, -1, "fist"], feet([0.42, 0, 0], [-0.6, 0, -40])),
  },
  yoke: {
    weapon: "leadHand",
    swing: 1,
    windUp: coiled([-0.22, 0.46, -6, 14, 0.1, 26], [0.2, 0.4, 1, "fist"], [0.24, 0.36, 1, "fist"], feet([0.36, 0, 0], [-0.72, 0, -65])),
    coil: driving([-0.12, 0.94, -14, -12, 0.2, -14], [-0.12, 0.6, 1, "fist"], [-0.18, 0.58, 1, "fist"], { ...feet([0.3, 0, 0], [-0.5, 0, -20]), flow: -0.4 }),
    strike: driving([0, 0.68, 34, 12, 0, 14], [0.64, -0.06, 1, "fist"], [0.62, -0.12, 1, "fist"], HEEL_UP),
  },
  beltLift: {
    weapon: "leadHand",
    swing: -0.3,
    hoist: 0.3,
    windUp: coiled([-0.3, 0.6, 46, 6, 0.5, 0], [0.5, -0.36, 1, "claw"], [0.3, -0.5, 1, "claw"]),
    strike: quick([-0.2, 0.68, 22, 4, 0.3, 0], [0.58, -0.14, 1, "claw"], [0.5, -0.26, 1, "claw"]),
    hurl: driving([-0.06, 0.9, -6, -8, 0.2, -18], [0.5, 0.4, 1, "palm"], [0.44, 0.3, 1, "palm"]),
  },
  reelIn: {
    weapon: "rearHand",
    swing: 0.3,
    windUp: coiled([-0.3, 0.7, -16, -2, 1.2, 6], [0.3, -0.5, 1, "fist"], [-0.56, -0.36, -1, "claw"], feet([0.5, 0, 24], [-0.52, 0, 0])),
    strike: quick([0.06, 0.76, 36, 6, -1.2, 6], [-0.5, -0.1, 1, "fist"], [0.85, 0.06, 1, "claw"], HEEL_UP),
    hurl: driving([-0.2, 0.68, -20, 2, -0.4, 0], [-0.4, -0.2, 1, "fist"], [0.6, -0.06, 1, "fist"], feet([0.42, 0, 24], [-0.55, 0, 0])),
  },
  bearHug: {
    weapon: "leadHand",
    swing: 0.5,
    hoist: 0.4,
    windUp: coiled([-0.08, 0.68, 8, -4, 0.9, -4], [0.6, 0.42, 1, "claw"], [-0.58, 0.4, -1, "claw"], { expression: "shout" }),
    strike: driving([-0.2, 0.76, 12, 4, 0.35, 0], [0.56, 0.14, 1, "claw"], [0.52, -0.14, 1, "claw"]),
  },
  mountainFalls: {
    weapon: "leadHand",
    swing: -0.3,
    hoist: 0.9,
    windUp: coiled([-0.34, 0.56, 66, 8, 0.4, 20], [0.14, -0.6, 1, "fist"], [-0.5, 0.3, -1, "claw"], feet([0.2, 0, 0], [-0.66, 0, -35])),
    strike: driving([-0.1, 0.7, 24, 0, 0.2, -6], [0.58, 0.2, 1, "claw"], [0.54, -0.2, 1, "claw"]),
    hurl: driving([-0.06, 0.6, 44, 14, 0.1, 22], [0.52, -0.3, 1, "fist"], [0.46, -0.4, 1, "fist"], HEEL_UP),
  },
} satisfies Record<string, AttackAnimation>;
