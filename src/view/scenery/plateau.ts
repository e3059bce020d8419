import type { Brush, DrawContext } from "../brush.ts";
import { blend, GOLD, INK, VERMILION } from "../colours.ts";
import { between, random } from "../curves.ts";
import { BACK, FRONT, type GroundPiece, type Scenery } from "./ground.ts";
import { drawCedars, drawPagoda, drawRidge, drawVolcano, type Ridge, ridgeHeight } from "./land.ts";
import { patch, seenX, seenY } from "./perspective.ts";
import { drawFallingLeaves, drawGrass, drawPine } from "./plants.ts";
import { drawGeese, drawGradient, drawMist, type GradientStops, type MistBank, sunColour } from "./sky.ts";

// biome-ignore format: one list
const SKY: GradientStops = [[5.5, 0x221e3a], [3.6, 0x3a2f58], [2.7, 0x8a4f6c], [1.8, 0xdd8a68], [0.9, 0xf2bd78], [0.3, 0xf2c890]];
// biome-ignore format: one list
const HIGH_MIST: readonly MistBank[] = [[1.5, 2.28, 1.7, 0xe39a78], [-1.7, 2.62, 1.5, 0xb4687a], [4, 2.7, 1.6, 0xa35f76], [7.2, 2.1, 2, 0xe39a78], [-6, 2.4, 2, 0xc87a76], [-0.8, 4.3, 1.8, 0x4a3a63], [1.6, 5.1, 1.4, 0x3a2f58]];
// biome-ignore format: one list
const LOW_MIST: readonly MistBank[] = [[-2.9, 1.02, 2.1, 0xf6d3a0], [3.1, 0.92, 1.8, 0xf6d3a0], [7.5, 1.1, 2, 0xf6d3a0], [-7, 0.9, 2, 0xf6d3a0]];
// biome-ignore format: one list
const GORGE_MIST: readonly MistBank[] = [[-4.4, -0.3, 2, 0xc99a9c], [4.2, -0.4, 2.2, 0xc99a9c], [0, -0.55, 2.4, 0xb88c98], [-2.2, -1.5, 2, 0x8f6f8c], [2.4, -1.9, 2, 0x8f6f8c], [7.5, -0.6, 2, 0xb88c98], [-7.6, -0.7, 2, 0xb88c98]];

const FAR: Ridge = {
  seed: 3,
  foot: 0.3,
  lowest: 0.62,
  highest: 1.55,
  spacing: 1.9,
  valley: 3,
  top: 0xa86a80,
  bottom: 0xf0bb90,
};
const MIDDLE: Ridge = {
  seed: 14,
  foot: -0.2,
  lowest: 0.36,
  highest: 1.25,
  spacing: 2.3,
  valley: 3.6,
  top: 0x6a4870,
  bottom: 0xd39a92,
};
const DEEP: Ridge = {
  seed: 27,
  foot: -1.4,
  lowest: -0.6,
  highest: 0.35,
  spacing: 1.7,
  valley: 2,
  top: 0x4a3a63,
  bottom: 0x9a7690,
};
const GORGE: GradientStops = [
  [0.3, 0xe6ac90],
  [-0.2, 0xd39a92],
  [-1.4, 0x9a7690],
  [-4, 0x4a3a63],
];

const PINE = { bark: 0x44304c, needles: 0x28243e, lit: 0x55476a };
const EARTH = { top: 0xb07e62, bottom: 0x76505a };
const ROCK = 0x272134;
const COURSE_HEIGHT = 0.7;

function drawBehind(context: DrawContext): void {
  const { layer, weatherTime } = context;
  const sky = layer(0.02);
  drawGradient(sky, SKY, 0.3);
  sky.ellipse(0.15, 1.55, 1.32, 1.32, sunColour(context, 0xfbe9bc));
  drawMist(sky, HIGH_MIST, weatherTime);
  drawGeese(sky, 2.5, weatherTime, 0x4a3350);
  const far = layer(0.08);
  drawVolcano(far, -2.45, 0.5, 2.1, { top: 0x54406e, bottom: 0xdc9c86 }, 0xf6dcc4);
  drawGradient({ ...far, top: 0 }, GORGE);
  far.box(far.left, 0.28, far.right, 0.34, FAR.bottom);
  drawRidge(far, FAR);
  drawMist(far, LOW_MIST, weatherTime, 0.09);
  const middle = layer(0.22);
  drawPagoda(middle, 2.45, ridgeHeight(MIDDLE, 2.45), 1.05, 0x5e4068);
  drawCedars(middle, MIDDLE, 0.3, 0x7a5276);
  drawRidge(middle, MIDDLE);
  const deep = layer(0.4);
  drawRidge(deep, DEEP);
  drawMist(deep, GORGE_MIST, weatherTime * 2, 0.14);
}

/** The rock under the turf, split into facets that catch the light. It narrows as it goes down. */
function drawCliff(context: DrawContext, reach: number): void {
  const { stage } = context;
  const lip = seenY(0, FRONT);
  const [left, right] = [seenX(context, -reach, FRONT), seenX(context, reach, FRONT)];
  const foot = Math.min(stage.bottom, lip - 4);
  const undercut = Math.min(reach * 0.7, (lip - foot) * 0.16);
  for (const end of [-1, 1]) {
    const [back, front] = [seenX(context, end * reach, BACK), end < 0 ? left : right];
    stage.polygon([back, seenY(0, BACK), front - end * 0.5, lip, back - end * undercut, foot], 0x443552);
    stage.polygon([back, seenY(0, BACK), front, lip, front - end * undercut, foot], 0x443552);
    stage.polygon(
      [back, seenY(0, BACK), front - end * undercut, foot, back - end * undercut, foot],
      0x443552,
    );
  }
  stage.shade([left, lip, right, lip, right - undercut, foot, left + undercut, foot], lip, foot, {
    top: ROCK,
    bottom: INK,
  });
  for (let course = 0; course < 4 && lip - course * COURSE_HEIGHT > stage.bottom; course++) {
    const top = lip - course * COURSE_HEIGHT;
    const inset = (undercut * (course + 1.6) * COURSE_HEIGHT) / (lip - foot);
    drawCrags(stage, left + inset, right - inset, top, course);
  }
}

/** One course of standing blocks, each lit along its top and down one side. Lower courses are dimmer. */
function drawCrags(brush: Brush, left: number, right: number, top: number, course: number): void {
  const blocks = Math.ceil((right - left) / 0.62);
  const joint = (block: number): number =>
    between(left, right, (block + (block % blocks ? random(block, course + 30) * 0.8 - 0.4 : 0)) / blocks);
  for (let block = 0; block < blocks; block++) {
    const [from, to] = [joint(block), joint(block + 1) - 0.035];
    if (to < brush.left || from > brush.right) continue;
    const chance = random(block, course + 36);
    const high = top - 0.05 - chance * (course ? 0.3 : 0.14);
    const low = high - COURSE_HEIGHT * between(0.7, 1.1, random(block, course + 42));
    const ridge = between(from, to, between(0.25, 0.6, chance));
    const dim = course * 0.22;
    brush.polygon(
      [
        from,
        high - 0.07,
        ridge,
        high,
        to,
        high - 0.04,
        between(from, to, 0.9),
        low + 0.2,
        ridge,
        low,
        between(from, to, 0.08),
        low + 0.12,
      ],
      blend(0x362b46, INK, dim),
    );
    brush.polygon(
      [from, high - 0.07, ridge, high, between(from, to, 0.08), low + 0.12],
      blend(0x473656, INK, dim),
    );
    brush.line(from, high - 0.07, ridge, high, 0.008, 0.024, blend(0x8a6068, INK, dim));
  }
}

function drawTurf(context: DrawContext, { from, to, drop, alarm }: GroundPiece): void {
  const gradient = { top: blend(EARTH.top, VERMILION, alarm), bottom: blend(EARTH.bottom, VERMILION, alarm) };
  context.stage.shade(
    patch(context, from, to, BACK, FRONT, -drop),
    seenY(-drop, BACK),
    seenY(-drop, FRONT),
    gradient,
  );
  context.stage.polygon(patch(context, from, to, BACK, BACK + 0.012, -drop), 0x4a3350);
  context.stage.polygon(patch(context, from, to, FRONT - 0.012, FRONT, -drop), 0xc9966c);
}

function drawStoneLantern(brush: Brush, x: number, y: number): void {
  const stone = 0x3d2f4a;
  brush.polygon([x - 0.17, y, x + 0.17, y, x + 0.1, y + 0.09, x - 0.1, y + 0.09], stone);
  brush.box(x - 0.05, y, x + 0.05, y + 0.45, stone);
  brush.polygon([x - 0.07, y + 0.4, x + 0.07, y + 0.4, x + 0.17, y + 0.5, x - 0.17, y + 0.5], stone);
  brush.box(x - 0.11, y + 0.5, x + 0.11, y + 0.7, stone);
  brush.box(x - 0.055, y + 0.54, x + 0.055, y + 0.66, 0xffe2a0);
  brush.polygon([x - 0.26, y + 0.69, x + 0.26, y + 0.69, x + 0.04, y + 0.84, x - 0.04, y + 0.84], stone);
  brush.ellipse(x, y + 0.87, 0.04, 0.05, stone);
}

function drawFirmGround(context: DrawContext, reach: number): void {
  const { stage } = context;
  const back = seenY(0, BACK);
  drawPine(stage, seenX(context, -reach * 0.74, BACK), back, 1.12, PINE);
  drawPine(stage, seenX(context, reach * 0.78, BACK), back, -1.02, PINE);
  drawStoneLantern(stage, seenX(context, reach * 0.62, BACK), back);
  drawCliff(context, reach);
  drawTurf(context, { from: -reach, to: reach, drop: 0, alarm: 0 });
  // The centre is marked, because knockback doubles on one's own half.
  stage.polygon(patch(context, -0.025, 0.025, BACK + 0.03, FRONT - 0.03), 0xe8c493, 0.7);
  for (let tuft = Math.ceil(-reach * 2 + 1); tuft < reach * 2 - 1; tuft++) {
    const x = (tuft + random(tuft, 32) * 0.7) / 2;
    const depth = between(BACK + 0.03, FRONT - 0.03, random(tuft, 33));
    const length = between(0.1, 0.3, random(tuft, 34));
    stage.ellipse(
      seenX(context, x, depth),
      seenY(0, depth),
      length,
      0.008,
      tuft % 2 ? 0x5e4054 : 0xcf9f74,
      0.7,
    );
    const tall = between(0.16, 0.62, random(tuft, 35) * Math.min(1, Math.abs(x) / 3));
    if (random(tuft, 36) < 0.7)
      drawGrass(
        context,
        seenX(context, x, BACK),
        back,
        tall,
        tuft,
        0x4a3350,
        tall > 0.35 ? 0xfbe9bc : undefined,
      );
  }
}

function drawPlank(context: DrawContext, piece: GroundPiece): void {
  const lip = seenY(-piece.drop, FRONT);
  const [from, to] = [seenX(context, piece.from, FRONT), seenX(context, piece.to, FRONT)];
  context.stage.polygon(
    [from, lip, to, lip, between(from, to, 0.8), lip - 0.5, between(from, to, 0.3), lip - 0.7],
    ROCK,
  );
  drawTurf(context, piece);
}

export const PLATEAU: Scenery = {
  drawBehind,
  drawFirmGround,
  drawPlank,
  drawInFront: (context) => drawFallingLeaves(context, 34, [GOLD, 0xd98a4a, 0x7a4258]),
};
