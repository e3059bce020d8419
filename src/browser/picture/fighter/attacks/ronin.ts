// Ronin: square stances and straight lines.

import { type AttackAnimation, coiled, driving, feet, HEEL_UP, quick } from "./keys.ts";

// biome-ignore format: a pose a line
export const RONIN = {
  jab: {
    weapon: "leadHand",
    swing: 0,
    windUp: coiled([-0.03, 0.83, 9, 3, 0.4, 6], [0.3, 0.05, 1, "fist"], [0.1, -0.14, 1, "fist"]),
    strike: quick([0.03, 0.82, 12, 5, 1.1, 8], [0.8, 0.06, 1, "fist"], [-0.04, -0.12, 1, "fist"]),
  },
  longPalm: {
    weapon: "leadHand",
    swing: -0.12,
    windUp: coiled([-0.3, 0.94, -6, -2, 0.5, 8], [0.3, -0.4, 1, "palm"], [-0.4, 0.42, -1, "blade"], feet([-0.06, 0, -30], [-0.42, 0, 0])),
    strike: quick([0.06, 0.74, 20, 4, 1.2, 4], [0.82, 0.05, 1, "palm"], [-0.68, -0.02, -1, "blade"], HEEL_UP),
  },
  elbow: {
    weapon: "elbow",
    swing: 0.3,
    windUp: coiled([0.06, 0.62, 6, 10, 1.2, 12], [0.2, 0.36, 1, "palm"], [-0.22, 0.04, 1, "fist"], feet([0.4, 0, 0], [-0.72, 0, -20])),
    strike: driving([0.05, 0.84, 12, 6, -1.1, 6], [-0.2, -0.3, 1, "fist"], [0.16, 0.14, 1, "fist"], HEEL_UP),
  },
  lungePunch: {
    weapon: "rearHand",
    swing: 0.1,
    windUp: coiled([-0.24, 0.76, -14, -2, 1.15, 8], [0.7, 0.08, 1, "palm"], [-0.46, 0.2, -1, "fist"]),
    strike: driving([0.06, 0.8, 24, 8, -1, 10], [-0.36, -0.22, 1, "fist"], [0.8, 0.03, 1, "fist"], HEEL_UP),
  },
  overheadChop: {
    weapon: "rearHand",
    swing: 0.95,
    windUp: coiled([-0.06, 0.97, -2, -6, 0.4, -4], [0.16, 0.5, 1, "blade"], [0.02, 0.58, 1, "blade"], feet([0.14, 0, -20], [-0.26, 0, -20])),
    coil: coiled([-0.1, 0.98, -14, -12, 0.7, -8], [0.3, 0.42, 1, "blade"], [-0.36, 0.48, -1, "blade"], feet([0.24, 0.36, -20], [-0.26, 0, -25])),
    strike: driving([0.02, 0.72, 28, 14, -0.9, 12], [-0.5, -0.2, 1, "fist"], [0.85, -0.04, 1, "blade"], HEEL_UP),
  },
  returningWave: {
    weapon: "rearFoot",
    swing: -0.4,
    windUp: coiled([-0.3, 0.66, -22, 4, 1, 6], [0.5, -0.3, 1, "blade"], [0.1, 0.16, 1, "blade"], feet([0.5, 0, 22], [-0.45, 0, 0])),
    coil: coiled([-0.12, 0.9, -6, 14, -0.5, 10], [-0.3, -0.2, 1, "blade"], [0.3, -0.1, 1, "fist"], feet([-0.05, 0, 0], [0.1, 0.52, -20])),
    strike: driving([0.1, 0.92, -38, 8, -0.6, -4], [-0.55, -0.1, -1, "blade"], [0.34, 0.02, 1, "fist"], feet([-0.08, 0, -12], [1.02, 0.98, 50])),
  },
  seize: {
    weapon: "leadHand",
    swing: -0.15,
    windUp: coiled([-0.22, 0.63, 34, 6, 0.6, -4], [0.5, 0.1, 1, "claw"], [0.22, -0.46, 1, "claw"]),
    strike: quick([-0.2, 0.76, 12, 4, 0.35, 0], [0.56, 0.1, 1, "claw"], [0.46, -0.16, 1, "claw"]),
  },
  haymaker: {
    weapon: "rearHand",
    swing: 0.8,
    windUp: coiled([-0.24, 0.8, -22, -10, 1.2, 0], [0.52, 0.26, 1, "claw"], [-0.7, 0.06, -1, "fist"], { leadFoot: [0.3, 0.42, -10], expression: "shout" }),
    strike: driving([0.08, 0.84, 32, 14, -1.2, 22], [-0.66, 0.08, 1, "fist"], [0.8, 0.14, -1, "fist"], HEEL_UP),
  },
  oneCut: {
    weapon: "rearHand",
    swing: -0.55,
    windUp: coiled([-0.1, 0.54, 42, 8, -0.5, 2], [-0.22, -0.32, 1, "fist"], [-0.3, -0.22, 1, "blade"], { ...feet([0.42, 0, 0], [-0.8, 0, -45]), expression: "shut" }),
    coil: coiled([0, 0.58, 50, 6, -0.2, 4], [-0.4, -0.2, 1, "fist"], [-0.1, -0.3, 1, "blade"], { ...feet([0.4, 0.1, 0], [-0.8, 0.08, -60]), flow: 1.1 }),
    strike: driving([0.1, 0.68, 26, 0, -1.2, 6], [-0.7, -0.05, -1, "fist"], [0.8, 0.2, 1, "blade"], feet([0.55, 0, 0], [-0.75, 0, -45])),
  },
} satisfies Record<string, AttackAnimation>;
