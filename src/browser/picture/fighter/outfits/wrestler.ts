// Bare to the waist, with a rope for a belt and an apron that bears a crest.

import { blend, PAPER } from "../../colours.ts";
import { drawRibbon, hanging } from "../body/cloth.ts";
import { creaseOn, drawFixed, type Figure } from "../body/figure.ts";
import {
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
import {
  disc,
  heading,
  hull,
  type LocalSpace,
  oval,
  overlap,
  partWay,
  polygon,
  section,
  spaceAlong,
  spaceAt,
} from "../geometry.ts";
import { chestShape, drawBareShoulder, drawBreast, drawSeat, drawTorso, type Outfit } from "./outfit.ts";

const TATTOO = 0x2c3f58;

function drawLeg(figure: Figure, leg: Limb): void {
  const { brush, palette, build } = figure;
  const lower = shin(figure, leg);
  drawPart(figure, lower, "solid", ({ shape }) => brush.solid([shape], palette.skin, 0.04));
  drawFoot(figure, leg, palette.skin);
  drawPart(figure, lower, "anklet", ({ shape, bone }) =>
    brush.solid([section(shape, bone, 0.78, 0.96)], PAPER),
  );
  drawPart(figure, thigh(leg, [0.115, 0.128, 0.088, 0.55], build.leg), "creased", ({ shape, bone }) => {
    brush.solid([shape], palette.under, 0.07);
    brush.stroke(bone(0.35, 0.06), bone(0.95, -0.02), 0.012, creaseOn(palette.under));
    brush.stroke(bone(0.4, -0.03), bone(0.85, -0.07), 0.011, creaseOn(palette.under));
  });
}

function drawArm(figure: Figure, arm: Arm): void {
  const { brush, palette, build } = figure;
  drawOutline(figure, forearm(figure, arm));
  drawPart(figure, upperArm(figure, arm), "tattooed", (upper) => {
    const tattoo = blend(palette.skin, TATTOO, 0.8);
    drawJoined(figure, upper, palette.skin, 0.03 * build.arm);
    brush.flat(section(upper.shape, upper.bone, 0.42, 0.54), tattoo);
    brush.flat(section(upper.shape, upper.bone, 0.6, 0.64), tattoo);
    brush.flat(disc(upper.bone(0.08, 0), 0.044 * build.arm), tattoo);
    brush.flat(disc(upper.bone(0.06, 0.012), 0.029 * build.arm), palette.skin);
  });
  drawPart(figure, forearm(figure, arm), "cuffed", (lower) => {
    drawJoined(figure, lower, palette.skin, 0.025 * build.arm);
    brush.solid([section(lower.shape, lower.bone, 0.66, 1)], palette.cloth, 0.02);
  });
  drawHand(figure, arm);
}

function drawApron(figure: Figure): void {
  const { brush, palette, skeleton } = figure;
  const [back, front] = [skeleton.pelvis(-0.01, 0.06), skeleton.pelvis(0.16, 0.06)];
  const middle = partWay(back, front, 0.5);
  const down = spaceAlong(
    middle,
    hanging({ ...figure, pose: { ...figure.pose, flow: figure.pose.flow * 0.4 } }, middle, 0.43),
  );
  const half = 0.085 * figure.build.waist;
  const apron = hull([back, front, down(1, half), down(1, -half)]);
  brush.solid([apron], palette.cloth, 0.03);
  brush.flat(section(apron, down, 0.86), palette.trim);
  const crest = spaceAt(down(0.5, 0), heading(middle, down(1, 0)), half / 2);
  brush.flat(oval(crest, 0, 0, 1), palette.trim);
  brush.flat(polygon(crest, [-0.6, 0, 0, 0.6, 0.6, 0, 0, -0.6]), palette.cloth);
}

function drawChestBinding({ brush }: Figure, chest: LocalSpace): void {
  brush.solid(
    [overlap(polygon(chest, [-1, 0.04, 1, 0.04, 1, 0.27, -1, 0.27]), chestShape(chest))],
    PAPER,
    0.04,
  );
  for (const y of [0.1, 0.18]) brush.stroke(chest(-0.17, y), chest(0.19, y + 0.04), 0.009, creaseOn(PAPER));
}

function drawRope({ brush, palette, skeleton }: Figure): void {
  const { pelvis } = skeleton;
  const slope = heading(pelvis(0, 0), pelvis(1, 0));
  for (let twist = 0; twist < 6; twist++) {
    const centre = pelvis(-0.15 + twist * 0.06, 0.11 - 0.035 * Math.sin(twist * 0.45));
    brush.solid([oval(spaceAt(centre, slope + 42), 0, 0, 0.074, 0.042)], palette.trim, 0.018);
  }
}

export const wrestler: Outfit = {
  behind(figure) {
    const knot = figure.skeleton.pelvis(-0.17, 0.12);
    drawRibbon(figure, knot, { length: 0.42, lightness: 0.45, sprout: 150 }, 0.07, figure.palette.trim);
    drawRibbon(figure, knot, { length: 0.36, lightness: 0.3, phase: 2 }, 0.07, figure.palette.trim);
  },
  leg: drawLeg,
  shoulder: drawBareShoulder,
  trunk(figure) {
    const { brush, palette, skeleton, pose } = figure;
    const crease = creaseOn(palette.skin);
    drawSeat(figure, palette.under, 0.07);
    drawTorso(figure, palette.skin, 0.07);
    drawBreast(figure, (chest, x) => {
      brush.curve(chest(x - 0.17, 0.17), chest(x - 0.06, 0.08), chest(x, 0.17), 0.014, crease);
      brush.curve(chest(x, 0.17), chest(x + 0.04, 0.1), chest(0.195, 0.16), 0.013, crease);
      brush.stroke(chest(x, 0.3), chest(x, 0.16), 0.01, crease);
      if (figure.look.face === "fine") drawChestBinding(figure, chest);
    });
    const navel = 0.125 - 0.06 * pose.twist;
    brush.stroke(skeleton.pelvis(navel, 0.2), skeleton.pelvis(navel + 0.03, 0.195), 0.016, crease);
    drawApron(figure);
    drawFixed(figure, "pelvis", "rope", drawRope);
  },
  arm: drawArm,
};
