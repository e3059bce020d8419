import { DISTANCE_SCALE, edgeOf } from "../../../engine/index.ts";
import type { Brush, DrawContext } from "../brush.ts";
import { blend, type Colour, PAPER, VERMILION } from "../colours.ts";
import { between, random, wrap } from "../curves.ts";
import { BACK, EDGE_STRIP, FRONT, type GroundPiece, type Scenery } from "./ground.ts";
import { drawCedars, drawRidge, type Ridge } from "./land.ts";
import { face, patch, seenX, seenY } from "./perspective.ts";
import { drawFallingLeaves, drawPine } from "./plants.ts";
import { drawGeese, drawGradient, drawMist, type GradientStops, type MistBank, sunColour } from "./sky.ts";

const HORIZON = 1;
// biome-ignore format: one list
const SKY: GradientStops = [[5.5, 0x141f33], [3.6, 0x1c3550], [2.75, 0x37687a], [1.9, 0x93ad98], [1.3, 0xecd29a], [HORIZON, 0xf2c27e]];
const WATER: GradientStops = [
  [HORIZON, 0xb9c2a2],
  [0.45, 0x6b9a9a],
  [-0.4, 0x2f5f78],
  [-3, 0x16263e],
];
// biome-ignore format: one list
const MIST: readonly MistBank[] = [[-1.5, 2.15, 1.9, 0xc5cba6], [2.2, 2.55, 1.6, 0x6f9794], [-4, 2.7, 1.7, 0x5a8789], [6.5, 2.2, 2, 0xa9bb9f], [-7, 2, 2, 0xc5cba6], [0.8, 4.4, 1.8, 0x27485f]];
const SHORE: Ridge = {
  seed: 41,
  foot: HORIZON,
  lowest: HORIZON - 0.001,
  highest: 2.05,
  spacing: 1.5,
  valley: 3.8,
  top: 0x46727f,
  bottom: 0xc3c5a0,
};
const HEADLAND: Ridge = {
  seed: 58,
  foot: 0.82,
  lowest: 0.82,
  highest: 1.5,
  spacing: 2.1,
  valley: 5.5,
  top: 0x2c5268,
  bottom: 0x7fa39b,
};
const PINE = { bark: 0x1b2c42, needles: 0x16283c, lit: 0x2f5f6c };

const TIMBER = 0x33283a;
const BOARDS = [0xb98f66, 0xa87e5e, 0xc39a6c];
const BOARD_WIDTH = 0.375;
const THICKNESS = 0.13;
const PIER = 0x1d1c2c;
const GAP = 2.6;
const FAR_SPAN = 18;

/** The sun's reflection, and then the ripples. Each change of opacity starts a new batch, so it changes seldom. */
function drawGlitter(brush: Brush, time: number, sun: Colour): void {
  const rows = Array.from({ length: 22 }, (_, row) => HORIZON - 0.025 - row * 0.045 - row * row * 0.0045);
  rows.forEach((y, row) => {
    const sway = Math.sin(time * 0.02 + row * 2.1);
    const half = between(0.45, 1.15, random(row, 50)) * (1 - row / 30) * (1 + 0.1 * sway);
    const x = -0.1 + (random(row, 51) - 0.5) * 0.5 + sway * 0.05;
    brush.ellipse(x, y, half, 0.011 + row * 0.0009, sun, 1 - Math.round(row / 3) / 8.7);
  });
  rows.forEach((y, row) => {
    for (let ripple = 0; ripple < 3; ripple++) {
      const x = wrap(random(row, ripple) * 16 - time * 0.0002 * row, -8, 8);
      const outline = [x - 0.2 - row * 0.025, y, x, y - 0.012, x + 0.2 + row * 0.025, y, x, y + 0.012];
      brush.polygon(outline, ripple ? 0x2f5f78 : 0xd5d8b4, 0.5);
    }
  });
}

function drawBoat(brush: Brush, size: number): void {
  const sized = (corners: readonly number[]): number[] => corners.map((at) => at * size);
  brush.polygon(sized([-0.6, 0.16, -0.35, 0, 0.4, 0, 0.55, 0.13]), 0x27425a);
  brush.line(0, 0, 0, size * 1.15, size * 0.04, size * 0.03, 0x27425a);
  brush.polygon(sized([-0.36, 0.25, 0.26, 0.25, 0.24, 1, -0.27, 1.04]), PAPER);
}

/** A stack of rock in the water, with a pine on top. A negative size mirrors it. */
function drawIslet(brush: Brush, size: number): void {
  const tall = Math.abs(size);
  const sized = (corners: readonly number[]): number[] =>
    corners.map((at, index) => at * (index % 2 ? tall : size));
  const rock = { top: 0x1f3850, bottom: 0x41707f };
  drawPine(brush, tall * 0.95, size * 0.42, PINE);
  brush.shade(sized([-0.62, 0, 0.5, 0, 0.42, 0.55, 0.2, 0.98, -0.22, 1.02, -0.48, 0.6]), tall, 0, rock);
  brush.shade(sized([0.3, 0, 1.05, 0, 0.85, 0.32, 0.55, 0.42]), tall, 0, rock);
  brush.polygon(sized([0.2, 0.98, 0.42, 0.55, 0.3, 0.15, 0.16, 0.6]), 0x5d8a88, 0.6);
  brush.ellipse(size * 0.2, 0, tall, 0.016, 0xd5d8b4);
}

function drawBehind(context: DrawContext): void {
  const { layer, weatherTime } = context;
  const sky = layer(0.02);
  const sun = sunColour(context, 0xfbe3a4);
  drawGradient(sky, SKY, HORIZON);
  sky.ellipse(-0.1, 1.6, 1.2, 1.2, sun);
  drawMist(sky, MIST, weatherTime);
  drawGeese(sky, 2.4, weatherTime + 500, 0x1f3850);
  drawGradient({ ...sky, top: HORIZON }, WATER);
  drawGlitter(sky, weatherTime, sun);
  drawRidge(sky, SHORE);
  const far = layer(0.12);
  drawCedars(far, HEADLAND, 0.2, 0x3d6575);
  drawRidge(far, HEADLAND);
  far.sprite("near boat", wrap(2.1 - weatherTime * 0.0003, -9, 9), 0.74, (brush) => drawBoat(brush, 0.3));
  far.sprite("far boat", wrap(-1.9 - weatherTime * 0.0002, -9, 9), 0.8, (brush) => drawBoat(brush, 0.2));
  const near = layer(0.35);
  near.sprite("left islet", -3.6, 0.42, (brush) => drawIslet(brush, 1.15));
  near.sprite("right islet", 4.1, 0.5, (brush) => drawIslet(brush, -0.85));
}

function drawRail(context: DrawContext, { from, to, drop }: GroundPiece): void {
  face(context, from, 0.52 - drop, to, 0.575 - drop, BACK, TIMBER);
  face(context, from, 0.24 - drop, to, 0.275 - drop, BACK, TIMBER);
}

function drawPost(context: DrawContext, x: number, drop: number, isTall: boolean): void {
  const top = (isTall ? 0.72 : 0.54) - drop;
  const half = isTall ? 0.055 : 0.025;
  face(context, x - half, -drop, x + half, top, BACK, TIMBER);
  if (!isTall) return;
  const [knobX, knobY] = [seenX(context, x, BACK), seenY(top + 0.06, BACK)];
  context.stage.ellipse(knobX, knobY, 0.055, 0.055, 0xc9a04e);
  context.stage.polygon(
    [knobX - 0.035, knobY + 0.04, knobX + 0.035, knobY + 0.04, knobX, knobY + 0.12],
    0xc9a04e,
  );
}

function drawDeck(context: DrawContext, piece: GroundPiece): void {
  const { from, to, drop, alarm } = piece;
  const boards = Math.max(1, Math.round((to - from) / BOARD_WIDTH));
  const width = (to - from) / boards;
  drawRail(context, piece);

  context.stage.polygon(patch(context, from, to, BACK, FRONT, -drop), TIMBER);
  face(context, from, -drop - THICKNESS, to, -drop, FRONT, TIMBER);
  for (let board = 0; board < boards; board++) {
    const [left, right] = [from + board * width + 0.008, from + (board + 1) * width - 0.008];
    const colour = blend(BOARDS[Math.floor(random(Math.round(left * 8), 52) * 3)], VERMILION, alarm);
    const gradient = { top: colour, bottom: blend(colour, TIMBER, 0.3) };
    const surface = patch(context, left, right, BACK, FRONT, -drop);
    context.stage.shade(surface, seenY(-drop, BACK), seenY(-drop, FRONT), gradient);
    face(context, left, -drop - THICKNESS + 0.02, right, -drop - 0.012, FRONT, blend(colour, TIMBER, 0.62));
  }
}

function drawTrestles(context: DrawContext, from: number, to: number, depth: number, colour: Colour): void {
  const { stage } = context;
  const bays = Math.max(1, Math.round((to - from) / 2));
  const pierX = (pier: number): number => between(from + 0.2, to - 0.2, pier / bays);
  const foot = stage.bottom * 1.3 - 1;
  for (let pier = 0; pier <= bays; pier++) {
    face(context, pierX(pier) - 0.09, foot, pierX(pier) + 0.09, -0.1, depth, colour);
    if (pier === bays) break;
    const [left, right] = [seenX(context, pierX(pier), depth), seenX(context, pierX(pier + 1), depth)];
    stage.line(left, seenY(-0.2, depth), right, seenY(-1.5, depth), 0.07, 0.07, colour);
    stage.line(right, seenY(-0.2, depth), left, seenY(-1.5, depth), 0.07, 0.07, colour);
  }
  face(context, from, -0.24, to, -0.1, depth, colour);
  face(context, from, -1.6, to, -1.48, depth, colour);
}

function drawSpan(context: DrawContext, from: number, to: number): void {
  if (seenX(context, to, BACK) < context.stage.left || seenX(context, from, BACK) > context.stage.right)
    return;
  const posts = 4 * Math.max(1, Math.round((to - from) / 3));
  drawTrestles(context, from, to, BACK, 0x24354c);
  drawTrestles(context, from, to, FRONT - 0.02, PIER);
  drawDeck(context, { from, to, drop: 0, alarm: 0 });
  for (let post = 0; post <= posts; post++) {
    drawPost(context, between(from + 0.06, to - 0.06, post / posts), 0, post % 4 === 0);
  }
}

function drawFirmGround(context: DrawContext, reach: number): void {
  const { match } = context.scene;
  // The rest of the bridge goes on, across a gap too wide to be mistaken for ground.
  const across = match.stage.edge / DISTANCE_SCALE + EDGE_STRIP + GAP;
  drawSpan(context, -across - FAR_SPAN, -across);
  drawSpan(context, across, across + FAR_SPAN);
  const struts = Math.min(3, Math.floor(edgeOf(match) / DISTANCE_SCALE + EDGE_STRIP - reach + 0.25));
  for (let strut = 1; strut <= struts; strut++) {
    for (const end of [-1, 1]) {
      const [root, tip] = [reach - 0.2, reach + strut - 0.35].map((x) =>
        seenX(context, end * x, FRONT - 0.02),
      );
      context.stage.line(
        root,
        seenY(-0.3 - strut * 0.42, FRONT),
        tip,
        seenY(-0.12, FRONT),
        0.075,
        0.06,
        PIER,
      );
    }
  }
  drawSpan(context, -reach, reach);
  context.stage.polygon(patch(context, -0.03, 0.03, BACK, FRONT), PAPER, 0.6);
}

function drawPlank(context: DrawContext, piece: GroundPiece): void {
  const { from, to, drop } = piece;
  face(context, from, -0.24 - drop, to, -0.1 - drop, FRONT - 0.02, PIER);
  drawDeck(context, piece);
  drawPost(context, from < 0 ? from + 0.05 : to - 0.05, drop, false);
}

export const BRIDGE: Scenery = {
  drawBehind,
  drawFirmGround,
  drawPlank,
  drawInFront: (context) => drawFallingLeaves(context, 30, [0xf6dfd2, 0xe9b8b4]),
};
