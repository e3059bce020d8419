import { Action, DISTANCE_SCALE, type Fighter, Phase, xOf } from "../../../engine/index.ts";
import type { Brush, DrawContext } from "../brush.ts";
import { PAPER } from "../colours.ts";
import { between, easeOut, random } from "../curves.ts";

interface Kick {
  /** The action's frame on which the dust rises. */
  readonly fromFrame: number;
  readonly size: number;
  /** 1 if it trails toward the opponent, and -1 away. */
  readonly trails: number;
}

const DUST_FRAMES = 16;
const KICKS: Partial<Record<Action, Kick>> = {
  [Action.step]: { fromFrame: 0, size: 0.9, trails: -1 },
  [Action.backdash]: { fromFrame: 0, size: 0.9, trails: 1 },
  [Action.hitstun]: { fromFrame: 1, size: 0.7, trails: 1 },
  [Action.blockstun]: { fromFrame: 1, size: 0.55, trails: 1 },
  [Action.tech]: { fromFrame: 1, size: 0.7, trails: 1 },
  [Action.break]: { fromFrame: 1, size: 1.3, trails: 1 },
  [Action.knockdown]: { fromFrame: 14, size: 1.5, trails: -1 },
};

function drawCloud(brush: Brush, x: number, heading: number, size: number, life: number): void {
  for (let puff = 0; puff < 5; puff++) {
    const radius = size * between(0.05, 0.11, random(puff, 3)) * Math.sin(Math.PI * between(0.25, 1, life));
    const along = size * (puff * 0.17 - 0.15) * between(0.5, 1.5, easeOut(life));
    const y = radius * 0.6 + life * puff * 0.04 * size;
    brush.ellipse(x + heading * along, y, radius * 1.5, radius, PAPER, 0.6);
  }
}

function drawKickedDust(brush: Brush, fighter: Fighter): void {
  const kick = KICKS[fighter.action];
  if (!kick) return;
  const frames = Math.min(DUST_FRAMES, fighter.actionFrames - kick.fromFrame);
  const life = (fighter.actionFrame - kick.fromFrame) / frames;
  if (!(frames > 0 && life >= 0 && life < 1)) return;
  const heading = fighter.side === 0 ? kick.trails : -kick.trails;
  drawCloud(brush, xOf(fighter) / DISTANCE_SCALE, heading, kick.size, life);
}

export function drawDust({ scene: { match }, stage }: DrawContext): void {
  if (match.flow.phase === Phase.fight) for (const fighter of match.fighters) drawKickedDust(stage, fighter);
}
