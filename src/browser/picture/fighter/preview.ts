// Previews run the real simulation against an idle opponent, so they show exactly what a match will.

import { matchFrom } from "../../../content/compile/match.ts";
import { builtInRulebook } from "../../../content/rulebook.ts";
import type { Look } from "../../../content/schemas/look.ts";
import { DEFAULT_PICK, type MatchSetup, type Player, resolveSetup } from "../../../content/setup.ts";
import {
  Action,
  type Buttons,
  backButton,
  buttonsFor,
  DISTANCE_SCALE,
  forwardButton,
  inActiveFrames,
  inStartup,
  isFree,
  type Journal,
  type Move,
  type MoveId,
  Phase,
  pairOf,
  projectileOf,
  recoveryFrame,
  type Side,
  stageScene,
  stepAndRecord,
  xOf,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import type { Pen } from "../brush.ts";
import { type Colour, cssColour } from "../colours.ts";
import { drawFighter, type FighterOptions } from "./draw-fighter.ts";
import { drawFlyingMissile } from "./missiles.ts";

export interface PreviewScene extends Scene {
  play(buttons0: Buttons, buttons1: Buttons): void;
}

let baseSetup: MatchSetup | undefined;

/** Farther than anything can be thrown. */
const OUT_OF_REACH = -60 * DISTANCE_SCALE;

/** An untimed fight that has already begun, with the player in the middle and the opponent far off. */
export function previewScene(player: Player, side: Side, mirrorMatch = false): PreviewScene {
  const { look } = player.fighter;
  const unlike: Look = { ...look, outfit: look.outfit === "robe" ? "wraps" : "robe" };
  const opponent = mirrorMatch ? player : { ...player, fighter: { ...player.fighter, look: unlike } };
  const players = pairOf((each) => (each === side ? player : opponent));
  const nobody = { name: "Player", pick: DEFAULT_PICK };
  baseSetup ??= resolveSetup(builtInRulebook(), {}, [nobody, nobody], 0);
  const setup = { ...baseSetup, rules: { ...baseSetup.rules, roundSeconds: 0 }, players };
  const match = matchFrom(setup);
  const journal: Journal = [];
  const fighters = pairOf((each) => ({ advance: each === side ? 0 : OUT_OF_REACH }));
  stageScene(match, { phase: Phase.fight, fighters });
  return {
    setup,
    match,
    journal,
    confirmedFrame: Number.POSITIVE_INFINITY,
    play(buttons0, buttons1) {
      stepAndRecord(match, journal, buttons0, buttons1);
    },
  };
}

const REST_FRAMES = 50;

export interface MoveDemo {
  readonly scene: Scene;
  /** The move under way, or else the next. */
  readonly move: Move;
  advance(): void;
}

/** Stands, then shows each move in turn, or `only` one of them, for ever. */
export function moveDemoOf(player: Player, side: Side, mirrorMatch: boolean, only?: MoveId): MoveDemo {
  const scene = previewScene(player, side, mirrorMatch);
  const fighter = scene.match.fighters[side];
  const attacks = only === undefined ? fighter.config.attacks : [fighter.config.moves[only]];
  let shown = 0;
  let rested = only === undefined ? 0 : REST_FRAMES;

  function nextButtons(): Buttons {
    if (!isFree(fighter) || projectileOf(fighter)) return 0;
    if (fighter.advance > 0) return backButton(side);
    if (fighter.advance < -DISTANCE_SCALE / 4) return forwardButton(side);
    if (++rested < REST_FRAMES) return 0;
    rested = 0;
    const move = attacks[shown++ % attacks.length];
    const { stamina, supers } = scene.match.rules;
    const ready = {
      stamina: stamina.max,
      cooldown: 0,
      momentum: supers?.momentum,
      stance: move.inStance ?? 0,
    };
    stageScene(scene.match, { fighters: pairOf((each) => (each === side ? ready : {})) });
    return buttonsFor(move, side);
  }

  function advance(): void {
    const buttons = nextButtons();
    scene.play(side === 0 ? buttons : 0, side === 1 ? buttons : 0);
    // The opponent never attacks, so a counter stance is triggered by hand.
    if (fighter.action === Action.stance && recoveryFrame(fighter) === -1) {
      stageScene(scene.match, {
        fighters: pairOf((each) => (each === side ? { attack: fighter.move } : {})),
      });
    }
  }
  return {
    scene,
    advance,
    get move() {
      return attacks[(rested > REST_FRAMES / 2 || shown === 0 ? shown : shown - 1) % attacks.length];
    },
  };
}

const POSE_FRAMES = 12;

/** Stopped at the first active frame of whatever these buttons begin. */
export function poseOf(player: Player, side: Side, mirrorMatch: boolean, buttons: Buttons): Scene {
  const scene = previewScene(player, side, mirrorMatch);
  const fighter = scene.match.fighters[side];
  const isDone = (frame: number): boolean =>
    inActiveFrames(fighter) || (frame >= POSE_FRAMES && !inStartup(fighter));
  for (let frame = 0; buttons !== 0 && !isDone(frame); frame++)
    scene.play(side === 0 ? buttons : 0, side === 1 ? buttons : 0);
  return scene;
}

/** Draws on a 2D canvas, whose transform must already turn stage units into pixels. */
function canvasPen(context: CanvasRenderingContext2D): Pen {
  const fill = (colour: Colour, opacity = 1): void => {
    context.fillStyle = cssColour(colour);
    context.globalAlpha = opacity;
    context.fill();
  };
  return {
    polygon(points, colour, opacity) {
      context.beginPath();
      for (let index = 0; index < points.length; index += 2) context.lineTo(points[index], points[index + 1]);
      fill(colour, opacity);
    },
    ellipse(x, y, radiusX, radiusY, colour, opacity) {
      context.beginPath();
      context.ellipse(x, y, radiusX, radiusY, 0, 0, 2 * Math.PI);
      fill(colour, opacity);
    },
  };
}

/** The stage units that must be in view, about the fighter. */
export interface Framing {
  readonly behind: number;
  readonly ahead: number;
  readonly bottom: number;
  readonly top: number;
}

export const ALL_MOVES: Framing = { behind: 1.15, ahead: 2.15, bottom: -0.2, top: 2.35 };
export const BUST: Framing = { behind: 0.56, ahead: 0.7, bottom: 0.65, top: 2.25 };
export const STANDING: Framing = { behind: 0.85, ahead: 0.85, bottom: -0.16, top: 2.15 };

/** Fills the canvas with one fighter, wherever they are on the stage. */
export function paintPortrait(
  context: CanvasRenderingContext2D,
  scene: Scene,
  side: Side,
  framing: Framing,
  options: FighterOptions,
): void {
  const { width, height } = context.canvas;
  const { behind, ahead, bottom, top } = framing;
  const scale = Math.min(width / (behind + ahead), height / (top - bottom));
  const facing = side === 0 ? 1 : -1;
  const middle = xOf(scene.match.fighters[side]) / DISTANCE_SCALE + (facing * (ahead - behind)) / 2;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.setTransform(scale, 0, 0, -scale, width / 2 - middle * scale, height + bottom * scale);
  const pen = canvasPen(context);
  drawFighter(pen, scene, side, options);
  drawFlyingMissile(pen, scene, side);
}
