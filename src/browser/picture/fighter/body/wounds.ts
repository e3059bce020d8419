// How health shows on the body. The stance shows it too, so it is never told by colour alone.

import { HealthState } from "../../../../engine/index.ts";
import { blend, PAPER, type Wash } from "../../colours.ts";
import type { FigureBrush } from "../brush.ts";
import { disc, hull, moved, type Point, partWay, spaceAt } from "../geometry.ts";
import type { Figure } from "./figure.ts";

const ASH = 0x9a929a;
const GLOOM = 0x2c1c2c;
const BLOOD = 0xb3202a;
const SCUFF = 0x4a3c48;
/** By `HealthState`. */
const FADING = [0, 0.12, 0.24, 0.46];
/** About one beat a second. */
const PULSE_FRAMES = 56;

export function washFor(health: HealthState, time: number, mayPulse: boolean): Wash {
  const strength = FADING[health];
  if (health !== HealthState.broken) return { colour: ASH, strength };
  const pulse = mayPulse ? 0.5 + 0.5 * Math.sin((time / PULSE_FRAMES) * 2 * Math.PI) : 0.5;
  return { colour: blend(blend(GLOOM, BLOOD, 0.05 + 0.75 * pulse), ASH, 0.13), strength };
}

/** More with each state. Without blood they are scuffs. */
export function drawWounds(
  { skeleton }: Figure,
  brush: FigureBrush,
  health: HealthState,
  showBlood: boolean,
): void {
  if (health < HealthState.cut) return;
  const { rearArm, rearLeg } = skeleton;
  const colour = showBlood ? BLOOD : SCUFF;
  const flecks = (at: Point): void =>
    brush.cutOut(`flecks ${colour}`, spaceAt(at, 0), 0, (space) => {
      brush.stroke(space(-0.035, -0.022), space(0.035, 0.022), 0.024, colour);
      brush.flat(disc(space(0.02, -0.028), 0.009), colour);
      brush.flat(disc(space(-0.022, 0.022), 0.006), colour);
    });
  brush.cutOut(`cuts ${health} ${colour}`, skeleton.head, 0, (head) => {
    brush.stroke(head(0.55, -0.22), head(0.1, -0.46), 0.017, colour);
    if (health >= HealthState.wounded) brush.stroke(head(0.56, -0.76), head(0.52, -1.16), 0.015, colour);
    if (health >= HealthState.broken) brush.stroke(head(0.32, 0.55), head(0.16, -0.2), 0.02, colour);
  });
  flecks(partWay(rearArm.root, rearArm.joint, 0.6));
  flecks(partWay(rearLeg.root, rearLeg.joint, 0.7));
  if (health < HealthState.wounded) return;
  flecks(partWay(rearArm.joint, rearArm.end, 0.45));
  flecks(partWay(rearLeg.joint, rearLeg.end, 0.35));
  if (health >= HealthState.broken) flecks(rearArm.root);
}

/** Drops that fly from the brow of a fighter who is short of breath. */
export function drawSweat({ skeleton: { head }, time }: Figure, brush: FigureBrush): void {
  for (let drop = 0; drop < 2; drop++) {
    const age = (time / 38 + drop / 2) % 1;
    const at = moved(head(0.9, 0.6), (0.1 + 0.08 * drop) * age + 0.04, 0.22 * age - 0.5 * age * age);
    brush.flat(hull([...disc(at, 0.014), moved(at, -0.01, 0.04)]), PAPER, 1 - age * age);
  }
}
