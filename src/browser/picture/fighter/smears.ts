// Streaks and arcs that show speed, in place of motion blur.

import {
  Action,
  AttackKind,
  Button,
  HealthState,
  healthStateOf,
  hitIndexOf,
  inActiveFrames,
  inStartup,
  isInvulnerable,
  isSuperEarned,
  lungeLeft,
  moveOf,
  Phase,
  recoveryFrame,
} from "../../../engine/index.ts";
import { type Colour, GOLD, INK, PAPER, SKY_BLUE } from "../colours.ts";
import { progress, random } from "../curves.ts";
import { blowAge, chargeOf, coilOf, currentBlow, isFeinting } from "./animation/attack.ts";
import type { Actor } from "./animation/pose.ts";
import { tipOf } from "./animation/reach.ts";
import { type Skeleton, skeletonOf } from "./body/skeleton.ts";
import type { FigureBrush } from "./brush.ts";
import { arc, band, distance, moved, type Point, partWay, polygon, type Shape, spaceAt } from "./geometry.ts";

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
  const streak = band(path, (share) => width * Math.sin(share * share * 2.9));
  drawEdged(brush, [streak], colour, Math.min(EDGE, width / 10));
}

const SMEAR_FRAMES = 4;
const SHORTEST_SMEAR = 0.3;

function drawBlow(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const { fighter, build } = actor;
  const age = blowAge(actor);
  if (age < -1 || age >= SMEAR_FRAMES || fighter.opponent.action === Action.held) return;
  const { weapon, swing } = currentBlow(actor);
  const { button, base } = moveOf(fighter);
  const isSpecial = button === Button.special;
  const from =
    hitIndexOf(fighter) > 0 ? skeleton.chest(0, 0.2) : tipOf(skeletonOf(coilOf(actor), build), weapon, build);
  const to = moved(tipOf(skeleton, weapon, build), -0.04, 0);
  if (distance(from, to) < SHORTEST_SMEAR) return;
  const faded = progress(age, 0, SMEAR_FRAMES);
  const fullest = base === AttackKind.heavy || isSpecial ? 0.32 + 0.25 * chargeOf(fighter) : 0.22;
  const width = Math.min(fullest, distance(from, to) / 2.5) * (1 - faded);
  const path = arc(from, moved(partWay(from, to, 0.6), 0, swing), to, 10).slice(Math.floor(faded * 6));
  const colour = isSpecial || chargeOf(fighter) === 1 ? GOLD : PAPER;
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
  const shield = band(path, (share) => (0.035 + 0.07 * strain) * Math.sin(share * Math.PI));
  drawEdged(brush, [shield], SKY_BLUE, EDGE / 2);
}

const TELL_FRAMES = 7;

/** A ring closes on the limb as it charges, and turns gold when it is full. */
function drawCharge(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const charge = chargeOf(actor.fighter);
  const tip = tipOf(skeleton, currentBlow(actor).weapon, actor.build);
  for (const start of [actor.frame * 14, actor.frame * 14 + 180])
    drawRing(
      brush,
      tip,
      0.55 - 0.33 * charge,
      [start, start + 150],
      0.03 + 0.06 * charge,
      charge > 0.9 ? GOLD : PAPER,
    );
}

/** A glint on the limb that a Heavy will come from. Drawn over the body. */
export function drawTell(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const { fighter, frame, build, scene } = actor;
  if (fighter.action !== Action.attack || !inStartup(fighter) || scene.match.flow.phase !== Phase.fight)
    return;
  if (fighter.charge > 0) drawCharge(brush, actor, skeleton);
  const { base, isSuper } = moveOf(fighter);
  if (frame >= TELL_FRAMES || base !== AttackKind.heavy || isSuper) return;
  const { x, y } = tipOf(skeleton, currentBlow(actor).weapon, build);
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

/** The length of an attack's streaks, which show only while it covers ground. */
function travelOf({ fighter }: Actor): number {
  const { lunge, retreat, recovery } = moveOf(fighter);
  if (!inStartup(fighter))
    return retreat > 0 && recoveryFrame(fighter) >= 0
      ? 1 - progress(recoveryFrame(fighter), 0, recovery * 0.6)
      : 0;
  const left = lunge > 0 ? lungeLeft(fighter) / lunge : 1;
  return left < 1 && fighter.actionFrame > 0 ? -0.4 - left : 0;
}

/** Drawn behind the body. */
export function drawSmears(brush: FigureBrush, actor: Actor, skeleton: Skeleton): void {
  const { fighter, frame } = actor;
  const fresh = 1 - progress(frame, 0, fighter.actionFrames * 0.6);
  const shoulder = skeleton.leadArm.root;
  switch (fighter.action) {
    case Action.attack:
      drawStreaks(brush, travelOf(actor));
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
    case Action.roll:
      if (inActiveFrames(fighter))
        drawRing(brush, skeleton.pelvis(0.1, 0.15), 0.62, [frame * 13 - 40, frame * 13 + 110], 0.07, PAPER);
      break;
    case Action.step:
      drawStreaks(brush, -1.3 * fresh);
      break;
    case Action.backdash:
    case Action.break:
      drawStreaks(brush, 1.1 * fresh);
      break;
    case Action.evade:
      if (isFeinting(fighter)) drawRing(brush, shoulder, 0.75, [110, 10], 0.07 * fresh, PAPER);
      if (isInvulnerable(fighter)) drawRing(brush, skeleton.pelvis(0, 0), 0.9, [70, 125], 0.09, PAPER);
      break;
  }
}

const EMBERS = 7;

/** Embers rise about a fighter whose super is ready. For a last chance they are tall, cold flames. */
export function drawEmbers(brush: FigureBrush, { scene: { match }, fighter }: Actor, time: number): void {
  const hasSuper = fighter.config.attacks.some(({ isSuper }) => isSuper);
  if (match.flow.phase !== Phase.fight || !hasSuper || !isSuperEarned(match, fighter)) return;
  const isLastChance = healthStateOf(match, fighter) === HealthState.broken;
  for (let ember = 0; ember < EMBERS; ember++) {
    const life = (time / 55 + random(ember, 1)) % 1;
    const x = -0.7 + (1.3 * ember) / (EMBERS - 1) + 0.05 * Math.sin(life * 7 + ember);
    const size = Math.sin(life * Math.PI) * (isLastChance ? 2.2 : 1);
    const flame = spaceAt({ x, y: 0.2 + life * 1.6 }, 8 * Math.sin(life * 9), size);
    drawEdged(
      brush,
      [polygon(flame, [0, -0.06, 0.04, 0, 0, 0.22, -0.04, 0])],
      isLastChance ? SKY_BLUE : GOLD,
    );
  }
}
