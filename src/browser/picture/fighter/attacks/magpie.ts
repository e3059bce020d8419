// Magpie: each throw leaves the hand in its own way.

import { type AttackAnimation, coiled, driving, feet, HEEL_UP, quick } from "./keys.ts";

// biome-ignore format: a pose a line
export const MAGPIE = {
  peck: {
    weapon: "leadHand",
    swing: 0.15,
    windUp: coiled([-0.08, 0.86, 4, 4, 0.4, 8], [0.26, 0.14, 1, "hook"], [-0.2, -0.3, 1, "claw"]),
    strike: quick([0, 0.86, 16, 6, 1.1, 10], [0.78, 0.1, 1, "hook"], [-0.56, -0.1, 1, "blade"]),
  },
  ash: {
    weapon: "leadHand",
    swing: -0.4,
    missile: "ash",
    windUp: coiled([-0.2, 0.5, 36, 14, 0.9, 18], [0.16, -0.6, 1, "claw"], [-0.4, 0.1, -1, "blade"], feet([0.24, 0, 0], [-0.55, 0, -50])),
    strike: quick([-0.2, 0.7, 14, 6, 1, 4], [0.66, -0.24, 1, "blade"], [-0.6, 0.2, -1, "blade"]),
  },
  pebble: {
    weapon: "rearHand",
    swing: 0.2,
    missile: "pebble",
    windUp: coiled([-0.18, 0.86, -10, 0, 1.2, 6], [0.74, 0.14, 1, "blade"], [-0.36, 0.3, -1, "fist"]),
    strike: quick([-0.22, 0.84, 8, 4, -0.6, 6], [-0.46, -0.3, 1, "fist"], [0.66, -0.1, 1, "blade"], HEEL_UP),
  },
  slingLash: {
    weapon: "rearHand",
    swing: 0.9,
    windUp: coiled([0.02, 0.72, 16, 4, 0.9, 6], [0.5, 0.14, 1, "palm"], [-0.42, -0.48, 1, "sling"], { rearFoot: [-0.5, 0, -30] }),
    coil: coiled([-0.02, 0.92, -4, -4, 0.8, 0], [0.5, -0.1, 1, "palm"], [-0.26, 0.56, -1, "sling"]),
    strike: driving([0.04, 0.82, 20, 8, -1.1, 8], [-0.56, 0, -1, "blade"], [0.8, 0.02, 1, "sling"], HEEL_UP),
  },
  springOff: {
    weapon: "leadFoot",
    swing: 0,
    windUp: coiled([-0.05, 1.14, 16, 14, 0.5, 10], [0.4, 0.4, 1, "blade"], [-0.5, 0.4, -1, "blade"], { ...feet([0.16, 0.66, -30], [-0.1, 0.56, -50]), flow: 0.8 }),
    coil: coiled([0, 1.3, -14, 22, 0.5, 10], [0.3, 0.1, 1, "blade"], [-0.6, 0.2, -1, "blade"], { ...feet([0.42, 1.1, 40], [0.3, 0.96, 20]), flow: 0.8 }),
    strike: driving([0.05, 1.2, -58, 14, 0.4, -20], [-0.1, 0.5, -1, "blade"], [-0.66, 0, -1, "blade"], feet([0.98, 1.2, 70], [0.88, 1, 60])),
    follow: quick([0, 0.9, -16, 20, 0.8, 8], [0.4, 0.3, 1, "blade"], [-0.6, 0.3, -1, "blade"], { ...feet([0.9, 0.6, 40], [-0.1, 0.08, -30]), flow: -0.9 }),
  },
  riverStone: {
    weapon: "rearHand",
    swing: 0.7,
    missile: "stone",
    windUp: coiled([-0.1, 0.96, -6, -8, 0.2, -6], [0.08, 0.58, 1, "claw"], [0, 0.58, 1, "claw"], feet([0.16, 0, 0], [-0.24, 0, 0])),
    coil: coiled([-0.22, 0.92, -26, -14, 0.2, -14], [-0.26, 0.5, 1, "claw"], [-0.32, 0.48, 1, "claw"], feet([0.36, 0.4, 10], [-0.3, 0, 0])),
    strike: driving([-0.3, 0.78, 24, 10, -0.1, 10], [0.54, -0.26, 1, "claw"], [0.58, -0.2, 1, "claw"], HEEL_UP),
  },
  castOff: {
    weapon: "leadHand",
    swing: -0.1,
    windUp: coiled([-0.3, 0.64, 46, 4, 0.5, -2], [0.56, 0.2, 1, "claw"], [0.4, -0.42, 1, "claw"], feet([0.34, 0, 0], [-0.5, 0, -30])),
    strike: quick([-0.16, 0.8, 10, 4, 0.35, 0], [0.56, 0.1, 1, "claw"], [0.46, -0.12, 1, "claw"]),
    hurl: driving([-0.14, 0.9, -26, 6, 0.8, -6], [0.56, 0.1, 1, "palm"], [-0.6, 0, -1, "blade"], feet([0.62, 0.8, 60], [-0.24, 0, 0])),
  },
  bola: {
    weapon: "rearHand",
    swing: -0.5,
    missile: "bola",
    windUp: coiled([-0.24, 0.62, -14, 0, 1.1, 4], [0.5, -0.3, 1, "blade"], [-0.1, 0.6, -1, "fist"], feet([0.56, 0, 10], [-0.42, 0, 0])),
    coil: coiled([-0.16, 0.62, 24, 6, 1.2, 4], [0.44, -0.1, 1, "blade"], [-0.7, 0.2, -1, "fist"], feet([0.46, 0, 0], [-0.5, 0, 0])),
    strike: quick([-0.28, 0.52, 30, 6, -0.7, 2], [-0.6, 0.26, -1, "blade"], [0.6, -0.34, 1, "blade"], feet([0.3, 0, 0], [-0.9, 0, -55])),
  },
  blackHail: {
    weapon: "leadHand",
    swing: 0.6,
    missile: "hail",
    windUp: coiled([-0.1, 1.2, -4, -12, 1.2, -10], [0.66, 0.38, -1, "claw"], [-0.7, 0.38, 1, "claw"], { ...feet([0.1, 0.56, -50], [-0.2, 0.26, -70]), flow: 0.8 }),
    coil: coiled([-0.14, 1, 10, 16, 0.2, 14], [-0.3, 0.2, -1, "claw"], [-0.4, 0.1, -1, "claw"], feet([0.2, 0.3, -30], [-0.3, 0.1, -50])),
    strike: driving([0, 0.76, 22, 6, 0.2, 4], [0.64, 0.14, 1, "blade"], [0.58, -0.16, 1, "blade"], HEEL_UP),
  },
} satisfies Record<string, AttackAnimation>;
