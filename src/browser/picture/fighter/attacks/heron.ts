// Heron: upright, with long lines and wide sleeves.

import { type AttackAnimation, coiled, driving, feet, HEEL_UP, quick } from "./keys.ts";

// biome-ignore format: a pose a line
export const HERON = {
  spearHand: {
    weapon: "leadHand",
    swing: 0,
    windUp: coiled([-0.06, 0.9, 2, 2, 0.4, 6], [0.32, 0.1, 1, "blade"], [-0.1, -0.36, 1, "blade"]),
    strike: quick([0.04, 0.86, 12, 5, 1.1, 8], [0.8, 0, 1, "blade"], [-0.66, -0.22, 1, "blade"]),
  },
  openWing: {
    weapon: "leadHand",
    swing: -0.35,
    windUp: coiled([-0.16, 0.68, 14, 16, -0.4, 18], [-0.26, 0.06, 1, "blade"], [0.3, 0.1, 1, "blade"]),
    strike: driving([0, 0.8, 4, -8, 1.2, -4], [0.8, 0.12, 1, "palm"], [-0.76, 0.2, -1, "palm"]),
  },
  ebb: {
    weapon: "leadHand",
    swing: 0.4,
    windUp: coiled([-0.3, 0.86, -22, -2, 0.8, 4], [0.2, -0.12, 1, "blade"], [-0.4, -0.46, 1, "blade"], feet([0.34, 0, 24], [-0.42, 0, 0])),
    strike: quick([-0.02, 0.88, 6, 6, 1.2, 10], [0.8, -0.06, 1, "blade"], [-0.5, 0.4, -1, "blade"]),
    follow: quick([-0.1, 0.94, 22, 8, 1.2, 10], [0.8, -0.06, 1, "blade"], [-0.6, 0.3, -1, "blade"], { ...feet([0.16, 0.1, -35], [-0.6, 0.16, -50]), flow: -0.8 }),
  },
  craneKick: {
    weapon: "leadFoot",
    swing: -0.1,
    windUp: coiled([-0.18, 0.94, -12, 6, 1, 6], [0.3, 0.12, 1, "blade"], [-0.6, -0.1, 1, "blade"], feet([0.2, 0.62, -30], [-0.3, 0, 0])),
    strike: driving([0.1, 0.93, -42, 4, 1, -8], [0.36, 0.14, 1, "blade"], [-0.66, -0.2, 1, "blade"], feet([1.02, 1.08, 20], [-0.1, 0, -14])),
  },
  beak: {
    weapon: "leadHand",
    swing: 0.3,
    windUp: coiled([-0.22, 0.76, -12, -4, 0.3, 10], [0.06, 0.58, 1, "hook"], [-0.62, -0.2, 1, "blade"], feet([0.45, 0, 0], [-0.42, 0, 0])),
    strike: driving([0.08, 0.92, 56, 4, 1.2, 16], [0.8, 0.04, 1, "blade"], [-0.7, 0.1, -1, "blade"], feet([0.2, 0, 0], [-0.85, 0.62, -100])),
    follow: quick([0.06, 0.86, 46, 6, 1.2, 16], [0.8, -0.02, 1, "blade"], [-0.7, 0.1, -1, "blade"], feet([0.2, 0, 0], [-0.7, 0.2, -70])),
  },
  standingReed: {
    weapon: "rearFoot",
    swing: -0.5,
    windUp: coiled([-0.04, 0.98, 0, -2, 0.1, 6], [0.12, 0.6, 1, "blade"], [0.06, 0.6, -1, "blade"], { ...feet([0.02, 0, 0], [-0.14, 0.16, -60]), expression: "calm" }),
    strike: quick([0, 0.97, -10, 2, 0, 4], [0.1, 0.6, 1, "blade"], [-0.66, 0.1, -1, "blade"], feet([-0.04, 0, 0], [0.98, 0.92, 70])),
  },
  sleeveThrow: {
    weapon: "leadHand",
    swing: -0.3,
    windUp: coiled([-0.08, 0.7, 30, 4, 0.9, 0], [0.6, -0.34, 1, "claw"], [-0.2, 0.52, -1, "claw"]),
    strike: quick([-0.2, 0.84, 10, 4, 0.5, 2], [0.6, -0.06, 1, "claw"], [0.3, 0.36, 1, "claw"]),
    hurl: driving([-0.14, 0.84, -4, -8, 0.9, -10], [0.6, 0.36, 1, "palm"], [-0.66, -0.1, -1, "blade"]),
  },
  cross: {
    weapon: "rearHand",
    swing: 0.25,
    windUp: coiled([-0.26, 0.62, -4, 2, 1.15, 8], [0.5, 0.36, 1, "blade"], [-0.46, 0.1, -1, "fist"]),
    strike: driving([0.06, 0.8, 38, 8, -1, 10], [-0.7, 0.2, -1, "blade"], [0.8, 0.1, 1, "fist"], HEEL_UP),
  },
  floodTide: {
    weapon: "leadHand",
    swing: -0.6,
    windUp: coiled([-0.3, 0.6, -6, -8, 1, 0], [-0.46, -0.1, 1, "claw"], [-0.66, -0.3, 1, "claw"], { ...feet([0.6, 0, 0], [-0.5, 0, 0]), flow: -0.9 }),
    coil: coiled([-0.2, 0.7, -10, -10, 0.6, -4], [-0.2, 0.5, -1, "palm"], [-0.5, 0.36, -1, "palm"], feet([0.4, 0.2, 0], [-0.5, 0, 0])),
    strike: driving([0.08, 0.7, 30, 2, 0.1, 4], [0.66, 0.12, 1, "palm"], [0.6, -0.16, 1, "palm"], feet([0.5, 0, 0], [-0.75, 0, -30])),
  },
} satisfies Record<string, AttackAnimation>;
