// Thrown things, in the hand and in the air. Each is drawn with its front at the origin, flying toward positive x.

import { DISTANCE_SCALE, projectileOf, type Side, stageX } from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import type { Pen } from "../brush.ts";
import { blend, GOLD, INK, PAPER } from "../colours.ts";
import { random } from "../curves.ts";
import { isRoundOver } from "../timing.ts";
import { missileOf } from "./animation/archetype.ts";
import { strikeHeight } from "./animation/reach.ts";
import type { Missile } from "./attacks/keys.ts";
import { LEATHER } from "./body/limbs.ts";
import { type FigureBrush, figureBrushOn, OWN_COLOURS } from "./brush.ts";
import { disc, moved, type Point, polygon, spaceAt } from "./geometry.ts";

const STONE = 0xb9b6c0;
const ASH = 0x77707c;
const ROCK = [1, 0, 0.6, 0.75, -0.2, 0.9, -0.95, 0.4, -0.85, -0.5, 0, -0.85, 0.7, -0.65];

function drawRock(brush: FigureBrush, centre: Point, radius: number, degrees: number, colour = STONE): void {
  brush.solid([polygon(spaceAt(centre, degrees, radius), ROCK)], colour, radius * 0.35);
}

interface MissileDrawing {
  readonly radius: number;
  /** `size` is 1 in the air, and less for what the hand holds only a little of. */
  draw(brush: FigureBrush, centre: Point, time: number, size: number): void;
}

const MISSILES: Readonly<Record<Missile, MissileDrawing>> = {
  pebble: {
    radius: 0.09,
    draw: (brush, centre, time, size) => drawRock(brush, centre, 0.05 + 0.04 * size, time * -25),
  },
  stone: {
    radius: 0.2,
    draw: (brush, centre, time, size) => drawRock(brush, centre, 0.2, time * -9 * Math.floor(size)),
  },
  ash: {
    radius: 0.32,
    draw(brush, centre, time, size) {
      const puffs = [0, 1, 2, 3, 4].map((puff) => {
        const swirl = spaceAt(centre, puff * 72 + time * 2, size);
        return disc(swirl(0.17, 0), size * (0.14 + 0.03 * Math.sin(time * 0.15 + puff * 2)));
      });
      brush.solid([...puffs, disc(centre, 0.15 * size)], ASH, 0.04 * size);
      for (const ember of [0, 1, 2])
        brush.flat(
          disc(spaceAt(centre, ember * 120 - time * 5, size)(0.08 + 0.05 * ember, 0), 0.025 * size),
          GOLD,
        );
    },
  },
  bola: {
    radius: 0.32,
    draw(brush, centre, time) {
      for (const cord of [0, 120, 240]) {
        const weight = spaceAt(centre, cord - time * 28)(0.26, 0);
        brush.stroke(centre, weight, 0.03, INK);
        drawRock(brush, weight, 0.07, cord, LEATHER);
      }
    },
  },
  hail: {
    radius: 0.12,
    draw(brush, centre, time, size) {
      for (let stone = 0; stone < 9; stone++) {
        const at = moved(
          centre,
          -0.13 * stone * size,
          (random(stone, 4) - 0.5) * Math.min(1.2, stone * 0.3) * size,
        );
        brush.stroke(at, moved(at, -0.6 * size, 0), 0.07 * size, GOLD);
        drawRock(brush, at, 0.04 + 0.08 * size, time * 30 + stone * 50, blend(INK, STONE, 0.15));
      }
    },
  },
};

export function drawHeldMissile(brush: FigureBrush, missile: Missile, hand: Point, time: number): void {
  MISSILES[missile].draw(brush, hand, time, 0.3);
}

/** Its trail is as long as this many frames of its flight. */
const TRAIL_FRAMES = 6;

/** A projectile's front is where the rules say that it is. */
export function drawFlyingMissile(pen: Pen, scene: Scene, side: Side): void {
  const fighter = scene.match.fighters[side];
  const move = projectileOf(fighter);
  // The fight stops at a round's end, and would leave it hanging in the air.
  if (!move?.projectile || isRoundOver(scene.match)) return;
  const x = stageX(side, fighter.projectileAdvance) / DISTANCE_SCALE;
  const brush = figureBrushOn(pen, { x, facing: side === 0 ? 1 : -1, scale: 1 }, OWN_COLOURS);
  const { radius, draw } = MISSILES[missileOf(fighter.config, move)];
  const centre = { x: -radius, y: strikeHeight(scene, side, move.id) };
  const { speed, range } = move.projectile;
  const trail = Math.min(speed * TRAIL_FRAMES, range - fighter.projectileRange) / DISTANCE_SCALE;
  pen.ellipse(x - (side === 0 ? radius : -radius), -0.01, radius + 0.05, 0.03, INK, 0.3);
  brush.flat(polygon(spaceAt(centre, 0), [0, radius * 0.7, 0, -radius * 0.7, -trail, 0]), PAPER, 0.7);
  draw(brush, centre, scene.match.flow.fightFrames, 1);
}
