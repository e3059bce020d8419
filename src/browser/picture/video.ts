// A video cannot see the page, so it gets a small HUD of its own. Canvas text has no markup, and every
// name is safe in it.

import { readsMoveTitle } from "../../content/reads-moves.ts";
import { Phase, SIDES, type Side } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { comfort } from "../storage/player-data/settings.ts";
import { type Colour, cssColour, GOLD, INK, PAPER, VERMILION } from "./colours.ts";
import { readBanner } from "./hud/banner.ts";
import { readTrail } from "./hud/damage.ts";
import { healthThresholds, readClock, readHealth } from "./hud/meters.ts";
import { paintScene } from "./picture.ts";
import {
  borrowSurface,
  NO_PICTURE,
  returnSurface,
  type Surface,
  stopUsingEmulatedWebGl,
} from "./surface/surface.ts";

type Context = CanvasRenderingContext2D;

/** The HUD is laid out on a sheet this wide, with 0 in the middle. */
const SHEET_WIDTH = 1280;
const BAR = { inner: 60, length: 540, top: 54, height: 22 };
const HEALTH_COLOURS = { whole: PAPER, cut: 0xf2d04e, wounded: 0xf08c34, broken: VERMILION };

const displayFont = (size: number): string => `800 ${size}px "Kaisei Tokumin", Georgia, serif`;
const labelFont = (size: number): string => `600 ${size}px "Barlow Condensed", sans-serif`;
const HUD_FONTS = [displayFont(20), labelFont(20)];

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
  fillBox(context, HEALTH_COLOURS[state], outward * inner, top, outward * length * share, height);
  for (const mark of healthThresholds(match))
    fillBox(context, INK, outward * (inner + length * mark) - 1, top, 2, height);
  for (let breath = 0; breath < match.rules.breaths; breath++) {
    const colour = breath < match.fighters[side].breaths ? PAPER : INK;
    drawDisc(context, outward * (inner + 10 + breath * 24), 34, 8, colour);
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
  const colour = banner.kind === "victory" ? GOLD : PAPER;
  write(context, banner.title.toUpperCase(), 0, 205, colour, SHEET_WIDTH * 0.9);
  context.font = labelFont(28);
  // The isolates keep a right-to-left name from turning the caption round.
  const caption = banner.name ? `\u2068${banner.name}\u2069 ${banner.caption}` : banner.caption;
  write(context, caption, 0, 245, PAPER, SHEET_WIDTH * 0.9);
}

function drawHud(context: Context, scene: Scene): void {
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

export interface VideoPainter {
  /** A 2D canvas, which keeps its picture until the next is painted. */
  readonly canvas: HTMLCanvasElement;
  paint(scene: Scene, options?: { readonly boxes?: boolean }): void;
  close(): void;
}

function quickestSurface(): Surface | undefined {
  const surface = borrowSurface();
  if (!surface?.isEmulated) return surface;
  stopUsingEmulatedWebGl();
  returnSurface(surface);
  return borrowSurface();
}

/** Paints scenes on demand, with a HUD of its own. Rejects if the browser will not draw. */
export async function openVideoPainter(width: number, height: number): Promise<VideoPainter> {
  await Promise.allSettled(HUD_FONTS.map((font) => document.fonts.load(font)));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d", { alpha: false });
  const surface = quickestSurface();
  if (!context || !surface) throw new Error(NO_PICTURE);
  return {
    canvas,
    paint(scene, { boxes } = {}) {
      if (surface.isLost()) throw new Error(NO_PICTURE);
      surface.draw(width, height, (target) => paintScene(target, scene, { comfort: comfort(), boxes }));
      context.drawImage(surface.canvas, 0, 0, width, height);
      drawHud(context, scene);
    },
    close: () => returnSurface(surface),
  };
}
