// What the rules say of the ground, drawn alike in every scene: its edges, walls and falling planks.

import { DISTANCE_SCALE, edgeOf, FRAMES_PER_SECOND, framesUntilPlankFall } from "../../../engine/index.ts";
import type { DrawContext } from "../brush.ts";
import { INK, PAPER, VERMILION } from "../colours.ts";
import { between, TURN } from "../curves.ts";
import { spray } from "../effects/particles.ts";
import { framesSinceRoundEnd, latestEvent } from "../timing.ts";
import { face, flank, patch, seenX, seenY } from "./perspective.ts";

/** A stretch of ground, between two places on the stage. */
export interface GroundPiece {
  readonly from: number;
  readonly to: number;
  /** How far it has shaken or fallen below the floor. */
  readonly drop: number;
  /** From 0 to 1, how much vermilion it shows. */
  readonly alarm: number;
}

/** A scene's art. Any of them can be given any edge, walls or falling planks, so it assumes none. */
export interface Scenery {
  /** Everything beyond the ground. It must cover the whole picture. */
  drawBehind(context: DrawContext): void;
  /** The ground that never falls, from `-reach` to `reach`, with what stands on it and holds it up. */
  drawFirmGround(context: DrawContext, reach: number): void;
  /** A piece that can fall. */
  drawPlank(context: DrawContext, piece: GroundPiece): void;
  drawInFront(context: DrawContext): void;
}

/** How far the ground runs behind and in front of the fighters. */
export const BACK = 0.86;
export const FRONT = 1.16;

/**
 * The rules stop a fighter's centre at the edge, which leaves their back foot beyond it. So the ground is
 * drawn this much longer, and that part is vermilion: a centre that gets there is out.
 */
export const EDGE_STRIP = 0.6;

const FALL_FRAMES = 70;
const SPLINTER_FRAMES = 34;
const WARNING_PULSES_A_SECOND = 2;
const ENDS = [-1, 1];

function drawEdgeStrip(context: DrawContext, edge: number, end: number, opacity: number): void {
  context.stage.polygon(patch(context, edge, edge + end * EDGE_STRIP, BACK, FRONT), VERMILION, opacity);
  context.stage.polygon(patch(context, edge - end * 0.06, edge, BACK, FRONT), PAPER);
}

/** It makes the edge plain from any distance. */
function drawPennant(context: DrawContext, x: number, end: number): void {
  const { stage, weatherTime } = context;

  const poleX = seenX(context, x - end * 0.1, BACK);
  const foot = seenY(0, BACK);
  stage.line(poleX, foot, poleX, foot + 1.75, 0.04, 0.025, INK);
  stage.line(poleX - end * 0.03, foot + 1.66, poleX + end * 0.3, foot + 1.66, 0.022, 0.018, INK);
  const sway = (strip: number): number => poleX + Math.sin(weatherTime * 0.06 - strip * 0.8) * strip * 0.006;
  const cloth: number[] = [];
  for (let strip = 0; strip <= 8; strip++) cloth.push(sway(strip) + end * 0.035, foot + 1.64 - strip * 0.125);
  for (let strip = 8; strip >= 0; strip--) cloth.push(sway(strip) + end * 0.285, foot + 1.64 - strip * 0.125);
  stage.polygon(cloth, VERMILION);
  stage.ellipse(sway(2) + end * 0.16, foot + 1.4, 0.07, 0.07, PAPER);
}

function drawWall(context: DrawContext, x: number, end: number): void {
  const { stage } = context;
  const top = stage.top + 2;
  const front = 1.5;
  const beyond = end < 0 ? stage.left : stage.right;
  const corner = seenX(context, x, front);
  stage.shade(flank(context, x, 0, top, BACK, front), 3.4, 0, { top: 0x4a2f35, bottom: 0x94603f });
  stage.polygon(flank(context, x, 0, 0.8, BACK, front), 0x4d2f2c);
  for (const rail of [0, 0.78, 2.6])
    stage.polygon(flank(context, x, rail, rail + 0.09, BACK, front), 0x2b1d24);
  for (const depth of [BACK, 1, 1.17])
    stage.polygon(flank(context, x, 0, top, depth, depth + 0.018), 0x2b1d24);
  if ((beyond - corner) * end > 0) stage.box(corner, stage.bottom, beyond, stage.top, INK);
  face(context, x - end * 0.03, -4, x + end * 0.2, top, front, 0x2b1d24);
}

function drawWarningSign({ stage }: DrawContext, x: number, y: number): void {
  stage.polygon([x - 0.25, y - 0.03, x + 0.25, y - 0.03, x, y + 0.42], INK);
  stage.polygon([x - 0.2, y, x + 0.2, y, x, y + 0.36], VERMILION);
  stage.line(x, y + 0.25, x, y + 0.115, 0.05, 0.028, PAPER);
  stage.ellipse(x, y + 0.06, 0.026, 0.026, PAPER);
}

function drawPlanks(context: DrawContext, scenery: Scenery, firm: number, end: number): void {
  const { scene, time } = context;
  const { match } = scene;
  const width = match.stage.plankWidth / DISTANCE_SCALE;
  const standing = Math.round((edgeOf(match) / DISTANCE_SCALE + EDGE_STRIP - firm) / width);
  const draw = (plank: number, drop: number, alarm: number): void => {
    const [inner, outer] = [end * (firm + plank * width), end * (firm + (plank + 1) * width)];
    scenery.drawPlank(context, { from: Math.min(inner, outer), to: Math.max(inner, outer), drop, alarm });
  };

  const fall = latestEvent(scene, FALL_FRAMES + framesSinceRoundEnd(match), "plankFall");
  const fallen = fall ? time - fall.frame : FALL_FRAMES;
  if (fallen < FALL_FRAMES) draw(standing, 0.02 * fallen + 0.0028 * fallen * fallen, 0.7);

  if (fallen < SPLINTER_FRAMES) {
    const x = end * (firm + standing * width);
    const life = fallen / SPLINTER_FRAMES;
    spray({ brush: context.stage, x, y: 0, heading: end, life, seed: standing }, 12, 1.3, 0.05, INK);
  }

  const framesLeft = framesUntilPlankFall(match);
  const isWarning = framesLeft >= 0;
  const urgency = 1 - framesLeft / match.stage.plankWarningFrames;
  const pulse = Math.cos((framesLeft / FRAMES_PER_SECOND) * WARNING_PULSES_A_SECOND * TURN);
  if (isWarning)
    draw(standing - 1, between(0.012, 0.04, urgency) * (1 + Math.sin(time * 1.3)), 0.7 + 0.2 * pulse);
  for (let plank = standing - (isWarning ? 2 : 1); plank >= 0; plank--) draw(plank, 0, 0);
  if (!isWarning) return;
  const nextEdge = firm + (standing - 1) * width - EDGE_STRIP;
  drawEdgeStrip(context, end * nextEdge, end, 0.7 + 0.2 * pulse);
  drawWarningSign(context, end * (nextEdge + width / 2), 2.2 + 0.03 * pulse);
}

export function drawGround(context: DrawContext, scenery: Scenery): void {
  const { match } = context.scene;
  const { edge, walls, plankWidth, plankFalls } = match.stage;
  if (walls) {
    // A wall stops a fighter's centre at the edge, so it stands half a body farther out.
    const wall = (edge + match.rules.space.halfBody) / DISTANCE_SCALE + 0.25;
    scenery.drawFirmGround(context, wall);
    for (const end of ENDS) drawWall(context, end * wall, end);
    return;
  }
  const planks = plankFalls[0]?.length ?? 0;
  const firm = (edge - planks * plankWidth) / DISTANCE_SCALE + EDGE_STRIP;
  scenery.drawFirmGround(context, firm);
  if (planks > 0) for (const end of ENDS) drawPlanks(context, scenery, firm, end);
  for (const end of ENDS) {
    const x = (end * edgeOf(match)) / DISTANCE_SCALE;
    drawEdgeStrip(context, x, end, 0.85);
    drawPennant(context, x + end * EDGE_STRIP, end);
  }
}
