// A mantle of feathers over a pale bib, a long tail, and a pouch of stones to throw.

import { blend, type Colour, INK } from "../../colours.ts";
import { hanging, trail } from "../body/cloth.ts";
import { creaseOn, type Figure } from "../body/figure.ts";
import { drawFoot, drawHand, drawJoined, forearm, LEATHER, segment, shin, upperArm } from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import { blob, disc, overlap, type Point, polygon, type Shape, section, spaceAlong } from "../geometry.ts";
import { bellyShape, breastbone, chestShape, drawSash, type Outfit, seatShape } from "./outfit.ts";

const STONE = 0xa9a6b0;

function sheenOf({ palette }: Figure): Colour {
  return blend(palette.cloth, 0x2fa0c8, 0.6);
}

function drawFeather({ brush }: Figure, root: Point, tip: Point, width: number, colours: Colour[]): void {
  const quill = spaceAlong(root, tip, width / 2);
  const vane: Shape = polygon(quill, [0, -0.4, 0, 0.4, 0.45, 1, 0.8, 0.8, 1, 0, 0.8, -0.8, 0.45, -1]);
  brush.solid([vane], colours[0]);
  brush.flat(section(vane, quill, 0.62), colours[1]);
}

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build } = figure;
  const thigh = segment(leg.root, leg.joint, [0.11, 0.112, 0.07, 0.4], build.leg);
  const lower = shin(figure, leg);
  brush.outline([thigh.shape, lower.shape]);
  brush.fill([thigh.shape, lower.shape], palette.under, 0.04);
  drawFoot(figure, leg, palette.cloth, LEATHER);
  brush.flat(section(lower.shape, lower.bone, 0.42), palette.cloth);
  brush.solid([polygon(lower.bone, [0.26, 0.098, 0.44, 0.08, 0.44, -0.08, 0.2, -0.1])], palette.trim);
  brush.stroke(lower.bone(0.55, 0.06), lower.bone(0.72, -0.055), 0.012, LEATHER);
  brush.stroke(lower.bone(0.72, -0.055), lower.bone(0.88, 0.045), 0.012, LEATHER);
  brush.stroke(thigh.bone(0.3, 0.04), thigh.bone(0.9, -0.01), 0.01, creaseOn(palette.under));
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette } = figure;
  const upper = upperArm(figure, arm);
  const lower = forearm(figure, arm);
  for (const along of [0.95, 0.6, 0.25]) {
    const root = upper.bone(along, 0);
    const tip = hanging(figure, upper.bone(along + 0.15, -0.03), 0.2 + along * 0.14);
    drawFeather(figure, root, tip, 0.11, [palette.cloth, sheenOf(figure)]);
  }
  brush.outline([lower.shape]);
  drawJoined(figure, upper, palette.cloth, 0.028);
  drawJoined(figure, lower, palette.skin, 0.025);
  brush.solid([section(lower.shape, lower.bone, 0.55)], LEATHER, 0.02);
  drawHand(figure, arm);
  brush.solid(
    [blob(upper.bone, [-0.25, 0, -0.05, 0.09, 0.35, 0.08, 0.85, 0, 0.3, -0.09, -0.1, -0.08])],
    palette.trim,
    0.02,
  );
}

function drawPouch(figure: Figure): void {
  const mouth = figure.skeleton.pelvis(-0.1, 0.07);
  const down = spaceAlong(mouth, hanging(figure, mouth, 0.2));
  figure.brush.solid([disc(down(0, 0.025), 0.032), disc(down(0.05, -0.03), 0.028)], STONE);
  figure.brush.solid([blob(down, [0, -0.06, 0, 0.06, 0.8, 0.11, 1.1, 0, 0.8, -0.11])], LEATHER, 0.03);
  figure.brush.stroke(down(0.25, -0.07), down(0.25, 0.07), 0.014, INK);
}

export const feathers: Outfit = {
  behind(figure) {
    const root = figure.skeleton.pelvis(-0.12, 0.08);
    for (const [length, lightness] of [
      [0.62, 0.55],
      [0.72, 1.2],
      [0.92, 0.9],
    ]) {
      const tip = trail(figure, root, { length, lightness, sprout: 200, phase: length * 5 })[7];
      drawFeather(figure, root, tip, 0.15, [figure.palette.cloth, sheenOf(figure)]);
    }
  },
  leg: drawLeg,
  shoulder: (figure, arm) => upperArm(figure, arm).shape,
  trunk(figure) {
    const { brush, palette, skeleton } = figure;
    const { chest, pelvis } = skeleton;
    const x = breastbone(figure);
    const [belly, breast] = [bellyShape(figure), chestShape(figure)];
    brush.fill([seatShape(figure)], palette.under, 0.05);
    for (const across of [0.13, -0.13, 0]) {
      const tip = hanging(figure, pelvis(across * 1.5, 0.05), 0.24);
      drawFeather(figure, pelvis(across, 0.12), tip, 0.15, [palette.cloth, palette.cloth]);
    }
    brush.solid([belly, breast], palette.cloth, 0.05);
    brush.flat(
      overlap(polygon(chest, [x - 0.14, -0.2, x - 0.1, 0.15, 0.3, 0.24, 0.3, -0.2]), breast),
      palette.trim,
    );
    brush.stroke(chest(0.16, 0.36), chest(-0.15, -0.06), 0.04, LEATHER);
    drawSash(figure, 0.07, LEATHER);
    drawPouch(figure);
    const ruff = [-0.26, -0.1, 0.08, 0.22].map((tip) => polygon(chest, [-0.12, 0.44, 0.13, 0.42, tip, 0.24]));
    brush.solid(ruff, sheenOf(figure));
  },
  arm: drawArm,
};
