import { blend, type Colour, GOLD, PAPER } from "../../colours.ts";
import type { Grip } from "../animation/pose.ts";
import {
  blob,
  distance,
  hull,
  type LocalSpace,
  leftOf,
  oval,
  type Point,
  polygon,
  rounded,
  type Shape,
  section,
  spaceAlong,
  spaceAt,
} from "../geometry.ts";
import { creaseOn, type Figure } from "./figure.ts";
import { type Arm, FOOT_LENGTH, type Limb } from "./skeleton.ts";

/** Radii at the root, at the swell of the muscle and at the end, then how far along that swell lies. */
export type Taper = readonly [root: number, swell: number, end: number, swellAt: number];

/** A shape, and the space that it was made in. */
export interface Segment {
  readonly shape: Shape;
  readonly bone: LocalSpace;
}

/** A piece of the body that keeps its shape, and so can be cut out. */
export interface Part {
  readonly name: string;
  readonly space: LocalSpace;
  /** Where its x usually points, which is how it is lit. */
  readonly degrees: number;
  shapeIn(space: LocalSpace): Shape;
}

/** Each `layer` of a part is one cut-out. */
export function drawPart(
  { brush }: Figure,
  part: Part,
  layer: string,
  draw: (segment: Segment) => void,
): void {
  brush.cutOut(`${part.name} ${layer}`, part.space, part.degrees, (bone) =>
    draw({ shape: part.shapeIn(bone), bone }),
  );
}

export function drawOutline(figure: Figure, part: Part): void {
  drawPart(figure, part, "outline", ({ shape }) => figure.brush.outline([shape]));
}

/** Two parts with one outline and one shadow, as `solid` gives to two shapes. Then what lies on the first. */
export function drawAsOne(
  figure: Figure,
  [first, second]: readonly [Part, Part],
  colour: Colour,
  depth: number,
  decorate?: (first: Segment) => void,
): void {
  const { brush } = figure;
  drawOutline(figure, second);
  drawPart(figure, first, "solid", ({ shape }) => brush.solid([shape], colour, depth));
  drawPart(figure, second, "fill", ({ shape }) => brush.fill([shape], colour, depth));
  drawPart(figure, first, "lit", (segment) => {
    brush.lit([segment.shape], colour, depth);
    decorate?.(segment);
  });
}

const CAP = [0, 30, 60, 90, 120, 150, 180].map((degrees) => ({
  out: Math.sin((degrees * Math.PI) / 180),
  across: Math.cos((degrees * Math.PI) / 180),
}));

export function tapered(name: string, space: LocalSpace, degrees: number, taper: Taper): Part {
  const shapeIn = (bone: LocalSpace): Shape => {
    const [root, swell, end, swellAt] = taper;
    const along = distance(bone(0, 0), bone(0, 1)) / Math.max(0.01, distance(bone(0, 0), bone(1, 0)));
    const points = [bone(swellAt, swell), bone(swellAt, -swell)];
    for (const { out, across } of CAP) {
      points.push(bone(-out * root * along, across * root), bone(1 + out * end * along, across * end));
    }
    return hull(points);
  };
  return { name, space, degrees, shapeIn };
}

export function upperArm({ build }: Figure, { root, joint }: Limb): Part {
  return tapered("upper arm", spaceAlong(root, joint, build.arm), -60, [0.072, 0.072, 0.048, 0.5]);
}

export function forearm({ build }: Figure, { joint, end }: Limb): Part {
  return tapered("forearm", spaceAlong(joint, end, build.arm), 12, [0.048, 0.06, 0.032, 0.28]);
}

export function thigh({ root, joint }: Limb, taper: Taper, girth: number): Part {
  return tapered("thigh", spaceAlong(root, joint, girth), -75, taper);
}

export function shin({ build }: Figure, { joint, end }: Limb): Part {
  return tapered("shin", spaceAlong(joint, end, build.leg), -100, [0.064, 0.078, 0.036, 0.32]);
}

/** Leaves the outline open at the root, so that the part grows out of what is under it. */
export function drawJoined({ brush }: Figure, { shape, bone }: Segment, colour: Colour, depth: number): void {
  brush.outline([section(shape, bone, 0.22)]);
  brush.fill([shape], colour, depth);
}

/** Bandages from `start` to the end of a forearm or a shin. */
export function drawBinding(
  { brush }: Figure,
  { shape, bone }: Segment,
  start: number,
  colour: Colour,
): void {
  brush.fill([section(shape, bone, start)], colour, 0.025);
  for (let along = start; along < 0.9; along += 0.17) {
    const half = 0.07 - 0.036 * along;
    brush.stroke(bone(along, half), bone(along + 0.09, -half), 0.008, creaseOn(colour));
  }
}

const FLAT_HAND = [
  [-0.02, 0.03, 0.07, 0.042, 0.19, 0.024, 0.195, -0.008, 0.08, -0.042, -0.02, -0.03],
  [0.01, 0.02, 0.04, 0.06, 0.11, 0.082, 0.118, 0.06, 0.06, 0.01],
];

const FIST = [-0.015, 0.03, 0.05, 0.058, 0.122, 0.054, 0.128, -0.04, 0.06, -0.06, -0.015, -0.03];
const SLING_POUCH = [0.48, 0, 0.55, 0.06, 0.65, 0.05, 0.65, -0.05, 0.55, -0.06];
export const LEATHER = 0x9a6a3c;

/** Each is a few outlines, from the wrist, with the thumb toward positive y. */
const HANDS: Readonly<Record<Grip, readonly (readonly number[])[]>> = {
  fist: [FIST],
  sling: [FIST, SLING_POUCH],
  palm: FLAT_HAND,
  blade: [FLAT_HAND[0], [0.01, 0.02, 0.04, 0.054, 0.115, 0.056, 0.115, 0.03]],
  hook: [
    [-0.02, 0.03, 0.07, 0.055, 0.125, 0.01, 0.07, -0.045, -0.02, -0.03],
    [0.05, 0, 0.122, 0.025, 0.15, -0.06, 0.128, -0.17, 0.1, -0.165],
  ],
  claw: [
    [-0.02, 0.03, 0.07, 0.055, 0.1, 0, 0.07, -0.052, -0.02, -0.03],
    [0.02, 0.03, 0.05, 0.09, 0.11, 0.112, 0.116, 0.092, 0.06, 0.02],
    [0.06, 0.045, 0.14, 0.06, 0.185, 0.044, 0.18, 0.026, 0.07, 0.01],
    [0.06, 0.015, 0.15, 0.008, 0.192, -0.014, 0.18, -0.03, 0.06, -0.025],
    [0.05, -0.02, 0.13, -0.046, 0.16, -0.076, 0.14, -0.086, 0.05, -0.05],
  ],
};

export function handShapes({ grip, tip }: Pick<Arm, "grip" | "tip">): Shape[] {
  return HANDS[grip].map((outline) => blob(tip, outline));
}

export function drawHand(figure: Figure, arm: Arm): void {
  const { brush, glow } = figure;
  const grip = arm.grip === "sling" ? "fist" : arm.grip;
  if (arm.grip === "sling") {
    brush.cutOut("sling", arm.tip, 0, (tip) => {
      for (const side of [-0.035, 0.035]) brush.stroke(tip(0.05, 0), tip(0.6, side), 0.016);
      brush.solid([blob(tip, SLING_POUCH)], LEATHER, 0.02);
    });
  }
  if (glow !== undefined) drawFlame(figure, arm.tip(0.07, 0), glow);
  brush.cutOut(glow === undefined ? grip : `burning ${grip}`, arm.tip, 15, (tip) =>
    drawGrip(figure, grip, tip),
  );
}

function drawGrip({ brush, palette, glow }: Figure, grip: Grip, tip: LocalSpace): void {
  const crease = creaseOn(palette.skin);
  brush.solid(
    handShapes({ grip, tip }),
    glow === undefined ? palette.skin : blend(palette.skin, PAPER, 0.7),
    grip === "fist" ? 0.022 : 0,
  );
  if (grip === "claw" || grip === "hook") return;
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

export function footShape({ tip }: Pick<Limb, "tip">): Shape {
  return rounded(polygon(tip, FOOT), 0.14);
}

export function drawFoot({ brush }: Figure, leg: Limb, colour: Colour, sole?: Colour): void {
  brush.cutOut("foot", leg.tip, 0, (tip) => {
    const foot = footShape({ tip });
    brush.solid([foot], colour, 0.02);
    if (sole === undefined) {
      brush.stroke(tip(0.14, -0.045), tip(0.195, -0.056), 0.008, creaseOn(colour));
      return;
    }
    brush.flat(leftOf(foot, tip(1, -0.048), tip(0, -0.048)), sole);
    brush.stroke(tip(0.11, -0.005), tip(0.03, -0.06), 0.018, sole);
  });
}

export function foremost(shapes: readonly Shape[]): Point {
  return shapes.flat().reduce((front, point) => (point.x > front.x ? point : front));
}

const TONGUES = [-1, 0, 1];
const TONGUE = [0, -0.07, 0, 0.07, 0.36, 0.06, 1, 0, 0.36, -0.06];

/** Burns about a hand, which is drawn over it. */
function drawFlame({ brush, time, pose }: Figure, hand: Point, colour: Colour): void {
  const flicker = time + hand.y * 20;
  const drawTongues = (size: number, fire: Colour): void => {
    for (const tongue of TONGUES) {
      const height = (tongue === 0 ? 0.34 : 0.24) + 0.04 * Math.sin(flicker * 0.21 + tongue * 2);
      const slant = 100 + 45 * pose.flow + tongue * 26 + 7 * Math.sin(flicker * 0.15 + tongue);
      brush.cutOut(`tongue ${fire}`, spaceAt(hand, slant, size * height, size), 0, (space) =>
        brush.flat(polygon(space, TONGUE), fire),
      );
    }
  };
  const core = blend(GOLD, PAPER, 0.5);
  brush.cutOut(`flame ${colour}`, spaceAt(hand, 0), 0, (space) => {
    brush.flat(rounded(oval(space, 0, 0, 0.2)), blend(colour, GOLD, 0.6), 0.35);
    brush.flat(oval(space, 0, 0, 0.125), colour);
  });
  drawTongues(1, colour);
  drawTongues(0.62, core);
  brush.cutOut("flame's core", spaceAt(hand, 0), 0, (space) => brush.flat(oval(space, 0, 0, 0.098), core));
}
