// Streaks and arcs that show speed, in place of motion blur.

import {
  Action,
  AttackKind,
  inActiveFrames,
  inStartup,
  isInvulnerable,
  MoveId,
  moveOf,
  Phase,
} from "../../../engine/index.ts";
import { type Colour, GOLD, INK, PAPER, SKY_BLUE } from "../colours.ts";
import { progress } from "../curves.ts";
import { currentAttack, windUpOf } from "./animation/attack.ts";
import type { Actor } from "./animation/pose.ts";
import { tipOf } from "./animation/reach.ts";
import { type Skeleton, skeletonOf } from "./body/skeleton.ts";
import type { FigureBrush } from "./brush.ts";
import {
  arc,
  distance,
  moved,
  type Point,
  partWay,
  polygon,
  type Shape,
  spaceAt,
  strip,
} from "./geometry.ts";

const EDGE = 0.009;
const THINNEST_SWEEP = 0.01;

/** With a thin dark line along one side, or it would be lost against the sun. */
function drawEdged(brush: FigureBrush, shapes: readonly Shape[], colour: Colour, edge = EDGE): void {
  const shifted = shapes.map((shape) => shape.map((point) => moved(point, edge, -edge)));
  for (const shape of shifted) brush.flat(shape, INK);
  brush.fill(shapes, colour);
}

function sweep(brush: FigureBrush, path: readonly Point[], width: number, colour: Colour): void {
  if (width < THINNEST_SWEEP) return;
  // Thin where it began, and fullest just behind the tip.
  const pieces = strip(path, (share) => width * Math.sin(share * share * 2.9));
  drawEdged(brush, pieces, colour, Math.min(EDGE, width / 10));
}

const SMEAR_FRAMES = 4;
const SHORTEST_SMEAR = 0.3;

function drawBlow(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const { fighter, frame, build } = actor;
  const age = frame - fighter.startup;
  if (age < -1 || age >= SMEAR_FRAMES || fighter.opponent.action === Action.held) return;
  const { weapon, swing } = currentAttack(actor);
  const { id, base } = moveOf(fighter);
  const from = tipOf(skeletonOf(windUpOf(actor), build), weapon, build);
  const to = moved(tipOf(skeleton, weapon, build), -0.04, 0);
  if (distance(from, to) < SHORTEST_SMEAR) return;
  const faded = progress(age, 0, SMEAR_FRAMES);
  const fullest = base === AttackKind.heavy || id === MoveId.special ? 0.32 : 0.22;
  const width = Math.min(fullest, distance(from, to) / 2.5) * (1 - faded);
  const path = arc(from, moved(partWay(from, to, 0.6), 0, swing), to, 10).slice(Math.floor(faded * 6));
  const colour = id === MoveId.special ? GOLD : PAPER;
  sweep(brush, path, width, colour);
  const beside = (start: number, offset: number): Point[] =>
    path.slice(start, -1).map((point) => moved(point, 0, width * offset));
  sweep(brush, beside(1, 0.72), width * 0.08, INK);
  sweep(brush, beside(2, -0.75), width * 0.07, INK);
}

const STREAKS = [
  [0.35, 0.6],
  [0.7, 1],
  [0.95, 0.7],
  [1.25, 0.9],
  [1.5, 0.5],
];

/** `length` is behind the fighter when negative. */
function drawStreaks(brush: FigureBrush, length: number): void {
  if (Math.abs(length) < 0.1) return;
  for (const [y, share] of STREAKS) {
    brush.stroke({ x: 0, y }, { x: length * share, y }, 0.026, y > 1 ? INK : PAPER);
  }
}

function drawRing(
  brush: FigureBrush,
  centre: Point,
  radius: number,
  [start, end]: readonly number[],
  width: number,
  colour: Colour,
): void {
  const path = Array.from({ length: 15 }, (_, index) =>
    spaceAt(centre, start + ((end - start) * index) / 14)(radius, 0),
  );
  sweep(brush, path, width, colour);
}

/** A guard is a line held in front of the body, which thickens under a blow. */
function drawShield(brush: FigureBrush, strain: number): void {
  const path = arc({ x: 0.34, y: 0.72 }, { x: 0.78, y: 1.25 }, { x: 0.32, y: 1.8 }, 8);
  const pieces = strip(path, (share) => (0.035 + 0.07 * strain) * Math.sin(share * Math.PI));
  drawEdged(brush, pieces, SKY_BLUE, EDGE / 2);
}

const TELL_FRAMES = 7;

/** A glint on the limb that a Heavy will come from. Drawn over the body. */
export function drawTell(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const { fighter, frame, build, scene } = actor;
  const isWindingUp =
    fighter.action === Action.attack && inStartup(fighter) && scene.match.flow.phase === Phase.fight;
  if (!isWindingUp || frame >= TELL_FRAMES || moveOf(fighter).base !== AttackKind.heavy) return;
  const { x, y } = tipOf(skeleton, currentAttack(actor).weapon, build);
  const star = spaceAt({ x, y: Math.max(0.3, y) }, frame * 6, 1 - frame / TELL_FRAMES);
  drawEdged(
    brush,
    [
      polygon(star, [-0.3, 0, 0, 0.04, 0.3, 0, 0, -0.04]),
      polygon(star, [0, -0.3, 0.04, 0, 0, 0.3, -0.04, 0]),
    ],
    PAPER,
  );
}

/** Drawn behind the body. */
export function drawSmears(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const { fighter, frame } = actor;
  const fresh = 1 - progress(frame, 0, fighter.actionFrames * 0.6);
  const shoulder = skeleton.leadArm.root;
  switch (fighter.action) {
    case Action.attack:
      if (moveOf(fighter).lunge > 0) drawStreaks(brush, -1.2 * (1 - progress(frame, 0, fighter.startup)));
      drawBlow(brush, actor, skeleton);
      break;
    case Action.guard:
    case Action.blockstun:
      drawShield(brush, fighter.action === Action.blockstun ? fresh : 0);
      break;
    case Action.parry:
      if (inActiveFrames(fighter)) drawRing(brush, shoulder, 0.6, [-70, 66], 0.1, GOLD);
      break;
    case Action.deflect:
      drawRing(brush, shoulder, 0.62, [-60, 75], 0.2 * fresh, GOLD);
      break;
    case Action.stance:
      if (!inActiveFrames(fighter)) break;
      for (const start of [frame * 5, frame * 5 + 180])
        drawRing(brush, skeleton.chest(0, 0.1), 0.92, [start, start + 165], 0.06, GOLD);
      break;
    case Action.step:
      drawStreaks(brush, -1.3 * fresh);
      break;
    case Action.backdash:
    case Action.break:
      drawStreaks(brush, 1.1 * fresh);
      break;
    case Action.evade:
      if (isInvulnerable(fighter)) drawRing(brush, skeleton.pelvis(0, 0), 0.9, [70, 125], 0.09, PAPER);
      break;
  }
}
