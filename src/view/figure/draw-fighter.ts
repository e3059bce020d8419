import { isAttacking, recoveryFrame } from "../../core/duel/actions.ts";
import { canLandDecisiveBlow, healthStateOf } from "../../core/duel/health.ts";
import type { Side } from "../../core/sides.ts";
import { type Fighter, type Match, xOf } from "../../core/state.ts";
import { DISTANCE_SCALE } from "../../core/units.ts";
import { Action, HealthState, Loss, MoveId, Phase } from "../../core/vocabulary.ts";
import type { Scene } from "../../match/scene.ts";
import { isAftermath } from "../aftermath.ts";
import { GOLD, INK, VERMILION } from "../inks.ts";
import type { Colour, Pen } from "../pen.ts";
import { drawBody } from "./body/draw-body.ts";
import type { Figure } from "./body/figure.ts";
import { paletteOf } from "./body/palette.ts";
import { type Skeleton, skeletonOf } from "./body/skeleton.ts";
import { figureBrushOn, type Placement } from "./ink/brush.ts";
import { drawSweat, drawWounds, inkingFor } from "./marks/condition.ts";
import { drawSmears, drawTell } from "./marks/smears.ts";
import { actorIn, bodyTime, poseOf } from "./motion/animate.ts";
import { isShaken } from "./motion/hurt.ts";
import type { Viewing } from "./viewing.ts";

/** The fighter to draw last, so that a blow is seen to land. */
export function sideInFront({ fighters }: Match): Side {
  return isAttacking(fighters[1]) && !isAttacking(fighters[0]) ? 1 : 0;
}

const SHAKE_A_FRAME = 0.006;
const WIDEST_SHAKE = 0.045;

/** During hitstop the victim's drawing shakes, less and less. Their hurtbox does not. */
function shakeOf({ flow }: Match, { action }: Fighter): number {
  if (!isShaken(action)) return 0;
  return Math.min(WIDEST_SHAKE, flow.hitstop * SHAKE_A_FRAME) * (flow.hitstop % 2 === 0 ? 1 : -1);
}

function drawShadow(pen: Pen, { x, facing, scale }: Placement, skeleton: Skeleton): void {
  const spots = [skeleton.leadLeg.end, skeleton.rearLeg.end, skeleton.head(0, 0)].map((point) => point.x);
  const [back, front] = [Math.min(...spots), Math.max(...spots) + 0.1];
  pen.ellipse(
    x + ((back + front) / 2) * scale * facing,
    -0.01,
    ((front - back) / 2 + 0.2) * scale,
    0.055,
    INK,
    0.3,
  );
}

const AFTERGLOW_FRAMES = 30;

function glowOf(match: Match, fighter: Fighter, aftermathFrames: number): Colour | undefined {
  if (fighter.opponent.loss === Loss.decisive && aftermathFrames < AFTERGLOW_FRAMES) return VERMILION;
  if (match.flow.phase !== Phase.fight) return undefined;
  if (canLandDecisiveBlow(match, fighter)) return VERMILION;
  const isCharging = fighter.action === Action.attack && fighter.move === MoveId.special;
  return isCharging && recoveryFrame(fighter) < 0 ? GOLD : undefined;
}

/** A pure function of its arguments, so that a rollback or a seek needs nothing undone. */
export function drawFighter(pen: Pen, scene: Scene, side: Side, viewing: Viewing): void {
  const { match, setup } = scene;
  const { comfort, aftermathFrames } = viewing;
  const time = bodyTime(match, side, viewing);
  const actor = actorIn(scene, side, time);
  const { fighter, build } = actor;
  const { look } = setup.players[side].fighter;
  const health = healthStateOf(match, fighter);
  const pose = poseOf(actor, aftermathFrames);
  const skeleton = skeletonOf(pose, build);
  const isOffStage = fighter.loss === Loss.ringOut;
  const placement: Placement = {
    x: xOf(fighter) / DISTANCE_SCALE + (comfort.shake ? shakeOf(match, fighter) : 0),
    facing: side === 0 ? 1 : -1,
    scale: build.scale,
  };
  const plainBrush = figureBrushOn(pen, placement, inkingFor(HealthState.whole, time, false));
  const figure: Figure = {
    brush: figureBrushOn(pen, placement, inkingFor(health, time, comfort.flashes && !isAftermath(match))),
    palette: paletteOf(look, side === 1 ? setup.players[0].fighter.look : undefined),
    floor: isOffStage ? Number.NEGATIVE_INFINITY : 0,
    glow: glowOf(match, fighter, aftermathFrames),
    look,
    build,
    pose,
    skeleton,
    time,
  };

  if (!isOffStage) drawShadow(pen, placement, skeleton);
  if (!isAftermath(match)) drawSmears(plainBrush, actor, skeleton);
  else if (aftermathFrames < 4)
    drawSmears(plainBrush, { ...actor, frame: actor.frame + aftermathFrames }, skeleton);

  drawBody(figure);
  drawTell(plainBrush, actor, skeleton);
  drawWounds(figure, plainBrush, health, comfort.blood);
  if (pose.expression === "spent") drawSweat(figure, plainBrush);
}
