import { edgeOf } from "../../core/duel/ground.ts";
import { DISTANCE_SCALE } from "../../core/units.ts";
import type { Brush } from "../brush.ts";
import { between, scatter, wrap } from "../curves.ts";
import { blend, PAPER, VERMILION } from "../inks.ts";
import type { Colour } from "../pen.ts";
import type { Shot } from "../shot.ts";
import { BACK, FRONT, SILL } from "./ground.ts";
import { drawCedars, drawRidge, type Ridge } from "./land.ts";
import { face, patch, seenX, seenY } from "./perspective.ts";
import { drawFallingLeaves, drawPine } from "./plants.ts";
import type { Scenery, Slab } from "./scenery.ts";
import { type Bank, drawGeese, drawGradation, drawMist, type Gradation, sunInk } from "./sky.ts";

const HORIZON = 1;
// biome-ignore format: one list
const SKY: Gradation = [[5.5, 0x141f33], [3.6, 0x1c3550], [2.75, 0x37687a], [1.9, 0x93ad98], [1.3, 0xecd29a], [HORIZON, 0xf2c27e]];
const WATER: Gradation = [
  [HORIZON, 0xb9c2a2],
  [0.45, 0x6b9a9a],
  [-0.4, 0x2f5f78],
  [-3, 0x16263e],
];
// biome-ignore format: one list
const MIST: readonly Bank[] = [[-1.5, 2.15, 1.9, 0xc5cba6], [2.2, 2.55, 1.6, 0x6f9794], [-4, 2.7, 1.7, 0x5a8789], [6.5, 2.2, 2, 0xa9bb9f], [-7, 2, 2, 0xc5cba6], [0.8, 4.4, 1.8, 0x27485f]];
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

function drawGlitter(brush: Brush, time: number, sun: Colour): void {
  for (let row = 0; row < 22; row++) {
    const y = HORIZON - 0.025 - row * 0.045 - row * row * 0.0045;
    const sway = Math.sin(time * 0.02 + row * 2.1);
    const half = between(0.45, 1.15, scatter(row, 50)) * (1 - row / 30) * (1 + 0.1 * sway);
    brush.ellipse(
      -0.1 + (scatter(row, 51) - 0.5) * 0.5 + sway * 0.05,
      y,
      half,
      0.011 + row * 0.0009,
      sun,
      1 - row / 26,
    );
    for (let ripple = 0; ripple < 3; ripple++) {
      const x = wrap(scatter(row, ripple) * 16 - time * 0.0002 * row, -8, 8);
      const length = 0.2 + row * 0.025;
      brush.polygon(
        [x - length, y, x, y - 0.012, x + length, y, x, y + 0.012],
        ripple ? 0x2f5f78 : 0xd5d8b4,
        0.5,
      );
    }
  }
}

function drawBoat(brush: Brush, x: number, y: number, size: number): void {
  brush.polygon(
    [
      x - size * 0.6,
      y + size * 0.16,
      x - size * 0.35,
      y,
      x + size * 0.4,
      y,
      x + size * 0.55,
      y + size * 0.13,
    ],
    0x27425a,
  );
  brush.line(x, y, x, y + size * 1.15, size * 0.04, size * 0.03, 0x27425a);
  brush.polygon(
    [
      x - size * 0.36,
      y + size * 0.25,
      x + size * 0.26,
      y + size * 0.25,
      x + size * 0.24,
      y + size,
      x - size * 0.27,
      y + size * 1.04,
    ],
    PAPER,
  );
}

/** A stack of rock in the water, with a pine on top. */
function drawIslet(brush: Brush, x: number, y: number, size: number): void {
  const tall = Math.abs(size);
  const outline = (corners: readonly number[]): number[] =>
    corners.map((at, index) => (index % 2 ? y + at * tall : x + at * size));
  const rock = { top: 0x1f3850, bottom: 0x41707f };
  drawPine(brush, x, y + tall * 0.95, size * 0.42, PINE);
  brush.shade(outline([-0.62, 0, 0.5, 0, 0.42, 0.55, 0.2, 0.98, -0.22, 1.02, -0.48, 0.6]), y + tall, y, rock);
  brush.shade(outline([0.3, 0, 1.05, 0, 0.85, 0.32, 0.55, 0.42]), y + tall, y, rock);
  brush.polygon(outline([0.2, 0.98, 0.42, 0.55, 0.3, 0.15, 0.16, 0.6]), 0x5d8a88, 0.6);
  brush.ellipse(x + size * 0.2, y, tall, 0.016, 0xd5d8b4);
}

function drawBehind(shot: Shot): void {
  const { layer, weatherTime } = shot;
  const sky = layer(0.02);
  const sun = sunInk(shot, 0xfbe3a4);
  drawGradation(sky, SKY, HORIZON);
  sky.ellipse(-0.1, 1.6, 1.2, 1.2, sun);
  drawMist(sky, MIST, weatherTime);
  drawGeese(sky, 2.4, weatherTime + 500, 0x1f3850);
  drawGradation({ ...sky, top: HORIZON }, WATER);
  drawGlitter(sky, weatherTime, sun);
  drawRidge(sky, SHORE);
  const far = layer(0.12);
  drawCedars(far, HEADLAND, 0.2, 0x3d6575);
  drawRidge(far, HEADLAND);
  drawBoat(far, wrap(2.1 - weatherTime * 0.0003, -9, 9), 0.74, 0.3);
  drawBoat(far, wrap(-1.9 - weatherTime * 0.0002, -9, 9), 0.8, 0.2);
  const near = layer(0.35);
  drawIslet(near, -3.6, 0.42, 1.15);
  drawIslet(near, 4.1, 0.5, -0.85);
}

function drawRail(shot: Shot, { from, to, drop }: Slab): void {
  face(shot, from, 0.52 - drop, to, 0.575 - drop, BACK, TIMBER);
  face(shot, from, 0.24 - drop, to, 0.275 - drop, BACK, TIMBER);
}

function drawPost(shot: Shot, x: number, drop: number, isTall: boolean): void {
  const top = (isTall ? 0.72 : 0.54) - drop;
  const half = isTall ? 0.055 : 0.025;
  face(shot, x - half, -drop, x + half, top, BACK, TIMBER);
  if (!isTall) return;
  const [knobX, knobY] = [seenX(shot, x, BACK), seenY(top + 0.06, BACK)];
  shot.stage.ellipse(knobX, knobY, 0.055, 0.055, 0xc9a04e);
  shot.stage.polygon(
    [knobX - 0.035, knobY + 0.04, knobX + 0.035, knobY + 0.04, knobX, knobY + 0.12],
    0xc9a04e,
  );
}

function drawDeck(shot: Shot, slab: Slab): void {
  const { from, to, drop, alarm } = slab;
  const boards = Math.max(1, Math.round((to - from) / BOARD_WIDTH));
  const width = (to - from) / boards;
  drawRail(shot, slab);

  shot.stage.polygon(patch(shot, from, to, BACK, FRONT, -drop), TIMBER);
  face(shot, from, -drop - THICKNESS, to, -drop, FRONT, TIMBER);
  for (let board = 0; board < boards; board++) {
    const [left, right] = [from + board * width + 0.008, from + (board + 1) * width - 0.008];
    const ink = blend(BOARDS[Math.floor(scatter(Math.round(left * 8), 52) * 3)], VERMILION, alarm);
    const wash = { top: ink, bottom: blend(ink, TIMBER, 0.3) };
    shot.stage.shade(
      patch(shot, left, right, BACK, FRONT, -drop),
      seenY(-drop, BACK),
      seenY(-drop, FRONT),
      wash,
    );
    face(shot, left, -drop - THICKNESS + 0.02, right, -drop - 0.012, FRONT, blend(ink, TIMBER, 0.62));
  }
}

function drawTrestles(shot: Shot, from: number, to: number, depth: number, ink: Colour): void {
  const { stage } = shot;
  const bays = Math.max(1, Math.round((to - from) / 2));
  const pierX = (pier: number): number => between(from + 0.2, to - 0.2, pier / bays);
  const foot = stage.bottom * 1.3 - 1;
  for (let pier = 0; pier <= bays; pier++) {
    face(shot, pierX(pier) - 0.09, foot, pierX(pier) + 0.09, -0.1, depth, ink);
    if (pier === bays) break;
    const [left, right] = [seenX(shot, pierX(pier), depth), seenX(shot, pierX(pier + 1), depth)];
    stage.line(left, seenY(-0.2, depth), right, seenY(-1.5, depth), 0.07, 0.07, ink);
    stage.line(right, seenY(-0.2, depth), left, seenY(-1.5, depth), 0.07, 0.07, ink);
  }
  face(shot, from, -0.24, to, -0.1, depth, ink);
  face(shot, from, -1.6, to, -1.48, depth, ink);
}

function drawSpan(shot: Shot, from: number, to: number): void {
  if (seenX(shot, to, BACK) < shot.stage.left || seenX(shot, from, BACK) > shot.stage.right) return;
  const posts = 4 * Math.max(1, Math.round((to - from) / 3));
  drawTrestles(shot, from, to, BACK, 0x24354c);
  drawTrestles(shot, from, to, FRONT - 0.02, PIER);
  drawDeck(shot, { from, to, drop: 0, alarm: 0 });
  for (let post = 0; post <= posts; post++) {
    drawPost(shot, between(from + 0.06, to - 0.06, post / posts), 0, post % 4 === 0);
  }
}

function drawFirmGround(shot: Shot, reach: number): void {
  const { match } = shot.scene;
  // The rest of the bridge goes on, across a gap too wide to be mistaken for ground.
  const across = match.stage.edge / DISTANCE_SCALE + SILL + GAP;
  drawSpan(shot, -across - FAR_SPAN, -across);
  drawSpan(shot, across, across + FAR_SPAN);
  const struts = Math.min(3, Math.floor(edgeOf(match) / DISTANCE_SCALE + SILL - reach + 0.25));
  for (let strut = 1; strut <= struts; strut++) {
    for (const end of [-1, 1]) {
      const [root, tip] = [reach - 0.2, reach + strut - 0.35].map((x) => seenX(shot, end * x, FRONT - 0.02));
      shot.stage.line(root, seenY(-0.3 - strut * 0.42, FRONT), tip, seenY(-0.12, FRONT), 0.075, 0.06, PIER);
    }
  }
  drawSpan(shot, -reach, reach);
  shot.stage.polygon(patch(shot, -0.03, 0.03, BACK, FRONT), PAPER, 0.6);
}

function drawPlank(shot: Shot, slab: Slab): void {
  const { from, to, drop } = slab;
  face(shot, from, -0.24 - drop, to, -0.1 - drop, FRONT - 0.02, PIER);
  drawDeck(shot, slab);
  drawPost(shot, from < 0 ? from + 0.05 : to - 0.05, drop, false);
}

export const BRIDGE: Scenery = {
  drawBehind,
  drawFirmGround,
  drawPlank,
  drawInFront: (shot) => drawFallingLeaves(shot, 30, [0xf6dfd2, 0xe9b8b4]),
};
