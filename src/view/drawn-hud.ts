// A video cannot see the page, so it gets a small HUD of its own. Canvas text has no markup, and every
// name is safe in it.

import { readsMoveTitle } from "../content/reads-moves.ts";
import { SIDES, type Side } from "../core/sides.ts";
import { Phase } from "../core/vocabulary.ts";
import type { Scene } from "../match/scene.ts";
import { cssColour } from "./figure/canvas-pen.ts";
import { GOLD, INK, PAPER, VERMILION } from "./inks.ts";
import type { Colour } from "./pen.ts";
import { readBanner } from "./readings/banner.ts";
import { readTrail } from "./readings/damage.ts";
import { healthThresholds, readClock, readHealth } from "./readings/meters.ts";

type Context = CanvasRenderingContext2D;

/** The HUD is laid out on a sheet this wide, with 0 in the middle. */
const SHEET_WIDTH = 1280;
const BAR = { inner: 60, length: 540, top: 54, height: 22 };
const HEALTH_INKS = { whole: PAPER, cut: 0xf2d04e, wounded: 0xf08c34, broken: VERMILION };

const displayFont = (size: number): string => `800 ${size}px "Kaisei Tokumin", Georgia, serif`;
const labelFont = (size: number): string => `600 ${size}px "Barlow Condensed", sans-serif`;
export const HUD_FONTS = [displayFont(20), labelFont(20)];

function fillBox(context: Context, colour: Colour, ...box: [number, number, number, number]): void {
  context.fillStyle = cssColour(colour);
  context.fillRect(...box);
}

function write(context: Context, text: string, x: number, y: number, colour: Colour, widest: number): void {
  context.lineWidth = 5;
  context.strokeStyle = cssColour(INK);
  context.strokeText(text, x, y, widest);
  context.fillStyle = cssColour(colour);
  context.fillText(text, x, y, widest);
}

function drawDisc(context: Context, x: number, y: number, radius: number, colour: Colour): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
  context.fillStyle = cssColour(colour);
  context.fill();
  context.lineWidth = 2;
  context.strokeStyle = cssColour(PAPER);
  context.stroke();
}

function drawSide(context: Context, scene: Scene, side: Side): void {
  const { match, setup } = scene;
  const { share, state } = readHealth(scene, side);
  const trail = readTrail(scene, side);
  const outward = side === 0 ? -1 : 1;
  const { inner, length, top, height } = BAR;
  fillBox(context, INK, outward * (inner - 3), top - 3, outward * (length + 6), height + 6);
  fillBox(context, 0x8c3a3a, outward * inner, top, outward * length * trail, height);
  fillBox(context, HEALTH_INKS[state], outward * inner, top, outward * length * share, height);
  for (const mark of healthThresholds(match))
    fillBox(context, INK, outward * (inner + length * mark) - 1, top, 2, height);
  for (let breath = 0; breath < match.rules.breaths; breath++) {
    drawDisc(
      context,
      outward * (inner + 10 + breath * 24),
      34,
      8,
      breath < match.fighters[side].breaths ? PAPER : INK,
    );
  }
  context.font = displayFont(24);
  context.textAlign = side === 0 ? "left" : "right";
  write(context, setup.players[side].name, outward * (inner + length), 42, PAPER, length * 0.55);
}

/** In Reads, the picks being acted out. */
function drawPicks(context: Context, { match }: Scene): void {
  if (match.flow.turnFrame === 0 || match.flow.phase !== Phase.fight) return;
  context.font = displayFont(44);
  for (const { side, pick } of match.fighters) {
    write(context, readsMoveTitle(pick), side === 0 ? -260 : 260, 170, PAPER, 300);
  }
}

function drawBanner(context: Context, scene: Scene): void {
  const banner = readBanner(scene);
  if (!banner) return;
  context.globalAlpha = banner.arrived * (1 - banner.gone);
  context.font = displayFont(76);
  write(
    context,
    banner.title.toUpperCase(),
    0,
    205,
    banner.kind === "victory" ? GOLD : PAPER,
    SHEET_WIDTH * 0.9,
  );
  context.font = labelFont(28);
  // The isolates keep a right-to-left name from turning the caption round.
  const caption = banner.name ? `\u2068${banner.name}\u2069 ${banner.caption}` : banner.caption;
  write(context, caption, 0, 245, PAPER, SHEET_WIDTH * 0.9);
}

export function drawHud(context: Context, scene: Scene): void {
  const scale = context.canvas.width / SHEET_WIDTH;
  const clock = readClock(scene);
  context.save();
  context.setTransform(scale, 0, 0, scale, context.canvas.width / 2, 0);
  context.lineJoin = "round";
  for (const side of SIDES) drawSide(context, scene, side);
  context.textAlign = "center";
  drawDisc(context, 0, 56, 38, INK);
  context.font = displayFont(38);
  write(context, clock.face, 0, 69, PAPER, 60);
  context.font = labelFont(20);
  write(context, clock.caption.toUpperCase(), 0, 119, PAPER, 200);
  drawPicks(context, scene);
  drawBanner(context, scene);
  context.restore();
}
