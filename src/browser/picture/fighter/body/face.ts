import { blend, INK, PAPER, shaded } from "../../colours.ts";
import { blob, leftOf, oval, polygon, rounded, spaceAlong } from "../geometry.ts";
import { hanging } from "./cloth.ts";
import { creaseOn, drawFixed, type Figure } from "./figure.ts";
import { drawPart, type Part, tapered } from "./limbs.ts";

const MOUTH = 0x4a1820;
const LIPS = 0xa8403c;

function neckOf({ skeleton, build }: Figure, share: number): Part {
  const bone = spaceAlong(skeleton.chest(0.03, 0.37), skeleton.head(-0.05, -0.4), build.chest * share);
  return tapered("neck", bone, 80, [0.062, 0.058, 0.056, 0.5]);
}

export function drawNeck(figure: Figure): void {
  const { brush, palette } = figure;
  drawPart(figure, neckOf(figure, 1), "solid", ({ shape }) => brush.solid([shape], shaded(palette.skin)));
}

/** Covers the trunk's outline where the neck grows out of it. */
export function drawThroat(figure: Figure): void {
  const { brush, palette } = figure;
  drawPart(figure, neckOf(figure, 0.9), "throat", ({ shape }) => brush.flat(shape, shaded(palette.skin)));
}

function drawEye({ brush, skeleton: { head }, pose, look, palette }: Figure, isBlinking: boolean): void {
  const isFine = look.face === "fine";
  const brow = blend(palette.hair, INK, 0.65);
  const weight = isFine ? 0.015 : 0.028;
  if (pose.expression === "pain" || pose.expression === "spent") {
    brush.stroke(head(0.86, 0.42), head(0.2, 0.26), weight, brow);
  } else {
    brush.stroke(head(0.88, pose.expression === "shout" ? 0.12 : 0.2), head(0.16, 0.48), weight, brow);
  }
  if (pose.expression === "pain" || pose.expression === "shut" || isBlinking) {
    brush.stroke(head(0.76, -0.04), head(0.24, pose.expression === "pain" ? 0.12 : 0.02), 0.018, INK);
    if (pose.expression === "pain") brush.stroke(head(0.74, -0.04), head(0.3, -0.14), 0.012, INK);
    return;
  }
  const lid = pose.expression === "spent" ? -0.07 : 0;
  brush.flat(polygon(head, [0.26, 0.13 + lid, 0.74, 0.04 + lid, 0.7, -0.13, 0.42, -0.11]), 0xfffaf0);
  brush.flat(oval(head, 0.61, -0.03, 0.1, 0.115), INK);
  brush.stroke(head(0.8, 0.02 + lid), head(isFine ? 0.08 : 0.18, (isFine ? 0.22 : 0.17) + lid), 0.017, INK);
}

function drawMouth({ brush, skeleton: { head }, pose: { expression }, look }: Figure): void {
  if (expression === "shout" || expression === "pain") {
    brush.flat(polygon(head, [0.88, -0.58, 0.5, -0.62, 0.44, -0.8, 0.8, -0.94]), MOUTH);
    brush.flat(polygon(head, [0.87, -0.59, 0.54, -0.63, 0.55, -0.7, 0.85, -0.68]), PAPER);
  } else if (expression === "set") {
    brush.flat(polygon(head, [0.88, -0.6, 0.48, -0.64, 0.42, -0.8, 0.83, -0.82]), MOUTH);
    brush.flat(polygon(head, [0.85, -0.65, 0.53, -0.68, 0.5, -0.75, 0.83, -0.76]), PAPER);
  } else if (expression === "spent") {
    brush.flat(polygon(head, [0.86, -0.64, 0.54, -0.74, 0.81, -0.84]), MOUTH);
  } else if (look.face === "fine") {
    brush.stroke(head(0.87, -0.68), head(0.55, -0.7), 0.02, LIPS);
  } else {
    brush.stroke(head(0.87, -0.66), head(0.48, -0.76), 0.012, INK);
  }
}

function drawWhiskers({ brush, look, palette, skeleton: { head } }: Figure): void {
  if (look.face === "bearded") {
    brush.solid(
      [blob(head, [-0.15, -0.3, 0.3, -0.58, 0.92, -0.5, 0.98, -1.25, 0.55, -1.52, -0.25, -1.0])],
      palette.hair,
    );
    brush.flat(
      polygon(head, [0.88, -0.66, 0.5, -0.68, 0.45, -0.84, 0.86, -0.86]),
      blend(palette.skin, palette.hair, 0.2),
    );
  } else if (look.face === "elder") {
    brush.stroke(head(0.92, -0.52), head(0.3, -0.9), 0.026, palette.hair);
    brush.stroke(head(0.66, -0.22), head(0.34, -0.24), 0.007, creaseOn(palette.skin));
  }
}

function drawSkull({ brush, palette, look, build, skeleton: { head } }: Figure): void {
  const jowl = look.face === "fine" ? -0.12 : (build.chest - 1) * 0.4;
  const skull = blob(
    head,
    [-1, -0.2, -0.95, 0.6, -0.35, 1.08, 0.45, 1.05, 0.92, 0.55, 0.9, -0.3, -0.4, -0.75],
  );
  const jaw = rounded(
    polygon(head, [
      0.9,
      0.3,
      0.9,
      -0.5,
      0.8,
      -1.14,
      0.42 - jowl,
      -1.17,
      -0.28 - jowl,
      -0.78 - jowl,
      -0.5,
      0.2,
    ]),
    0.16,
  );
  const nose = polygon(head, [0.84, 0.14, look.face === "fine" ? 1.05 : 1.12, -0.36, 0.84, -0.5]);
  brush.outline([skull, leftOf(jaw, head(-0.3, -0.3), head(-0.1, -1.3)), nose]);
  brush.fill([skull, jaw], palette.skin, 0.025);
  brush.flat(nose, palette.skin);
}

export function drawFace(figure: Figure): void {
  const { brush, palette, look, pose, time, skeleton } = figure;
  const isBlinking = pose.expression === "calm" && time % 220 < 6;
  drawFixed(figure, "head", "skull", drawSkull);
  if (look.face === "elder") {
    const beard = spaceAlong(skeleton.head(0.57, -1.015), hanging(figure, skeleton.head(0.8, -1.1), 0.17));
    brush.cutOut("beard", beard, -85, (down) =>
      brush.solid([polygon(down, [0, 0.025, 0, -0.025, 1, 0])], palette.hair),
    );
  }
  drawFixed(figure, "head", isBlinking ? "blinking" : pose.expression, (face) => {
    drawWhiskers(face);
    drawEye(face, isBlinking);
    drawMouth(face);
  });
}

export function drawEar(figure: Figure): void {
  drawFixed(figure, "head", "ear", ({ brush, palette, skeleton: { head } }) => {
    brush.flat(oval(head, -0.25, -0.15, 0.19, 0.29), palette.skin);
    brush.stroke(head(-0.32, 0.04), head(-0.22, -0.34), 0.012, creaseOn(palette.skin));
  });
}
