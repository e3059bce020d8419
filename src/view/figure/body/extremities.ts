import { blend, PAPER } from "../../inks.ts";
import type { Colour } from "../../pen.ts";
import type { Point } from "../ink/points.ts";
import { blob, leftOf, plate, rounded, type Shape } from "../ink/shapes.ts";
import type { Grip } from "../motion/pose.ts";
import type { Figure } from "./figure.ts";
import { drawFlame } from "./flame.ts";
import { creaseOn } from "./palette.ts";
import { type Arm, FOOT_LENGTH, type Limb } from "./skeleton.ts";

const FLAT_HAND = [
  [-0.02, 0.03, 0.07, 0.042, 0.19, 0.024, 0.195, -0.008, 0.08, -0.042, -0.02, -0.03],
  [0.01, 0.02, 0.04, 0.06, 0.11, 0.082, 0.118, 0.06, 0.06, 0.01],
];

/** Each is a few outlines, from the wrist, with the thumb toward positive y. */
const HANDS: Readonly<Record<Grip, readonly (readonly number[])[]>> = {
  fist: [[-0.015, 0.03, 0.05, 0.058, 0.122, 0.054, 0.128, -0.04, 0.06, -0.06, -0.015, -0.03]],
  palm: FLAT_HAND,
  blade: [FLAT_HAND[0], [0.01, 0.02, 0.04, 0.054, 0.115, 0.056, 0.115, 0.03]],
  claw: [
    [-0.02, 0.03, 0.07, 0.055, 0.1, 0, 0.07, -0.052, -0.02, -0.03],
    [0.02, 0.03, 0.05, 0.09, 0.11, 0.112, 0.116, 0.092, 0.06, 0.02],
    [0.06, 0.045, 0.14, 0.06, 0.185, 0.044, 0.18, 0.026, 0.07, 0.01],
    [0.06, 0.015, 0.15, 0.008, 0.192, -0.014, 0.18, -0.03, 0.06, -0.025],
    [0.05, -0.02, 0.13, -0.046, 0.16, -0.076, 0.14, -0.086, 0.05, -0.05],
  ],
};

export function handShapes({ grip, tip }: Arm): Shape[] {
  return HANDS[grip].map((outline) => blob(tip, outline));
}

export function drawHand(figure: Figure, arm: Arm): void {
  const { brush, palette, glow } = figure;
  const { tip, grip } = arm;
  const crease = creaseOn(palette.skin);
  if (glow !== undefined) drawFlame(figure, tip(0.07, 0), glow);
  brush.solid(
    handShapes(arm),
    glow === undefined ? palette.skin : blend(palette.skin, PAPER, 0.7),
    grip === "fist" ? 0.022 : 0,
  );
  if (grip === "claw") return;
  if (grip === "fist") {
    brush.stroke(tip(0.03, 0.022), tip(0.1, 0.026), 0.011, crease);
    brush.stroke(tip(0.075, -0.002), tip(0.126, 0), 0.008, crease);
    brush.stroke(tip(0.072, -0.026), tip(0.122, -0.024), 0.008, crease);
  } else {
    brush.stroke(tip(0.1, 0.013), tip(0.19, 0.01), 0.007, crease);
    brush.stroke(tip(0.1, -0.012), tip(0.175, -0.006), 0.007, crease);
  }
}

const FOOT = [-0.05, 0.03, 0.04, 0.03, FOOT_LENGTH, -0.04, FOOT_LENGTH, -0.066, -0.07, -0.066];

export function footShape({ tip }: Limb): Shape {
  return rounded(plate(tip, FOOT), 0.14);
}

export function drawFoot({ brush }: Figure, leg: Limb, colour: Colour, sole?: Colour): void {
  const { tip } = leg;
  const foot = footShape(leg);
  brush.solid([foot], colour, 0.02);
  if (sole === undefined) {
    brush.stroke(tip(0.14, -0.045), tip(0.195, -0.056), 0.008, creaseOn(colour));
    return;
  }
  brush.flat(leftOf(foot, tip(1, -0.048), tip(0, -0.048)), sole);
  brush.stroke(tip(0.11, -0.005), tip(0.03, -0.06), 0.018, sole);
}

export function foremost(shapes: readonly Shape[]): Point {
  return shapes.flat().reduce((front, point) => (point.x > front.x ? point : front));
}
