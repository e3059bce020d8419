// Mantis: folded tight, and then all at once.

import { type AttackAnimation, coiled, driving, feet, HEEL_UP, quick } from "./keys.ts";

// biome-ignore format: a pose a line
export const MANTIS = {
  knifeHand: {
    weapon: "leadHand",
    swing: 0.25,
    windUp: coiled([-0.08, 0.84, 4, 2, 0.3, 6], [0.16, 0.2, 1, "blade"], [0.14, -0.16, 1, "hook"]),
    strike: quick([0.02, 0.8, 14, 4, 1.1, 6], [0.8, 0.02, 1, "blade"], [0.02, -0.04, 1, "hook"]),
  },
  hook: {
    weapon: "leadHand",
    swing: 0.7,
    windUp: coiled([-0.02, 0.94, 14, 4, 0.9, 2], [0.42, 0.52, 1, "hook"], [-0.3, -0.36, 1, "hook"], feet([0.2, 0.3, -50], [-0.2, 0, 0])),
    strike: quick([0.06, 0.8, 32, 4, 1.2, 8], [0.82, 0.14, 1, "hook"], [-0.2, -0.2, 1, "hook"], HEEL_UP),
    follow: quick([-0.06, 0.72, 4, 6, 1.2, 8], [0.7, 0, 1, "hook"], [-0.3, -0.16, 1, "hook"]),
  },
  fold: {
    weapon: "rearHand",
    swing: 0.6,
    windUp: coiled([-0.24, 0.66, 8, 26, 0, 30], [0.12, 0.04, 1, "hook"], [0.16, 0.1, 1, "hook"], feet([0.1, 0, -30], [-0.36, 0, 0])),
    strike: quick([-0.02, 0.62, 26, 6, -0.9, 4], [-0.1, 0.46, -1, "hook"], [0.78, -0.06, 1, "hook"]),
  },
  needle: {
    weapon: "leadHand",
    swing: 0,
    windUp: coiled([-0.28, 0.56, 6, 2, 0.4, 2], [0.12, -0.2, 1, "blade"], [-0.3, 0.46, -1, "hook"]),
    strike: quick([0.06, 0.58, 36, 2, 1.2, 4], [0.84, 0.08, 1, "blade"], [-0.6, 0.3, -1, "hook"], HEEL_UP),
  },
  drawnCut: {
    weapon: "rearHand",
    swing: -0.3,
    windUp: coiled([-0.06, 0.76, -4, -2, 1.2, 8], [0.7, -0.06, 1, "hook"], [-0.44, 0.24, -1, "blade"]),
    strike: driving([0.06, 0.74, 26, 6, -1.2, 8], [-0.6, 0.1, -1, "hook"], [0.82, 0.08, 1, "blade"], HEEL_UP),
  },
  falseStep: {
    weapon: "rearHand",
    swing: 0.9,
    windUp: coiled([-0.06, 0.96, -8, -2, 0.6, 2], [0.4, -0.26, 1, "hook"], [-0.14, 0.6, -1, "blade"], feet([0.62, 0.42, 20], [-0.2, 0, -20])),
    coil: coiled([0, 0.9, 10, -4, 0.9, 2], [0.4, 0, 1, "hook"], [-0.4, 0.46, -1, "blade"], { ...feet([0.45, 0.1, 10], [-0.6, 0.14, -60]), flow: 0.9 }),
    strike: driving([0.04, 0.68, 34, 12, -1, 14], [-0.4, -0.2, 1, "hook"], [0.8, -0.1, 1, "blade"], feet([0.5, 0, 0], [-0.7, 0, -40])),
  },
  coiledCut: {
    weapon: "leadHand",
    swing: -0.7,
    windUp: coiled([-0.26, 0.48, 52, 10, -0.6, 8], [-0.4, -0.1, 1, "blade"], [0.1, -0.56, 1, "hook"], feet([0.16, 0, 0], [-0.8, 0, -55])),
    strike: driving([0.08, 0.92, 22, -8, 1.2, -4], [0.76, 0.26, 1, "blade"], [-0.6, -0.3, 1, "hook"], feet([0.36, 0.2, -20], [-0.7, 0.08, -60])),
  },
  shears: {
    weapon: "rearHand",
    swing: -0.6,
    windUp: coiled([-0.14, 0.72, 2, -6, 1.1, -2], [0.6, 0.44, 1, "hook"], [-0.64, 0.4, -1, "hook"]),
    strike: driving([0.04, 0.76, 18, 0, -1.1, 2], [-0.3, -0.4, 1, "hook"], [0.78, 0.16, 1, "blade"], HEEL_UP),
    earlier: [
      { weapon: "leadHand", swing: 0.7, strike: driving([0.02, 0.66, 28, 8, 1.1, 10], [0.8, -0.08, 1, "blade"], [-0.6, -0.24, 1, "blade"]) },
    ],
  },
  wristLock: {
    weapon: "leadHand",
    swing: -0.2,
    windUp: coiled([-0.14, 0.72, 34, 4, 0.6, 2], [0.56, -0.26, 1, "claw"], [0.36, -0.36, 1, "claw"]),
    strike: quick([-0.16, 0.78, 12, 4, 0.35, 2], [0.56, 0, 1, "claw"], [0.46, -0.12, 1, "hook"]),
    hurl: driving([-0.1, 0.62, 24, 12, 0.5, 18], [0.54, -0.26, 1, "hook"], [-0.1, 0.5, -1, "hook"]),
  },
  prey: {
    weapon: "leadHand",
    swing: 0.8,
    hoist: 0.35,
    windUp: coiled([-0.12, 0.98, 14, 10, 0.1, 16], [0.36, 0.48, 1, "hook"], [0.26, 0.52, 1, "hook"], feet([0.16, 0, -25], [-0.26, 0, -25])),
    strike: driving([-0.02, 0.76, 26, 10, 0.1, 10], [0.6, 0.14, 1, "hook"], [0.56, 0.02, 1, "hook"]),
    hurl: driving([-0.06, 0.52, 40, 14, 0.1, 24], [0.5, -0.36, 1, "hook"], [0.42, -0.42, 1, "hook"]),
  },
  mirage: {
    weapon: "rearHand",
    swing: -0.6,
    windUp: coiled([-0.14, 0.6, -48, -10, 1, -24], [0.4, 0.2, 1, "hook"], [-0.4, -0.44, 1, "blade"], { ...feet([0.4, 0, 0], [-0.4, 0, -30]), expression: "shut" }),
    coil: coiled([-0.2, 0.56, 20, 12, 1.2, 6], [0.3, 0.1, 1, "hook"], [-0.7, -0.1, -1, "blade"], feet([0.4, 0, 0], [-0.5, 0, -20])),
    strike: driving([0.08, 0.66, 46, 4, -1.2, 10], [-0.7, 0.16, -1, "hook"], [0.84, 0.14, 1, "blade"], HEEL_UP),
  },
  lastPrayer: {
    weapon: "leadHand",
    swing: 1,
    windUp: coiled([-0.1, 0.5, 2, 6, 0, 22], [0.3, 0.02, 1, "palm"], [0.3, 0, 1, "palm"], { ...feet([0.3, 0, 0], [-0.66, 0, -68]), expression: "shut" }),
    coil: coiled([-0.1, 0.9, -12, -10, 0, -10], [-0.06, 0.6, 1, "blade"], [-0.12, 0.58, 1, "blade"], feet([0.3, 0.3, -20], [-0.4, 0, -35])),
    strike: driving([0.06, 0.64, 38, 10, 0, 14], [0.66, 0.02, 1, "blade"], [0.62, -0.08, 1, "blade"], feet([0.5, 0, 0], [-0.75, 0, -45])),
  },
} satisfies Record<string, AttackAnimation>;
