import type { Brush, DrawContext } from "../brush.ts";
import { blend, type Colour, INK, PAPER, VERMILION } from "../colours.ts";
import { between, random, wrap } from "../curves.ts";
import { leaf } from "../effects/particles.ts";
import { BACK, type GroundPiece, type Scenery } from "./ground.ts";
import { drawCedars, drawPagoda, drawRidge, type Ridge, ridgeHeight } from "./land.ts";
import { face, patch, seenX, seenY } from "./perspective.ts";
import { drawGradient, drawMist, type GradientStops, type MistBank, sunColour } from "./sky.ts";

const SKY: GradientStops = [
  [3.2, 0x9a5a62],
  [2.2, 0xdd9160],
  [1.2, 0xf2c47c],
  [0.2, 0xf2d098],
];
const MIST: readonly MistBank[] = [
  [1.2, 2.15, 1.4, 0xeeb078],
  [-1.5, 1.25, 1.5, 0xf8dfae],
  [5, 1.8, 2, 0xeeb078],
  [-6, 2.2, 2, 0xeeb078],
];
const HILLS: Ridge = {
  seed: 71,
  foot: 0.2,
  lowest: 0.55,
  highest: 1.35,
  spacing: 1.6,
  valley: 2.4,
  top: 0x94706c,
  bottom: 0xe6bd8c,
};
const GARDEN: Ridge = {
  seed: 83,
  foot: 0,
  lowest: 0.32,
  highest: 0.75,
  spacing: 1.1,
  valley: 2,
  top: 0x56604e,
  bottom: 0xa9a070,
};

const TIMBER = 0x2b1d24;
const LATTICE = 0x7a5038;
const SHOJI = { top: 0xd9a566, bottom: 0xf0d49c };
const LINTEL = 2.85;
const BAY = 1.5;
/** The doors stand open on the garden for this far on each side of the centre. */
const OPENING = 3;
const FLOOR_FRONT = 1.5;
const BOARD_WIDTH = 0.5;

function drawBamboo(brush: Brush, x: number, seed: number, time: number, colour: Colour): void {
  const lean = (random(seed, 60) - 0.5) * 0.14 + Math.sin(time * 0.015 + seed) * 0.008;
  const width = between(0.045, 0.08, random(seed, 61));
  const jointY = (joint: number): number => 0.1 + joint * 0.52 - random(seed, 62) * 0.1;
  const paintStalk = (stalk: Brush): void => {
    for (let joint = 0; joint < 6; joint++)
      stalk.line(0, jointY(joint), 0, jointY(joint) + 0.5, width, width * 0.9, colour);
  };
  brush.sprite(`bamboo ${seed} ${colour}`, x, 0, paintStalk, lean);
  for (let joint = 3; joint < 6; joint++) {
    const side = (joint + seed) % 2 ? 1 : -1;
    const paintLeaves = (leaves: Brush): void => {
      for (const angle of [-0.1, -0.55, -1])
        leaf(leaves, side * Math.cos(angle) * 0.2, Math.sin(angle) * 0.2, 0.17, side * angle, 0.05, colour);
    };
    const flutter = Math.sin(time * 0.03 + joint + seed) * 0.14;
    brush.sprite(`leaves ${side} ${colour}`, x + lean * jointY(joint), jointY(joint), paintLeaves, flutter);
  }
}

function drawGarden(context: DrawContext): void {
  const { layer, weatherTime, stage } = context;
  // Only what shows through the doors is drawn.
  const throughDoors = (nearness: number): Brush => {
    const brush = layer(nearness);
    const seen = (x: number): number =>
      between(brush.left, brush.right, (seenX(context, x, BACK) - stage.left) / (stage.right - stage.left));
    return {
      ...brush,
      left: Math.max(brush.left, seen(-OPENING)),
      right: Math.min(brush.right, seen(OPENING)),
    };
  };
  const sky = throughDoors(0.02);
  drawGradient(sky, SKY, 0);
  sky.ellipse(0, 1.5, 1.1, 1.1, sunColour(context, 0xfdeec4));
  drawMist(sky, MIST, weatherTime, 0.09);
  const far = throughDoors(0.15);
  far.sprite("dojo pagoda", -1.7, ridgeHeight(HILLS, -1.7), (brush) => drawPagoda(brush, 0.75, 0x94706c));
  drawCedars(far, HILLS, 0.22, 0xa47e72);
  drawRidge(far, HILLS);
  const near = throughDoors(0.55);
  for (const [seed, x] of [-3.5, -3.1, -2.75, -2.4, -2.15, 2.05, 2.4, 2.65, 3.05, 3.5].entries()) {
    if (x > near.left - 0.5 && x < near.right + 0.5)
      drawBamboo(near, x, seed, weatherTime, seed % 2 ? 0x4a5646 : 0x7d8058);
  }
  drawRidge(near, GARDEN);
}

function drawShoji(context: DrawContext, from: number): void {
  const { stage } = context;
  const [left, right] = [seenX(context, from, BACK), seenX(context, from + BAY, BACK)];
  if (right < stage.left || left > stage.right) return;
  stage.gradient(left, seenY(0.5, BACK), right, seenY(LINTEL, BACK), SHOJI);
  const seed = Math.round(from * 2);
  const shadowX = between(left, right, between(0.35, 0.65, random(seed, 63)));
  drawBamboo(stage, shadowX, seed + 40, context.weatherTime, 0xcfa468);
  for (let bar = 1; bar < 4; bar++)
    face(context, from + (bar * BAY) / 4 - 0.009, 0.5, from + (bar * BAY) / 4 + 0.009, LINTEL, BACK, LATTICE);
  for (let bar = 1; bar < 5; bar++)
    face(context, from, 0.5 + bar * 0.47 - 0.009, from + BAY, 0.5 + bar * 0.47 + 0.009, BACK, LATTICE);
  face(context, from, 0, from + BAY, 0.5, BACK, 0x6b4434);
  face(context, from, 0.47, from + BAY, 0.53, BACK, TIMBER);
  for (const x of [from, from + BAY]) face(context, x - 0.03, 0, x + 0.03, LINTEL, BACK, TIMBER);
}

function drawLantern({ stage, weatherTime }: DrawContext, x: number): void {
  const swung = x + Math.sin(weatherTime * 0.025 + x) * 0.015;
  const y = 2.3;
  stage.line(x, seenY(LINTEL, BACK), swung, y, 0.014, 0.014, TIMBER);
  stage.sprite("paper lantern", swung, y, paintLantern);
}

function paintLantern(brush: Brush): void {
  brush.ellipse(0, 0, 0.185, 0.235, TIMBER);
  brush.ellipse(0, 0, 0.17, 0.22, 0xf0b552);
  brush.ellipse(0, -0.01, 0.115, 0.18, 0xffeab0);
  for (let rib = -2; rib <= 2; rib++) {
    const half = 0.17 * Math.sqrt(1 - (rib * 0.33) ** 2);
    brush.box(-half, rib * 0.073 - 0.003, half, rib * 0.073 + 0.003, LATTICE, 0.55);
  }
  for (const end of [-1, 1]) brush.box(-0.085, end * 0.2, 0.085, end * 0.255, TIMBER);
}

/** The dark above the doors: a pierced frieze, and rafters that run toward the eye. */
function drawLoft(context: DrawContext, from: number, to: number): void {
  const { stage } = context;
  const lintel = seenY(LINTEL, BACK);
  stage.box(stage.left, lintel, stage.right, Math.max(stage.top, lintel), 0x221a24);
  stage.gradient(stage.left, lintel + 0.14, stage.right, lintel + 0.55, { top: 0x3a2730, bottom: 0x6b4434 });
  for (let slat = Math.floor(from * 5); slat < to * 5; slat++)
    face(context, slat / 5 - 0.035, LINTEL, slat / 5 + 0.035, LINTEL + 0.66, BACK, TIMBER);
  stage.box(stage.left, lintel, stage.right, lintel + 0.15, TIMBER);
  for (let rafter = Math.floor(from / BAY); rafter <= to / BAY; rafter++) {
    stage.polygon(patch(context, rafter * BAY - 0.08, rafter * BAY + 0.08, BACK, 12, LINTEL + 0.7), 0x33242c);
  }
}

function drawBehind(context: DrawContext): void {
  const { stage, eyeX } = context;
  const [from, to] = [eyeX + (stage.left - eyeX) / BACK, eyeX + (stage.right - eyeX) / BACK];
  drawGarden(context);
  for (let bay = Math.floor(from / BAY); bay * BAY < to; bay++) {
    if (Math.abs((bay + 0.5) * BAY) > OPENING) drawShoji(context, bay * BAY);
  }
  drawLoft(context, from, to);
  for (let post = Math.floor(from / OPENING); post * OPENING < to + 1; post++) {
    if (post !== 0) face(context, post * OPENING - 0.1, 0, post * OPENING + 0.1, LINTEL, BACK, TIMBER);
    if (post !== 0)
      drawLantern(context, seenX(context, post * OPENING + Math.sign(post) * 0.75, BACK + 0.06));
  }
  // Where walls close the room, the floor hides all that lies between its back and its front.
  const hidden = context.scene.match.stage.walls ? seenY(0, FLOOR_FRONT) : seenY(0, BACK);
  stage.box(stage.left, Math.min(stage.bottom, hidden), stage.right, hidden, INK);
}

function drawBoards(context: DrawContext, { from, to, drop, alarm }: GroundPiece): void {
  const { stage } = context;
  const [back, front] = [seenY(-drop, BACK), seenY(-drop, FLOOR_FRONT)];
  for (let board = Math.floor(from / BOARD_WIDTH); board * BOARD_WIDTH < to; board++) {
    const [left, right] = [Math.max(from, board * BOARD_WIDTH), Math.min(to, (board + 1) * BOARD_WIDTH)];
    const lit = Math.abs(left + right) / 2 < OPENING ? 0xd9a468 : 0xa06c48;
    const colour = blend(blend(lit, 0x7a4a38, random(board, 64) * 0.25), VERMILION, alarm);
    stage.shade(patch(context, left, right, BACK, FLOOR_FRONT, -drop), back, front, {
      top: colour,
      bottom: blend(colour, TIMBER, 0.8),
    });
  }
  // Apart from the boards, since each change of opacity starts a new batch.
  for (let board = Math.floor(from / BOARD_WIDTH); board * BOARD_WIDTH < to; board++) {
    const left = Math.max(from, board * BOARD_WIDTH);
    stage.polygon(patch(context, left, left + 0.014, BACK, FLOOR_FRONT, -drop), TIMBER, 0.5);
  }
  stage.polygon(patch(context, from, to, BACK, BACK + 0.025, -drop), TIMBER);
  face(context, from, -drop - 0.16, to, -drop, FLOOR_FRONT, TIMBER);
}

function drawFirmGround(context: DrawContext, reach: number): void {
  drawBoards(context, { from: -reach, to: reach, drop: 0, alarm: 0 });
  context.stage.polygon(patch(context, -0.03, 0.03, BACK + 0.05, 1.2), PAPER, 0.75);
}

/** Dust that hangs in the light. */
function drawInFront({ layer, weatherTime }: DrawContext): void {
  const brush = layer(1.1);
  for (let mote = 0; mote < 26; mote++) {
    const drifted = weatherTime * 0.0012 + Math.sin(weatherTime * 0.01 + mote) * 0.1;
    const x = wrap(random(mote, 65) * 12 + drifted, -6, 6);
    const y = wrap(random(mote, 66) * 3 + weatherTime * 0.0009, 0, 3);
    const radius = between(0.008, 0.018, random(mote, 67)) * Math.sin((y / 3) * Math.PI);
    brush.ellipse(x, y, radius, radius, 0xfff2cc, 0.8);
  }
}

export const DOJO: Scenery = { drawBehind, drawFirmGround, drawPlank: drawBoards, drawInFront };
