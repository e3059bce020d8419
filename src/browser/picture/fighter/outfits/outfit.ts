import { type Colour, GOLD } from "../../colours.ts";
import { creaseOn, drawFixed, type Figure } from "../body/figure.ts";
import { drawAsOne, drawOutline, drawPart, type Part, type Segment, upperArm } from "../body/limbs.ts";
import type { Arm, Limb } from "../body/skeleton.ts";
import { blob, type LocalSpace, overlap, polygon, rounded, type Shape } from "../geometry.ts";

/** A cut of clothes, and the body inside it. The parts are drawn in this order, from the back. */
export interface Outfit {
  behind(figure: Figure): void;
  leg(figure: Figure, leg: Limb): void;
  /** The outline of what joins the arm to the trunk. It goes under the trunk, so that the two are one. */
  shoulder(figure: Figure, arm: Arm): void;
  trunk(figure: Figure): void;
  arm(figure: Figure, arm: Arm): void;
}

const CHEST = [
  -0.14, -0.06, -0.195, 0.12, -0.21, 0.25, -0.17, 0.35, -0.06, 0.42, 0.08, 0.4, 0.18, 0.33, 0.21, 0.22, 0.195,
  0.1, 0.14, -0.06,
];

const BELLY = [-0.155, 0.11, -0.15, 0.32, 0.15, 0.34, 0.19, 0.2, 0.165, 0.1];
const SEAT = [-0.15, 0.2, -0.195, -0.02, -0.08, -0.14, 0.08, -0.12, 0.17, 0, 0.155, 0.2];

function trunkPart(name: string, space: LocalSpace, outline: readonly number[]): Part {
  return { name, space, degrees: -8, shapeIn: (own) => blob(own, outline) };
}

export function chestShape(chest: LocalSpace): Shape {
  return blob(chest, CHEST);
}

export function seat({ skeleton }: Figure): Part {
  return trunkPart("seat", skeleton.pelvis, SEAT);
}

export function drawSeat(figure: Figure, colour: Colour, depth?: number): void {
  drawPart(figure, seat(figure), "fill", ({ shape }) => figure.brush.fill([shape], colour, depth));
}

/** The chest and the belly, and then what lies on the chest. */
export function drawTorso(
  figure: Figure,
  colour: Colour,
  depth: number,
  decorate?: (chest: Segment) => void,
): void {
  const { chest, pelvis } = figure.skeleton;
  drawAsOne(
    figure,
    [trunkPart("chest", chest, CHEST), trunkPart("belly", pelvis, BELLY)],
    colour,
    depth,
    decorate,
  );
}

export function drawBareShoulder(figure: Figure, arm: Arm): void {
  drawOutline(figure, upperArm(figure, arm));
}

const TWIST_STEPS = 5;

/** Cuts out the front of the chest. `x` is how far forward the breastbone seems, as the chest turns from the viewer. */
export function drawBreast(figure: Figure, draw: (chest: LocalSpace, x: number) => void): void {
  const steps = Math.round(figure.pose.twist * TWIST_STEPS);
  figure.brush.cutOut(`breast ${steps}`, figure.skeleton.chest, -8, (chest) =>
    draw(chest, 0.115 - (0.06 * steps) / TWIST_STEPS),
  );
}

/** Collars that cross left over right, open down to `depth` on the chest. */
export function drawCollar(figure: Figure, depth: number, colour: Colour): void {
  const { brush, palette } = figure;
  drawBreast(figure, (chest, x) => {
    brush.flat(overlap(chestShape(chest), polygon(chest, [-0.07, 0.42, 0.13, 0.42, x, depth])), palette.skin);
    brush.stroke(chest(x - 0.05, 0.31), chest(x + 0.03, 0.3), 0.008, creaseOn(palette.skin));
    brush.solid(
      [polygon(chest, [-0.1, 0.41, -0.06, 0.425, x + 0.015, depth + 0.02, x - 0.015, depth - 0.02])],
      colour,
    );
    brush.solid(
      [polygon(chest, [0.1, 0.395, 0.135, 0.37, x + 0.02, depth, x - 0.015, depth + 0.01])],
      colour,
    );
    brush.stroke(chest(x + 0.02, depth + 0.02), chest(x - 0.1, -0.06), 0.014);
  });
}

export function drawSash(figure: Figure, height: number, colour: Colour): void {
  const top = 0.09 + height;
  drawFixed(figure, "pelvis", "sash", ({ brush, skeleton: { pelvis } }) => {
    brush.solid(
      [rounded(polygon(pelvis, [-0.168, 0.1, -0.162, top + 0.01, 0.175, top - 0.01, 0.176, 0.075]), 0.08)],
      colour,
      0.02,
    );
    brush.stroke(
      pelvis(-0.15, 0.1 + height / 2),
      pelvis(0.16, 0.08 + height / 2),
      height > 0.1 ? 0.02 : 0.008,
      height > 0.1 ? GOLD : creaseOn(colour),
    );
  });
}
