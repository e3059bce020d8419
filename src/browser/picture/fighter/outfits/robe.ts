// A long robe whose sleeves hang like wings, and are dipped in dye at the tips.

import { blend, INK, PAPER } from "../../colours.ts";
import { drawRibbon, hanging } from "../body/cloth.ts";
import { creaseOn, type Figure } from "../body/figure.ts";
import { drawFoot, drawHand, drawJoined, drawPart, forearm, shin, tapered, thigh } from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import {
  disc,
  hull,
  leftOf,
  moved,
  type Point,
  partWay,
  rounded,
  type Shape,
  section,
  spaceAlong,
} from "../geometry.ts";
import { drawCollar, drawSash, drawSeat, drawTorso, type Outfit } from "./outfit.ts";

function upperSleeve(figure: Figure, { root, joint }: Arm): Shape {
  const girth = 0.4 + 0.6 * figure.build.arm;
  return hull([...disc(root, 0.078 * girth), ...disc(joint, 0.075 * girth), hanging(figure, joint, 0.2)]);
}

/** Colours the cloth in two bands, along the hem that runs between two points. */
function dip({ brush, palette }: Figure, cloth: Shape, from: Point, to: Point, depth: number): void {
  const [back, front] = from.x < to.x ? [from, to] : [to, from];
  const below = (height: number): Shape =>
    leftOf(cloth, moved(front, 0.1, height), moved(back, -0.1, height));
  brush.flat(below(depth * 1.5), blend(palette.cloth, palette.trim, 0.4));
  brush.flat(below(depth), palette.trim);
}

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build, skeleton } = figure;
  const { space: upper, shapeIn } = thigh(leg, [0.12, 0.12, 0.1, 0.5], build.leg);
  const calf = spaceAlong(leg.joint, partWay(leg.joint, leg.end, 0.75), build.leg);
  drawPart(figure, shin(figure, leg), "sock", ({ shape }) => brush.solid([shape], PAPER, 0.02));
  drawFoot(figure, leg, blend(palette.under, INK, 0.4), PAPER);
  drawPart(figure, tapered("calf", calf, -100, [0.085, 0.09, 0.062, 0.6]), "solid", ({ shape }) =>
    brush.solid([shape], palette.under, 0.04),
  );
  const front = hanging(figure, moved(leg.joint, 0.08, 0), 0.24);
  const back = hanging(figure, skeleton.pelvis(leg === skeleton.rearLeg ? -0.26 : -0.05, 0), 0.62);
  const skirt = hull([...shapeIn(upper), front, back]);
  brush.solid([skirt], palette.cloth, 0.07);
  dip(figure, skirt, back, front, 0.06);
  brush.stroke(upper(0.1, 0), partWay(back, front, 0.3), 0.011, creaseOn(palette.cloth));
  brush.stroke(upper(0.5, 0.02), partWay(back, front, 0.7), 0.011, creaseOn(palette.cloth));
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette, build } = figure;
  const girth = 0.4 + 0.6 * build.arm;
  const bone = spaceAlong(arm.joint, arm.end, girth);
  const [front, back] = [hanging(figure, bone(0.78, -0.05), 0.46), hanging(figure, bone(-0.1, 0), 0.3)];
  const cuff = [bone(0.76, 0.066), bone(0.76, -0.08)];
  const wing = hull([
    ...disc(arm.joint, 0.075 * girth),
    ...cuff,
    ...rounded(hull([front, back, arm.joint]), 0.1),
  ]);
  brush.outline([wing]);
  drawJoined(
    figure,
    { shape: upperSleeve(figure, arm), bone: spaceAlong(arm.root, arm.joint) },
    palette.cloth,
    0.04,
  );
  drawPart(figure, forearm(figure, arm), "wrist", (bare) =>
    brush.solid([section(bare.shape, bare.bone, 0.6)], palette.skin),
  );
  drawHand(figure, arm);
  drawJoined(figure, { shape: wing, bone }, palette.cloth, 0.05);
  dip(figure, wing, back, front, 0.075);
  brush.stroke(bone(0.3, -0.02), partWay(back, front, 0.5), 0.01, creaseOn(palette.cloth));
  brush.stroke(bone(0.73, 0.07), bone(0.73, -0.1), 0.026, palette.trim);
}

export const robe: Outfit = {
  behind(figure) {
    const knot = figure.skeleton.pelvis(-0.17, 0.17);
    drawRibbon(figure, knot, { length: 0.72, lightness: 0.65 }, 0.07, figure.palette.trim);
  },
  leg: drawLeg,
  shoulder: (figure, arm) => figure.brush.outline([upperSleeve(figure, arm)]),
  trunk(figure) {
    const { palette } = figure;
    drawSeat(figure, palette.cloth);
    drawTorso(figure, palette.cloth, 0.055);
    drawCollar(figure, 0.2, palette.trim);
    drawSash(figure, 0.13, palette.trim);
  },
  arm: drawArm,
};
