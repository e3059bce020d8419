import type { Brush, DrawContext, Paint } from "../brush.ts";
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
const VOLCANO = { top: 0x54406e, bottom: 0xdc9c86 };
const EARTH = { top: 0xb07e62, bottom: 0x76505a };
const ROCK = 0x272134;
const COURSE_HEIGHT = 0.7;
const CRAGS_A_SPRITE = 5;

function drawBehind(context: DrawContext): void {
  const { layer, weatherTime } = context;
  const sky = layer(0.02);
  drawGradient(sky, SKY, 0.3);
  sky.ellipse(0.15, 1.55, 1.32, 1.32, sunColour(context, 0xfbe9bc));
  drawMist(sky, HIGH_MIST, weatherTime);
  drawGeese(sky, 2.5, weatherTime, 0x4a3350);
  const far = layer(0.08);
  far.sprite("volcano", -2.45, 0, (brush) => drawVolcano(brush, 0.5, 2.1, VOLCANO, 0xf6dcc4));
  drawGradient({ ...far, top: 0 }, GORGE);
  far.box(far.left, 0.28, far.right, 0.34, FAR.bottom);
  drawRidge(far, FAR);
  drawMist(far, LOW_MIST, weatherTime, 0.09);
  const middle = layer(0.22);
  middle.sprite("plateau pagoda", 2.45, ridgeHeight(MIDDLE, 2.45), (brush) =>
    drawPagoda(brush, 1.05, 0x5e4068),
  );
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
  const centre = (left + right) / 2;
  for (let course = 0; course < 4 && lip - course * COURSE_HEIGHT > stage.bottom; course++) {
    const half = reach * FRONT - Math.min(reach * 0.175, 0.16) * (course + 1.6) * COURSE_HEIGHT;
    drawCrags(stage, centre, lip - course * COURSE_HEIGHT, half, course);
  }
}

/** One row of rock blocks, which reaches `half` to each side of `x`. */
function drawCrags(stage: Brush, x: number, top: number, half: number, course: number): void {
  const blocks = Math.ceil((2 * half) / 0.62);
  const joint = (block: number): number =>
    between(-half, half, (block + (block % blocks ? random(block, course + 30) * 0.8 - 0.4 : 0)) / blocks);
  for (let first = 0; first < blocks; first += CRAGS_A_SPRITE) {
    const end = Math.min(blocks, first + CRAGS_A_SPRITE);
    if (x + joint(end) < stage.left || x + joint(first) > stage.right) continue;
    stage.sprite(`crags ${half} ${course} ${first}`, x, top, (brush) => {
      for (let block = first; block < end; block++)
        drawCrag(brush, joint(block), joint(block + 1) - 0.035, block, course);
    });
  }
}

/** Lit along its top and down one side. Lower rows are dimmer. */
function drawCrag(brush: Brush, from: number, to: number, block: number, course: number): void {
  const chance = random(block, course + 36);
  const high = -0.05 - chance * (course ? 0.3 : 0.14);
  const low = high - COURSE_HEIGHT * between(0.7, 1.1, random(block, course + 42));
  const ridge = between(from, to, between(0.25, 0.6, chance));
  const dimmed = (colour: number): number => blend(colour, INK, course * 0.22);
  const litSide = [between(from, to, 0.08), low + 0.12, from, high - 0.07, ridge, high];
  brush.polygon(
    [...litSide, to, high - 0.04, between(from, to, 0.9), low + 0.2, ridge, low],
    dimmed(0x362b46),
  );
  brush.polygon(litSide, dimmed(0x473656));
  brush.line(from, high - 0.07, ridge, high, 0.008, 0.024, dimmed(0x8a6068));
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

function drawStoneLantern(brush: Brush): void {
  const stone = 0x3d2f4a;
  brush.polygon([-0.17, 0, 0.17, 0, 0.1, 0.09, -0.1, 0.09], stone);
  brush.box(-0.05, 0, 0.05, 0.45, stone);
  brush.polygon([-0.07, 0.4, 0.07, 0.4, 0.17, 0.5, -0.17, 0.5], stone);
  brush.box(-0.11, 0.5, 0.11, 0.7, stone);
  brush.box(-0.055, 0.54, 0.055, 0.66, 0xffe2a0);
  brush.polygon([-0.26, 0.69, 0.26, 0.69, 0.04, 0.84, -0.04, 0.84], stone);
  brush.ellipse(0, 0.87, 0.04, 0.05, stone);
}

/** Grass along the back of the ground, and flat stones across it. */
function drawTufts(context: DrawContext, reach: number): void {
  const { stage, weatherTime } = context;
  for (let tuft = Math.ceil(-reach * 2 + 1); tuft < reach * 2 - 1; tuft++) {
    const x = (tuft + random(tuft, 32) * 0.7) / 2;
    const root = seenX(context, x, BACK);
    if (root < stage.left - 1 || root > stage.right + 1) continue;
    const depth = between(BACK + 0.03, FRONT - 0.03, random(tuft, 33));
    stage.sprite(`stone ${tuft}`, seenX(context, x, depth), seenY(0, depth), (brush) =>
      brush.ellipse(0, 0, between(0.1, 0.3, random(tuft, 34)), 0.008, tuft % 2 ? 0x5e4054 : 0xcf9f74, 0.7),
    );
    if (random(tuft, 36) >= 0.7) continue;
    const tall = between(0.16, 0.62, random(tuft, 35) * Math.min(1, Math.abs(x) / 3));
    const paint = (brush: Brush): void =>
      drawGrass(brush, tall, tuft, 0x4a3350, tall > 0.35 ? 0xfbe9bc : undefined);
    stage.sprite(
      `grass ${tuft}`,
      root,
      seenY(0, BACK),
      paint,
      0.1 * Math.sin(weatherTime * 0.035 + tuft * 0.7),
    );
  }
}

function drawFirmGround(context: DrawContext, reach: number): void {
  const { stage } = context;
  const standing = (key: string, share: number, paint: Paint): void =>
    stage.sprite(key, seenX(context, reach * share, BACK), seenY(0, BACK), paint);
  standing("left pine", -0.74, (brush) => drawPine(brush, 0, 1.12, PINE));
  standing("right pine", 0.78, (brush) => drawPine(brush, 0, -1.02, PINE));
  standing("stone lantern", 0.62, drawStoneLantern);
  drawCliff(context, reach);
  drawTurf(context, { from: -reach, to: reach, drop: 0, alarm: 0 });
  // The centre is marked, because knockback doubles on one's own half.
  stage.polygon(patch(context, -0.025, 0.025, BACK + 0.03, FRONT - 0.03), 0xe8c493, 0.7);
  drawTufts(context, reach);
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
