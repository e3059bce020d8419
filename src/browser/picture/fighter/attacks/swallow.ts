// Swallow: light on her feet, and often off them.

import { type AttackAnimation, coiled, driving, feet, HEEL_UP, quick } from "./keys.ts";

// biome-ignore format: a pose a line
export const SWALLOW = {
  flick: {
    weapon: "leadHand",
    swing: 0,
    windUp: coiled([-0.04, 0.84, 12, 2, 0.4, 6], [0.28, 0.08, 1, "fist"], [0.06, -0.14, 1, "fist"]),
    strike: quick([0, 0.82, 14, 5, 1.1, 8], [0.8, 0.16, 1, "fist"], [-0.46, -0.2, 1, "blade"]),
  },
  wingbeats: {
    weapon: "leadHand",
    swing: 0.25,
    windUp: coiled([-0.04, 0.8, 28, 4, 0.6, 2], [-0.3, 0.42, -1, "blade"], [-0.6, 0.26, -1, "blade"]),
    strike: driving([0.04, 0.78, 22, 4, 1.2, 8], [0.8, 0.02, 1, "palm"], [-0.62, 0.24, -1, "blade"], HEEL_UP),
    earlier: [
      { weapon: "rearHand", swing: -0.3, strike: quick([0.04, 0.78, 18, 6, -1, 8], [-0.34, -0.1, 1, "blade"], [0.8, -0.04, 1, "blade"], HEEL_UP) },
      { weapon: "leadHand", swing: 0.2, strike: quick([0, 0.84, 12, 4, 1.1, 6], [0.8, 0.16, 1, "blade"], [-0.36, -0.16, 1, "blade"]) },
    ],
  },
  skim: {
    weapon: "leadFoot",
    swing: -0.15,
    windUp: coiled([-0.2, 0.46, 30, 10, 0.8, 4], [0.3, -0.2, 1, "blade"], [0, -0.6, 1, "palm"], feet([0.12, 0.06, -20], [-0.36, 0, -35])),
    strike: quick([-0.02, 0.4, -30, 16, 1, 4], [0.36, 0.06, 1, "blade"], [-0.34, -0.56, 1, "palm"], feet([0.95, 0.22, 25], [-0.2, 0, -30])),
  },
  roundhouse: {
    weapon: "rearFoot",
    swing: -0.35,
    windUp: coiled([-0.2, 0.76, -14, -4, 1.15, 8], [0.5, 0.12, 1, "fist"], [-0.6, -0.16, 1, "blade"]),
    coil: coiled([-0.02, 0.92, -12, 2, 0.3, 4], [0.3, 0.14, 1, "fist"], [-0.5, -0.2, 1, "blade"], feet([0.1, 0, 0], [-0.12, 0.6, -60])),
    strike: driving([0.1, 0.95, -40, 6, -0.3, -6], [0.24, 0.16, 1, "fist"], [-0.4, -0.4, 1, "blade"], feet([0.06, 0, -16], [0.9, 1.24, 0])),
  },
  flyingKick: {
    weapon: "leadFoot",
    swing: 0.1,
    windUp: coiled([-0.05, 1.05, 22, 8, 0.9, 4], [0.2, -0.2, 1, "blade"], [-0.62, 0.12, 1, "blade"], { ...feet([0.2, 0.58, -20], [-0.42, 0.42, -70]), flow: 1 }),
    coil: coiled([-0.02, 1.3, 4, 14, 0.9, 8], [0.36, 0, 1, "blade"], [-0.56, 0.3, -1, "blade"], { ...feet([0.3, 0.98, 0], [-0.1, 0.78, -60]), flow: 1 }),
    strike: driving([0.06, 1.08, -30, 14, 1, 0], [0.4, -0.06, 1, "blade"], [-0.62, 0.14, 1, "blade"], feet([1.02, 1.02, 55], [0.2, 0.62, -30])),
  },
  wheel: {
    weapon: "rearFoot",
    swing: 0.9,
    somersaults: true,
    windUp: coiled([-0.05, 0.98, -6, -10, 0.5, -14], [0.3, 0.54, 1, "blade"], [-0.1, 0.6, -1, "blade"], feet([0.16, 0.04, -45], [-0.2, 0.04, -45])),
    coil: coiled([0, 1.2, 16, 22, 0.3, 40], [0.3, -0.3, 1, "fist"], [0.24, -0.36, 1, "fist"], feet([0.1, 0.72, -30], [0.3, 0.9, 0])),
    strike: driving([0.05, 0.92, -24, 14, -0.3, 6], [0.4, 0.3, 1, "blade"], [-0.6, -0.05, -1, "blade"], feet([0, 0, -14], [0.8, 1.3, 60])),
  },
  collarTrip: {
    weapon: "leadHand",
    swing: 0.2,
    windUp: coiled([-0.2, 0.6, 20, 4, 1.1, 0], [0.62, 0.34, 1, "claw"], [-0.66, -0.06, 1, "claw"], feet([0.52, 0, 20], [-0.4, 0, 0])),
    strike: quick([-0.1, 0.8, 12, 4, 0.5, 0], [0.56, 0.12, 1, "claw"], [0.36, -0.1, 1, "claw"]),
    hurl: driving([-0.02, 0.86, 24, 10, 0.6, 14], [0.56, -0.1, 1, "palm"], [-0.5, 0.1, -1, "blade"], feet([0.14, 0, 0], [-0.75, 0.55, -80])),
  },
  snatch: {
    weapon: "leadHand",
    swing: -0.2,
    windUp: coiled([0, 0.66, 58, 6, 0.5, 14], [0.56, -0.06, 1, "claw"], [-0.55, 0.05, 1, "claw"], { ...feet([0.3, 0.04, 0], [-0.85, 0.2, -70]), flow: 1 }),
    coil: coiled([0, 0.72, 48, 4, 0.9, 8], [0.3, -0.3, 1, "claw"], [-0.3, -0.2, 1, "claw"], { ...feet([-0.6, 0.26, -70], [0.24, 0.02, 0]), flow: 1 }),
    strike: quick([-0.26, 0.7, 22, 4, 0.6, 2], [0.6, 0.08, 1, "claw"], [-0.6, 0.1, -1, "claw"]),
    hurl: driving([-0.2, 0.82, -8, -6, 0.6, -12], [0.56, 0.36, 1, "claw"], [-0.6, -0.1, -1, "blade"]),
  },
  bodyHook: {
    weapon: "rearHand",
    swing: -0.4,
    windUp: coiled([-0.08, 0.6, 28, 10, 1.1, 6], [0.24, 0.08, 1, "fist"], [-0.5, -0.26, 1, "fist"]),
    strike: driving([0.02, 0.64, 24, 10, -1, 8], [0.1, 0.1, 1, "fist"], [0.62, -0.02, 1, "fist"], HEEL_UP),
  },
  hundredWings: {
    weapon: "leadFoot",
    swing: -0.5,
    windUp: coiled([-0.1, 0.96, 8, -12, 1.1, -4], [0.7, 0.3, -1, "blade"], [-0.7, 0.36, 1, "blade"], { ...feet([0, 0, -35], [-0.62, 0.55, -90]), flow: 0.8 }),
    strike: driving([0.08, 1.15, -44, 6, 1, -10], [0.2, 0.3, 1, "blade"], [-0.66, 0, -1, "blade"], feet([0.95, 1.45, 50], [-0.1, 0.35, -50])),
    earlier: [
      { weapon: "rearHand", swing: 0.4, strike: driving([0.05, 0.8, 24, 6, -1.1, 8], [-0.6, 0.2, -1, "blade"], [0.8, 0.1, 1, "blade"], HEEL_UP) },
      { weapon: "rearFoot", swing: -0.3, strike: driving([0.1, 0.94, -36, 6, -0.3, -4], [0.24, 0.16, 1, "fist"], [-0.5, -0.3, 1, "blade"], feet([0.06, 0, -16], [0.95, 1.05, 0])) },
      { weapon: "leadHand", swing: -0.3, strike: driving([0.03, 0.7, 24, 6, 1.2, 6], [0.8, 0, 1, "palm"], [-0.6, 0.26, -1, "blade"], HEEL_UP) },
    ],
  },
} satisfies Record<string, AttackAnimation>;
