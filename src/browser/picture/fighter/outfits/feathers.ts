// A mantle of feathers over a pale bib, a long tail, and a pouch of stones to throw.

import { blend, type Colour, INK } from "../../colours.ts";
import { hanging, trail } from "../body/cloth.ts";
import { creaseOn, type Figure } from "../body/figure.ts";
import {
  drawAsOne,
  drawFoot,
  drawHand,
  drawJoined,
  drawOutline,
  drawPart,
  forearm,
  LEATHER,
  shin,
  thigh,
  upperArm,
} from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import { blob, disc, overlap, type Point, polygon, section, spaceAlong } from "../geometry.ts";
import {
  chestShape,
  drawBareShoulder,
  drawBreast,
  drawSash,
  drawSeat,
  drawTorso,
  type Outfit,
} from "./outfit.ts";

const STONE = 0xa9a6b0;

function sheenOf({ palette }: Figure): Colour {
  return blend(palette.cloth, 0x2fa0c8, 0.6);
}

function drawFeather({ brush, palette }: Figure, root: Point, tip: Point, width: number, end: Colour): void {
  brush.cutOut(`feather ${width} ${end}`, spaceAlong(root, tip, width / 2), -110, (quill) => {
    const vane = polygon(quill, [0, -0.4, 0, 0.4, 0.45, 1, 0.8, 0.8, 1, 0, 0.8, -0.8, 0.45, -1]);
    brush.solid([vane], palette.cloth);
    brush.flat(section(vane, quill, 0.62), end);
  });
}

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build } = figure;
  const lower = shin(figure, leg);
  drawAsOne(
    figure,
    [thigh(leg, [0.11, 0.112, 0.07, 0.4], build.leg), lower],
    palette.under,
    0.04,
    ({ bone }) => brush.stroke(bone(0.3, 0.04), bone(0.9, -0.01), 0.01, creaseOn(palette.under)),
  );
  drawFoot(figure, leg, palette.cloth, LEATHER);
  drawPart(figure, lower, "boot", ({ shape, bone }) => {
    brush.flat(section(shape, bone, 0.42), palette.cloth);
    brush.solid([polygon(bone, [0.26, 0.098, 0.44, 0.08, 0.44, -0.08, 0.2, -0.1])], palette.trim);
    brush.stroke(bone(0.55, 0.06), bone(0.72, -0.055), 0.012, LEATHER);
    brush.stroke(bone(0.72, -0.055), bone(0.88, 0.045), 0.012, LEATHER);
  });
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette } = figure;
  const upper = upperArm(figure, arm);
  const lower = forearm(figure, arm);
  for (const along of [0.95, 0.6, 0.25]) {
    const tip = hanging(figure, upper.space(along + 0.15, -0.03), 0.2 + along * 0.14);
    drawFeather(figure, upper.space(along, 0), tip, 0.11, sheenOf(figure));
  }
  drawOutline(figure, lower);
  drawPart(figure, upper, "sleeve", (segment) => drawJoined(figure, segment, palette.cloth, 0.028));
  drawPart(figure, lower, "braced", (segment) => {
    drawJoined(figure, segment, palette.skin, 0.025);
    brush.solid([section(segment.shape, segment.bone, 0.55)], LEATHER, 0.02);
  });
  drawHand(figure, arm);
  drawPart(figure, upper, "mantle", ({ bone }) =>
    brush.solid(
      [blob(bone, [-0.25, 0, -0.05, 0.09, 0.35, 0.08, 0.85, 0, 0.3, -0.09, -0.1, -0.08])],
      palette.trim,
      0.02,
    ),
  );
}

function drawPouch(figure: Figure): void {
  const { brush, skeleton } = figure;
  const mouth = skeleton.pelvis(-0.1, 0.07);
  brush.cutOut("pouch", spaceAlong(mouth, hanging(figure, mouth, 0.2)), -95, (down) => {
    brush.solid([disc(down(0, 0.025), 0.032), disc(down(0.05, -0.03), 0.028)], STONE);
    brush.solid([blob(down, [0, -0.06, 0, 0.06, 0.8, 0.11, 1.1, 0, 0.8, -0.11])], LEATHER, 0.03);
    brush.stroke(down(0.25, -0.07), down(0.25, 0.07), 0.014, INK);
  });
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
      drawFeather(figure, root, tip, 0.15, sheenOf(figure));
    }
  },
  leg: drawLeg,
  shoulder: drawBareShoulder,
  trunk(figure) {
    const { brush, palette, skeleton } = figure;
    const { pelvis } = skeleton;
    drawSeat(figure, palette.under, 0.05);
    for (const across of [0.13, -0.13, 0]) {
      const tip = hanging(figure, pelvis(across * 1.5, 0.05), 0.24);
      drawFeather(figure, pelvis(across, 0.12), tip, 0.15, palette.cloth);
    }
    drawTorso(figure, palette.cloth, 0.05);
    drawBreast(figure, (chest, x) => {
      const bib = polygon(chest, [x - 0.14, -0.2, x - 0.1, 0.15, 0.3, 0.24, 0.3, -0.2]);
      const ruff = [-0.26, -0.1, 0.08, 0.22].map((tip) =>
        polygon(chest, [-0.12, 0.44, 0.13, 0.42, tip, 0.24]),
      );
      brush.flat(overlap(chestShape(chest), bib), palette.trim);
      brush.stroke(chest(0.16, 0.36), chest(-0.15, -0.06), 0.04, LEATHER);
      brush.solid(ruff, sheenOf(figure));
    });
    drawSash(figure, 0.07, LEATHER);
    drawPouch(figure);
  },
  arm: drawArm,
};
