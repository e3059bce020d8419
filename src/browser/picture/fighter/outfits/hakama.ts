// A swordsman's jacket, with sleeves to the elbow, over wide pleated trousers.

import { PAPER } from "../../colours.ts";
import { drawRibbon, hanging } from "../body/cloth.ts";
import { creaseOn, type Figure } from "../body/figure.ts";
import {
  drawBinding,
  drawFoot,
  drawHand,
  drawJoined,
  drawPart,
  forearm,
  shin,
  thigh,
} from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import { blob, disc, hull, type Point, rounded, type Shape, section, spaceAlong } from "../geometry.ts";
import { drawCollar, drawSash, drawSeat, drawTorso, type Outfit } from "./outfit.ts";

const SANDAL = 0x8a6238;

function sleeve(figure: Figure, { root, joint }: Arm): Shape {
  const girth = 0.45 + 0.55 * figure.build.arm;
  const bone = spaceAlong(root, joint, girth);
  const cuff = [bone(0.97, 0.1), bone(0.97, -0.1)];
  return hull([
    ...disc(root, 0.088 * girth),
    ...cuff,
    ...rounded(hull([...cuff, hanging(figure, bone(0.85, 0), 0.22)]), 0.12),
  ]);
}

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build, pose, floor } = figure;
  const girth = 0.4 + 0.6 * build.leg;
  const { space: upper, shapeIn } = thigh(leg, [0.125, 0.14, 0.125, 0.6], girth);
  const calf = spaceAlong(leg.joint, leg.end, girth);
  const hem = (across: number): Point => {
    const { x, y } = calf(0.86, across);
    // Heavy cloth hangs level, whatever the slope of the shin.
    const level = calf(0.86, 0).y;
    return {
      x: x - pose.flow * 0.05,
      y: Math.max(floor + 0.03, y - Math.max(0, y - level) * (leg.end.y < 0.2 ? 0.7 : 0)),
    };
  };
  const skirt = hull([
    ...disc(leg.joint, 0.125 * girth),
    hem(0.15),
    hem(-0.2),
    hanging(figure, calf(0.7, 0), 0.14),
  ]);
  drawPart(figure, shin(figure, leg), "sock", ({ shape }) => brush.solid([shape], PAPER, 0.025));
  drawFoot(figure, leg, PAPER, SANDAL);
  brush.solid([shapeIn(upper), skirt], palette.under, 0.07);
  const pleat = creaseOn(palette.under);
  for (const across of [-0.075, 0, 0.07]) {
    brush.stroke(upper(0.05, across * 0.7), upper(1.06, across), 0.011, pleat);
    brush.stroke(hem(across * 1.6 - 0.015), calf(-0.03, across), 0.012, pleat);
  }
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette } = figure;
  const shape = sleeve(figure, arm);
  const bone = spaceAlong(arm.root, arm.joint);
  drawJoined(figure, { shape, bone }, palette.cloth, 0.05);
  brush.flat(section(shape, bone, 0.86), palette.trim);
  brush.stroke(bone(0.3, -0.04), hanging(figure, bone(0.72, 0), 0.12), 0.01, creaseOn(palette.cloth));
  brush.flat(disc(bone(0.22, 0.01), 0.036), palette.trim);
  brush.flat(
    hull([bone(0.12, 0.01), bone(0.22, 0.032), bone(0.32, 0.01), bone(0.22, -0.012)]),
    palette.cloth,
  );
  drawPart(figure, forearm(figure, arm), "bound", (lower) => {
    brush.solid([lower.shape], palette.skin, 0.025);
    drawBinding(figure, lower, 0.58, PAPER);
  });
  drawHand(figure, arm);
}

export const hakama: Outfit = {
  behind(figure) {
    const knot = figure.skeleton.pelvis(-0.17, 0.14);
    drawRibbon(figure, knot, { length: 0.5, lightness: 0.75 }, 0.06, figure.palette.trim);
    drawRibbon(figure, knot, { length: 0.38, lightness: 0.5, phase: 1.4 }, 0.06, figure.palette.trim);
  },
  leg: drawLeg,
  shoulder: (figure, arm) => figure.brush.outline([sleeve(figure, arm)]),
  trunk(figure) {
    const { brush, palette, skeleton } = figure;
    drawSeat(figure, palette.under);
    drawTorso(figure, palette.cloth, 0.06, ({ bone: chest }) => {
      brush.stroke(chest(-0.08, -0.03), chest(-0.12, 0.14), 0.01, creaseOn(palette.cloth));
      brush.stroke(chest(0.11, -0.03), chest(0.16, 0.13), 0.01, creaseOn(palette.cloth));
    });
    drawCollar(figure, 0.12, palette.trim);
    drawSash(figure, 0.075, palette.trim);
    brush.cutOut("knot", skeleton.pelvis, 0, (pelvis) =>
      brush.solid([blob(pelvis, [-0.22, 0.1, -0.22, 0.19, -0.13, 0.19, -0.13, 0.09])], palette.trim),
    );
  },
  arm: drawArm,
};
