// A sleeveless tunic with forked tails, and bindings from elbow and knee.

import { blend, INK, PAPER } from "../../colours.ts";
import { drawRibbon, hanging, trail } from "../body/cloth.ts";
import { creaseOn, type Figure } from "../body/figure.ts";
import {
  drawAsOne,
  drawBinding,
  drawFoot,
  drawHand,
  drawJoined,
  drawOutline,
  drawPart,
  forearm,
  type Part,
  shin,
  thigh,
  upperArm,
} from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import { disc, hull, leftOf, section } from "../geometry.ts";
import { drawBareShoulder, drawCollar, drawSash, drawSeat, drawTorso, type Outfit } from "./outfit.ts";

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build } = figure;
  const lower = shin(figure, leg);
  const gather: Part = {
    ...lower,
    name: "gather",
    shapeIn: (bone) =>
      hull([
        ...disc(bone(0, 0), 0.09 * build.leg),
        bone(0.2, 0.1),
        bone(0.2, -0.11),
        bone(0.32, 0.07),
        bone(0.32, -0.07),
      ]),
  };
  const crease = creaseOn(palette.under);
  drawPart(figure, lower, "bound", (segment) => {
    brush.outline([segment.shape]);
    drawBinding(figure, segment, 0.2, PAPER);
  });
  drawFoot(figure, leg, palette.under, blend(palette.under, INK, 0.6));
  drawAsOne(
    figure,
    [thigh(leg, [0.105, 0.135, 0.09, 0.62], build.leg), gather],
    palette.under,
    0.055,
    ({ bone }) => brush.stroke(bone(0.3, 0.05), bone(0.9, -0.03), 0.011, crease),
  );
  drawPart(figure, gather, "creases", ({ bone }) => {
    brush.stroke(bone(0.3, 0.02), bone(0.02, 0.04), 0.01, crease);
    brush.stroke(bone(0.3, -0.02), bone(0.05, -0.05), 0.01, crease);
  });
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette } = figure;
  const lower = forearm(figure, arm);
  drawOutline(figure, lower);
  drawPart(figure, upperArm(figure, arm), "banded", ({ shape, bone }) => {
    brush.solid([shape], palette.skin, 0.028);
    brush.flat(section(shape, bone, 0.45, 0.58), palette.trim);
  });
  drawPart(figure, lower, "bound", (segment) => {
    drawJoined(figure, segment, palette.skin, 0.025);
    drawBinding(figure, segment, 0.25, PAPER);
  });
  drawHand(figure, arm);
}

export const wraps: Outfit = {
  behind(figure) {
    const { brush, palette, skeleton } = figure;
    const { pelvis } = skeleton;
    drawRibbon(figure, pelvis(-0.15, 0.17), { length: 0.62, lightness: 1.15, phase: 2 }, 0.055, palette.trim);
    for (const [length, lightness] of [
      [0.66, 0.8],
      [0.56, 0.45],
    ]) {
      const tail = trail(figure, pelvis(-0.1, 0.1), { length, lightness, phase: length * 9 });
      brush.ribbon(tail, (share) => 0.17 * (1 - share * share), palette.cloth);
    }
  },
  leg: drawLeg,
  shoulder: drawBareShoulder,
  trunk(figure) {
    const { brush, palette, skeleton } = figure;
    const { pelvis } = skeleton;
    const [back, front] = [
      hanging(figure, pelvis(-0.2, 0.05), 0.13),
      hanging(figure, pelvis(0.22, 0.05), 0.22),
    ];
    const skirt = hull([
      pelvis(-0.16, 0.12),
      pelvis(0.17, 0.12),
      pelvis(0.22, 0),
      pelvis(-0.21, 0),
      back,
      front,
    ]);
    drawSeat(figure, palette.under, 0.05);
    brush.solid([skirt], palette.cloth, 0.04);
    brush.flat(
      leftOf(skirt, { x: front.x, y: front.y + 0.03 }, { x: back.x, y: back.y + 0.03 }),
      palette.trim,
    );
    drawTorso(figure, palette.cloth, 0.05, ({ bone: chest }) =>
      brush.stroke(chest(0.04, 0.1), chest(0.19, 0.13), 0.01, creaseOn(palette.cloth)),
    );
    drawCollar(figure, 0.24, palette.trim);
    drawSash(figure, 0.095, palette.trim);
  },
  arm: drawArm,
};
