// How health shows on the body. The stance shows it too, so it is never told by colour alone.

import { HealthState } from "../../../../engine/index.ts";
import { blend, INK, PAPER } from "../../colours.ts";
import type { FigureBrush, FigureColours } from "../brush.ts";
import { disc, hull, moved, type Point, partWay } from "../geometry.ts";
import type { Figure } from "./figure.ts";

const ASH = 0x9a929a;
const GLOOM = 0x2c1c2c;
const BLOOD = 0xb3202a;
const SCUFF = 0x4a3c48;
/** By `HealthState`. */
const FADING = [0, 0.12, 0.24, 0.1];
/** About one beat a second. */
const PULSE_FRAMES = 56;

export function coloursFor(health: HealthState, time: number, mayPulse: boolean): FigureColours {
  const faded = (colour: number): number => blend(colour, ASH, FADING[health]);
  if (health !== HealthState.broken) return { outline: INK, tint: faded };
  const pulse = mayPulse ? 0.5 + 0.5 * Math.sin((time / PULSE_FRAMES) * 2 * Math.PI) : 0.5;
  const shade = blend(GLOOM, BLOOD, 0.05 + 0.75 * pulse);
  return {
    outline: blend(INK, BLOOD, 0.2 * pulse),
    tint: (colour) => blend(faded(colour), shade, 0.4),
  };
}

/** More with each state. Without blood they are scuffs. */
export function drawWounds(
  { skeleton }: Figure,
  brush: FigureBrush,
  health: HealthState,
  showBlood: boolean,
): void {
  const { head, rearArm, rearLeg } = skeleton;
  const colour = showBlood ? BLOOD : SCUFF;
  const flecks = (at: Point): void => {
    brush.stroke(moved(at, -0.035, -0.022), moved(at, 0.035, 0.022), 0.024, colour);
    brush.flat(disc(moved(at, 0.02, -0.028), 0.009), colour);
    brush.flat(disc(moved(at, -0.022, 0.022), 0.006), colour);
  };
  if (health < HealthState.cut) return;
  brush.stroke(head(0.55, -0.22), head(0.1, -0.46), 0.017, colour);
  flecks(partWay(rearArm.root, rearArm.joint, 0.6));
  flecks(partWay(rearLeg.root, rearLeg.joint, 0.7));
  if (health < HealthState.wounded) return;
  brush.stroke(head(0.56, -0.76), head(0.52, -1.16), 0.015, colour);
  flecks(partWay(rearArm.joint, rearArm.end, 0.45));
  flecks(partWay(rearLeg.joint, rearLeg.end, 0.35));
  if (health < HealthState.broken) return;
  brush.stroke(head(0.32, 0.55), head(0.16, -0.2), 0.02, colour);
  flecks(rearArm.root);
}

/** Drops that fly from the brow of a fighter who is short of breath. */
export function drawSweat({ skeleton: { head }, time }: Figure, brush: FigureBrush): void {
  for (let drop = 0; drop < 2; drop++) {
    const age = (time / 38 + drop / 2) % 1;
    const at = moved(head(0.9, 0.6), (0.1 + 0.08 * drop) * age + 0.04, 0.22 * age - 0.5 * age * age);
    brush.flat(hull([...disc(at, 0.014), moved(at, -0.01, 0.04)]), PAPER, 1 - age * age);
  }
}
