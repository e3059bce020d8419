import { FLASH_FRAMES } from "../../../analysis/highlights.ts";
import { DISTANCE_SCALE, Loss, Phase, xOf } from "../../../engine/index.ts";
import type { DrawContext } from "../brush.ts";
import { GOLD, INK, PAPER, VERMILION, WHITE_HOT } from "../colours.ts";
import { between, easeInOut, easeOut, progress, random, TURN } from "../curves.ts";
import { endedByBlow, framesSinceRoundEnd, isRoundOver, roundEndLength, slowMotionOf } from "../timing.ts";
import { leaf } from "./particles.ts";

const WIPE_FRAMES = 14;
const PETAL_FRAMES = 80;

function isFinishingBlow({ scene: { match } }: DrawContext): boolean {
  return (
    isRoundOver(match) &&
    endedByBlow(match) &&
    (match.flow.roundEnd === Loss.decisive || match.flow.decided === 1)
  );
}

function drawRays({ stage, scene }: DrawContext, x: number, colour: number, opacity: number): void {
  const far = stage.right - stage.left + stage.top - stage.bottom;
  const drift = framesSinceRoundEnd(scene.match) * 0.012;
  for (let ray = 0; ray < 44; ray++) {
    const angle = ((ray + random(ray, 1)) / 44) * TURN;
    const near = between(1.7, 3, random(ray, 2)) + drift;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const width = far * between(0.004, 0.05, random(ray, 3) ** 2);
    stage.line(x + cos * near, 1.2 + sin * near, x + cos * far, 1.2 + sin * far, 0, width, colour, opacity);
  }
}

/** From 0 to 1. At 1 nothing of the scenery shows. */
export function blackoutOf(context: DrawContext): number {
  if (!isFinishingBlow(context)) return 0;
  const { match } = context.scene;
  const { holdFrames, slowFrames } = slowMotionOf(match);
  const since = framesSinceRoundEnd(match);
  const arriving = context.comfort.flashes ? 1 : 0.45 * progress(since, 0, 20);
  const leaving = progress(since, holdFrames + slowFrames * 0.4, holdFrames + slowFrames * 0.7);
  return arriving * (1 - easeInOut(leaving));
}

/** For a Decisive Blow or a match's last, the scenery is blacked out and the fighters are shown against a disc. */
export function drawBlowBackdrop(context: DrawContext): void {
  const strength = blackoutOf(context);
  if (strength === 0) return;
  const { stage, scene, comfort } = context;
  const { match } = scene;
  const since = framesSinceRoundEnd(match);
  const x = (xOf(match.fighters[0]) + xOf(match.fighters[1])) / (2 * DISTANCE_SCALE);
  const radius = between(1.2, 1.42, easeOut(progress(since, 0, 30)));
  const isDecisive = match.flow.roundEnd === Loss.decisive;
  stage.box(stage.left, stage.bottom, stage.right, stage.top, INK, strength);
  stage.ellipse(x, 1.2, radius, radius, isDecisive ? VERMILION : GOLD, strength);
  if (comfort.flashes) drawRays(context, x, PAPER, strength * 0.85);
}

/** One flash a round at most, so never more than three a second. */
export function drawFlash(context: DrawContext): void {
  const { stage, scene, comfort } = context;
  if (!comfort.flashes || !isFinishingBlow(context)) return;
  const strength = 0.75 * (1 - progress(framesSinceRoundEnd(scene.match), 0, FLASH_FRAMES)) ** 2;
  stage.box(stage.left, stage.bottom, stage.right, stage.top, WHITE_HOT, strength);
}

/** Petals fly from whoever lost a breath. */
export function drawLostBreath({ scene: { match }, stage, time }: DrawContext): void {
  if (!isRoundOver(match)) return;
  const life = (time - match.flow.frame + framesSinceRoundEnd(match)) / PETAL_FRAMES;
  if (life >= 1) return;
  for (const fighter of match.fighters) {
    if (fighter.loss === Loss.none) continue;
    const away = fighter.side === 0 ? -1 : 1;
    for (let petal = 0; petal < 36; petal++) {
      const angle = random(petal, 5) * TURN;
      const flown = between(0.3, 1.7, random(petal, 6)) * between(0.25, 1, easeOut(life));
      const x = xOf(fighter) / DISTANCE_SCALE + (Math.cos(angle) + away * 0.6) * flown;
      const y = 1.35 + Math.sin(angle) * flown * 0.6 + life * life * between(0.6, 2, random(petal, 7));
      const size = between(0.035, 0.08, random(petal, 8)) * (1 - life ** 3) * progress(life, 0, 0.06);
      leaf(stage, x, y, size, angle + life * 7, petal + life * 11, petal % 4 ? WHITE_HOT : GOLD);
    }
  }
}

/** From -1, through 0 where the wipe covers the picture, to 1. It hides the fighters' jump back to their starting places. */
function wipePosition({ scene: { match } }: DrawContext): number {
  const { phase, phaseFrame, round, decided } = match.flow;
  if (phase === Phase.countdown && round > 1) return progress(phaseFrame, 0, WIPE_FRAMES);
  if (phase !== Phase.result || decided) return 1;
  return -progress(roundEndLength(match) - 1 - framesSinceRoundEnd(match), 0, WIPE_FRAMES);
}

export function drawWipe(context: DrawContext): void {
  const position = wipePosition(context);
  if (Math.abs(position) === 1) return;
  const { left, right, bottom, top } = context.stage;
  const strokes = 9;
  const width = right - left;
  const height = (top - bottom) / strokes;
  for (let stroke = 0; stroke < strokes; stroke++) {
    const shift = Math.sign(position) * position ** 2 * width * between(1.2, 2, random(stroke, 9));
    const [from, to, tip] = [left + shift, right + shift, width * 0.16];
    const low = bottom + (stroke - 0.02) * height;
    const high = low + height * 1.04;
    const middle = between(low, high, between(0.2, 0.8, random(stroke, 10)));
    context.stage.polygon(
      [from, low, to, low, to + tip, middle, to, high, from, high, from - tip, middle],
      INK,
    );
  }
}
