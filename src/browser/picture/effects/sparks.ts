import { DISTANCE_SCALE, type EventType, type MatchEvent, NOBODY, otherSide } from "../../../engine/index.ts";
import type { DrawContext } from "../brush.ts";
import { GOLD, INK, PAPER, SKY_BLUE, VERMILION, WHITE_HOT } from "../colours.ts";
import { between, easeOut, progress, random } from "../curves.ts";
import { strikeHeight } from "../fighter/animation/reach.ts";
import { framesSinceRoundEnd, recentEvents, weightOf } from "../timing.ts";
import { arc, type Burst, ring, spikes, spray } from "./particles.ts";

interface Spark {
  readonly frames: number;
  /** Whether the event's side is the one who was attacked. */
  readonly byDefender?: boolean;
  draw(burst: Burst, event: Readonly<MatchEvent>, context: DrawContext): void;
}

const LONGEST_FRAMES = 30;

/** The same burst, sped up to end in the first `share` of the time. Undefined after that. */
function early(burst: Burst, share: number): Burst | undefined {
  return burst.life < share ? { ...burst, life: burst.life / share } : undefined;
}

function sizeOf({ scene }: DrawContext, event: Readonly<MatchEvent>): number {
  return [0.6, 1, 1.3][weightOf(scene, event)] * (event.counter ? 1.25 : 1);
}

/** A dark star under a bright one, so that it shows against sun and shadow alike. */
function star(burst: Burst, count: number, reach: number, colour: number): void {
  spikes(burst, count, reach * 1.16, reach * 0.125, INK);
  spikes(burst, count, reach, reach * 0.085, colour);
}

function drawHit(burst: Burst, event: Readonly<MatchEvent>, context: DrawContext): void {
  const size = sizeOf(context, event);
  spray(burst, Math.round(11 * size), 1.5 * size, 0.055, context.comfort.blood ? VERMILION : INK);
  const flare = early(burst, between(0.3, 0.6, size - 0.5));
  if (!flare) return;
  if (size >= 1 || event.counter) ring(flare, 0.85 * size, 0.05, event.counter ? GOLD : WHITE_HOT);
  star(flare, 9, 0.62 * size, event.counter ? GOLD : WHITE_HOT);
  const core = 0.15 * size * (1 - progress(flare.life, 0, 0.3));
  burst.brush.ellipse(burst.x, burst.y, core, core, WHITE_HOT);
}

function drawBlock(burst: Burst, event: Readonly<MatchEvent>, context: DrawContext): void {
  const { heading, life } = burst;
  const radius = 0.42 * (0.6 + sizeOf(context, event) * 0.5) + easeOut(life) * 0.1;
  const shield = { ...burst, x: burst.x + heading * 0.36 };
  const facing = heading > 0 ? Math.PI : 0;
  arc(shield, radius, 0.15 * (1 - life), facing, 2.3, INK);
  arc(shield, radius, 0.1 * (1 - life), facing, 2.15, SKY_BLUE);
  spray({ ...burst, heading: -heading }, 6, 0.8 * sizeOf(context, event), 0.035, WHITE_HOT);
}

function drawParry(burst: Burst): void {
  const { brush, x, y, life } = burst;
  ring(burst, 0.95, 0.07, GOLD);
  const reach = between(0.8, 1.25, easeOut(life));
  for (const [grow, colour] of [
    [1.5, INK],
    [1, WHITE_HOT],
  ]) {
    const half = 0.055 * grow * (1 - life) ** 2;
    const [slant, wide, tilt] = [reach * 0.25, reach * 0.7, reach * 0.17];
    brush.polygon([x - slant, y - reach, x + half, y, x + slant, y + reach, x - half, y], colour);
    brush.polygon([x - wide, y + tilt, x, y - half, x + wide, y - tilt, x, y + half], colour);
  }
  spray(burst, 10, 1.3, 0.04, GOLD);
}

function drawGuardBreak(burst: Burst): void {
  const { brush, x, y, life, seed, heading } = burst;
  ring(burst, 1.1, 0.06, WHITE_HOT);
  for (let shard = 0; shard < 12; shard++) {
    const angle = shard * 0.52 + random(seed, shard);
    const flown = between(0.25, between(0.6, 1.3, random(seed, shard + 20)), easeOut(life));
    const shardX = x + (Math.cos(angle) + heading * 0.3) * flown;
    const shardY = y + Math.sin(angle) * flown - life * life * 0.6;
    const tipX = shardX + Math.cos(angle + life * 5) * 0.32 * (1 - life);
    const tipY = shardY + Math.sin(angle + life * 5) * 0.32 * (1 - life);
    brush.line(shardX, shardY, tipX, tipY, 0.18 * (1 - life), 0, shard % 3 ? SKY_BLUE : INK);
  }
}

function drawDodge({ brush, x, y, heading, life, seed }: Burst): void {
  for (let streak = 0; streak < 4; streak++) {
    const head = x + heading * (0.2 + easeOut(life) * 0.7 + random(seed, streak) * 0.3);
    const height = y + (streak - 1.5) * 0.16;
    brush.line(head, height, head - heading * 0.9 * (1 - life), height, 0.035 * (1 - life), 0, WHITE_HOT);
  }
}

/** Crescents that drive the two apart. */
function drawShockwave(burst: Burst): void {
  const width = 0.26 * (1 - burst.life) ** 2;
  for (const facing of [0, Math.PI]) {
    const radius = between(0.5, 1.6, easeOut(burst.life));
    arc(burst, radius, width * 1.35, facing, 1.75, INK);
    arc(burst, radius, width, facing, 1.65, SKY_BLUE);
    arc(burst, radius * 0.68, width * 0.45, facing, 1.4, WHITE_HOT);
  }
}

/** Lines that rush inward as a special starts. */
function drawGathering(burst: Burst): void {
  const { life } = burst;
  spikes({ ...burst, life: 0.85 - life * 0.45 }, 12, 1.5 * (1 - life * 0.6), 0.16 * (1 - life), INK);
}

/** Sparks fly back from armour, as from an anvil. */
function drawAbsorbed(burst: Burst): void {
  ring(burst, 0.4, 0.12, GOLD);
  spray({ ...burst, heading: -burst.heading }, 12, 1.2, 0.05, GOLD);
}

function drawLastChance(burst: Burst): void {
  ring({ ...burst, y: 1 }, 1.5, 0.14, SKY_BLUE);
  ring({ ...burst, y: 1 }, 1.25, 0.05, WHITE_HOT);
}

const SPARKS: Partial<Record<EventType, Spark>> = {
  hit: { frames: LONGEST_FRAMES, draw: drawHit },
  blocked: { frames: 15, draw: drawBlock },
  parry: { frames: 22, byDefender: true, draw: drawParry },
  answer: { frames: 22, byDefender: true, draw: drawParry },
  dodge: { frames: 16, byDefender: true, draw: drawDodge },
  catch: { frames: 10, draw: (burst) => ring(burst, 0.45, 0.09, PAPER) },
  tech: { frames: 16, byDefender: true, draw: (burst) => star(burst, 6, 0.7, SKY_BLUE) },
  guardBreak: { frames: LONGEST_FRAMES, draw: drawGuardBreak },
  break: { frames: 22, draw: drawShockwave },
  absorbed: { frames: 18, draw: drawAbsorbed },
  lastChance: { frames: LONGEST_FRAMES, draw: drawLastChance },
  struckDown: { frames: 16, byDefender: true, draw: (burst) => star(burst, 6, 0.45, PAPER) },
  specialUsed: { frames: 14, draw: drawGathering },
};

export function drawSparks(context: DrawContext): void {
  const { scene, stage, time } = context;
  for (const event of recentEvents(scene, LONGEST_FRAMES + framesSinceRoundEnd(scene.match))) {
    const spark = SPARKS[event.type];
    if (!spark || event.side === NOBODY) continue;
    const life = (time - 1 - event.frame) / spark.frames;
    if (life >= 1) continue;
    const attacker = spark.byDefender ? otherSide(event.side) : event.side;
    const x = event.x / DISTANCE_SCALE;
    const y = strikeHeight(scene, attacker, event.move);
    const heading = event.side === 0 ? 1 : -1;
    spark.draw({ brush: stage, x, y, heading, life, seed: event.frame }, event, context);
  }
}
