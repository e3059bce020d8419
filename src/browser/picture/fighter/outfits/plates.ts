// Lacquered plates, a coat whose tails fold like wing cases, and a sickle laid back along each forearm.

import { blend, GOLD, PAPER } from "../../colours.ts";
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
  shin,
  thigh,
  upperArm,
} from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import { leftOf, polygon, section, spaceAlong } from "../geometry.ts";
import { drawBareShoulder, drawBreast, drawSash, drawSeat, drawTorso, type Outfit } from "./outfit.ts";

const STEEL = 0xd5dde0;

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build } = figure;
  const upper = thigh(leg, [0.11, 0.125, 0.08, 0.5], build.leg);
  const lower = shin(figure, leg);
  drawAsOne(figure, [upper, lower], palette.trim, 0.045);
  drawFoot(figure, leg, palette.trim, GOLD);
  drawPart(figure, lower, "greave", ({ bone }) => {
    brush.solid(
      [polygon(bone, [-0.2, 0.1, 0.3, 0.095, 0.95, 0.045, 0.95, -0.02, 0.1, -0.03])],
      palette.cloth,
      0.025,
    );
    for (const along of [0.3, 0.7]) brush.stroke(bone(along, 0.07), bone(along + 0.03, -0.07), 0.014, GOLD);
  });
  drawPart(figure, upper, "tasset", ({ bone }) => {
    brush.solid(
      [polygon(bone, [0, -0.09, 0, 0.12, 0.55, 0.14, 0.75, 0.04, 0.5, -0.1])],
      palette.cloth,
      0.035,
    );
    brush.stroke(bone(0.3, -0.09), bone(0.33, 0.13), 0.012, creaseOn(palette.cloth));
  });
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette, build } = figure;
  const upper = upperArm(figure, arm);
  const lower = forearm(figure, arm);
  brush.cutOut("sickle", spaceAlong(arm.joint, arm.end, 0.6 + 0.4 * build.arm), 0, (blade) => {
    const sickle = polygon(blade, [1, 0, 0.85, -0.11, 0.4, -0.16, -0.1, -0.16, -0.6, -0.1]);
    brush.solid([sickle], blend(STEEL, palette.trim, 0.3));
    brush.flat(leftOf(sickle, blade(1, -0.1), blade(-0.6, -0.1)), STEEL);
  });
  drawOutline(figure, lower);
  drawPart(figure, upper, "sleeve", (segment) => drawJoined(figure, segment, palette.trim, 0.028));
  drawPart(figure, lower, "plated", (segment) => {
    drawJoined(figure, segment, palette.cloth, 0.025);
    brush.flat(section(segment.shape, segment.bone, 0.8), GOLD);
  });
  drawHand(figure, arm);
  drawPart(figure, upper, "pauldron", ({ bone }) => {
    const pauldron = polygon(bone, [-0.35, 0.03, -0.1, 0.11, 0.3, 0.11, 0.62, 0, 0.3, -0.11, -0.15, -0.09]);
    brush.solid([pauldron], palette.cloth, 0.03);
    brush.stroke(bone(-0.2, 0.01), bone(0.5, 0), 0.016, GOLD);
  });
}

export const plates: Outfit = {
  behind(figure) {
    const { brush, palette, skeleton } = figure;
    const root = skeleton.pelvis(-0.1, 0.16);
    for (const [lightness, colour] of [
      [0.75, blend(palette.cloth, PAPER, 0.5)],
      [0.4, palette.cloth],
    ]) {
      const tip = trail(figure, root, { length: 0.88, lightness, phase: lightness * 3 })[7];
      brush.cutOut(`tail ${colour}`, spaceAlong(root, tip), -115, (down) => {
        brush.solid(
          [polygon(down, [0, -0.07, 0, 0.07, 0.4, 0.14, 0.75, 0.1, 1, -0.03, 0.5, -0.13])],
          colour,
          0.04,
        );
        brush.stroke(down(0.1, 0), down(0.92, -0.02), 0.012, creaseOn(colour));
      });
    }
    brush.cutOut("collar", skeleton.chest, -8, (chest) =>
      brush.solid([polygon(chest, [-0.16, 0.3, -0.24, 0.6, -0.02, 0.5, 0.1, 0.36])], palette.cloth, 0.03),
    );
  },
  leg: drawLeg,
  shoulder: drawBareShoulder,
  trunk(figure) {
    const { brush, palette, skeleton } = figure;
    const knot = skeleton.pelvis(0.1, 0.1);
    drawSeat(figure, palette.trim, 0.05);
    drawTorso(figure, palette.trim, 0.05);
    drawBreast(figure, (chest, x) => {
      for (const y of [-0.04, 0.05, 0.14]) {
        const top = y === 0.14 ? 0.34 : y + 0.14;
        const half = 0.17 + y * 0.25;
        const plate = polygon(chest, [-half, y + 0.05, x, y - 0.02, half, y + 0.05, half, top, -half, top]);
        brush.solid([plate], palette.cloth, 0.03);
      }
      brush.flat(polygon(chest, [x - 0.045, 0.25, x, 0.18, x + 0.045, 0.25, x, 0.32]), GOLD);
    });
    brush.cutOut("tassel", spaceAlong(knot, hanging(figure, knot, 0.42)), -95, (down) =>
      brush.solid([polygon(down, [0, -0.05, 0, 0.05, 0.85, 0.06, 1, 0, 0.85, -0.06])], GOLD),
    );
    drawSash(figure, 0.08, GOLD);
  },
  arm: drawArm,
};
