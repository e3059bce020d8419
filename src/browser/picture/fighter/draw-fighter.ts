import type { Look } from "../../../content/schemas/look.ts";
import {
  Action,
  Button,
  canLandDecisiveBlow,
  DISTANCE_SCALE,
  type Fighter,
  hasArmour,
  healthStateOf,
  isAttacking,
  isInvulnerable,
  Loss,
  type Match,
  moveOf,
  Phase,
  recoveryFrame,
  type Side,
  xOf,
} from "../../../engine/index.ts";
import type { Scene } from "../../../play/driver.ts";
import type { Comfort } from "../../storage/player-data/settings.ts";
import type { Pen } from "../brush.ts";
import { blend, type Colour, GOLD, INK, PAPER, SKY_BLUE, VERMILION } from "../colours.ts";
import { isPosingForSuper, isRoundOver } from "../timing.ts";
import { actorIn, bodyTime, poseOf } from "./animation/animate.ts";
import { missileOf } from "./animation/archetype.ts";
import { chargeOf, currentBlow } from "./animation/attack.ts";
import { isShaken } from "./animation/hurt.ts";
import type { Actor } from "./animation/pose.ts";
import { drawAccessories } from "./body/accessories.ts";
import { drawEar, drawFace, drawNeck, drawThroat } from "./body/face.ts";
import { type Figure, type Palette, paletteOf } from "./body/figure.ts";
import { HAIR } from "./body/hair.ts";
import { drawOutline } from "./body/limbs.ts";
import { type Skeleton, skeletonOf } from "./body/skeleton.ts";
import { drawSweat, drawWounds, washFor } from "./body/wounds.ts";
import { type FigureColours, figureBrushOn, OWN_COLOURS, type Placement } from "./brush.ts";
import { drawHeldMissile } from "./missiles.ts";
import { feathers } from "./outfits/feathers.ts";
import { hakama } from "./outfits/hakama.ts";
import { type Outfit, seat } from "./outfits/outfit.ts";
import { plates } from "./outfits/plates.ts";
import { robe } from "./outfits/robe.ts";
import { wraps } from "./outfits/wraps.ts";
import { wrestler } from "./outfits/wrestler.ts";
import { drawEmbers, drawSmears, drawTell } from "./smears.ts";

/** What a drawing depends on besides the scene. Times are in frames, and may be fractions. */
export interface FighterOptions {
  /** Time since the round's last blow, as the picture has frozen and slowed it. Unused before that blow. */
  readonly roundEndTime: number;
  /** Time that has passed without a step, so that fighters who wait still breathe. */
  readonly idleFrames: number;
  readonly comfort: Comfort;
}

const OUTFIT_OF: Readonly<Record<Look["outfit"], Outfit>> = {
  hakama,
  wraps,
  robe,
  wrestler,
  feathers,
  plates,
};

/** From the back to the front. The chest is turned to the viewer, so the lead limbs are the far ones. */
function drawBody(figure: Figure): void {
  const { look, skeleton } = figure;
  const outfit = OUTFIT_OF[look.outfit];
  const hair = HAIR[look.hair];
  drawAccessories(figure, "behind");
  outfit.behind(figure);
  hair.behind?.(figure);
  outfit.shoulder(figure, skeleton.leadArm);
  drawOutline(figure, seat(figure));
  outfit.leg(figure, skeleton.leadLeg);
  outfit.arm(figure, skeleton.leadArm);
  outfit.leg(figure, skeleton.rearLeg);
  outfit.shoulder(figure, skeleton.rearArm);
  drawNeck(figure);
  outfit.trunk(figure);
  drawThroat(figure);
  drawAccessories(figure, "trunk");
  drawFace(figure);
  hair.onHead(figure);
  drawEar(figure);
  drawAccessories(figure, "head");
  outfit.arm(figure, skeleton.rearArm);
  drawAccessories(figure, "front");
}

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
  const middle = x + ((back + front) / 2) * scale * facing;
  pen.ellipse(middle, -0.01, ((front - back) / 2 + 0.2) * scale, 0.055, INK, 0.3);
}

const AFTERGLOW_FRAMES = 30;

function glowOf(match: Match, fighter: Fighter, roundEndTime: number): Colour | undefined {
  if (fighter.opponent.loss === Loss.decisive && roundEndTime < AFTERGLOW_FRAMES) return VERMILION;
  if (match.flow.phase !== Phase.fight) return undefined;
  if (canLandDecisiveBlow(match, fighter)) return VERMILION;
  const isMighty =
    fighter.action === Action.attack &&
    (moveOf(fighter).button === Button.special || chargeOf(fighter) === 1);
  return isMighty && recoveryFrame(fighter) < 0 ? GOLD : undefined;
}

const IRON = 0x39405a;

/** Armour turns a fighter to iron with a gold edge, and an attack that nothing can touch turns them pale. */
function withProtection(match: Match, fighter: Fighter, colours: FigureColours): FigureColours {
  // A super's close-up shows the fighter as they are.
  if (isRoundOver(match) || !isAttacking(fighter) || isPosingForSuper(match, fighter)) return colours;
  if (hasArmour(fighter))
    return { name: "armoured", outline: GOLD, tint: (colour) => blend(colour, IRON, 0.65) };
  if (!isInvulnerable(fighter)) return colours;
  return { name: "pale", outline: blend(INK, SKY_BLUE, 0.25), tint: (colour) => blend(colour, PAPER, 0.38) };
}

function drawWhatIsHeld(figure: Figure, actor: Actor): void {
  const { fighter } = actor;
  const move = moveOf(fighter);
  if (fighter.action !== Action.attack || !move.projectile || actor.frame >= fighter.startup) return;
  const { leadArm, rearArm } = figure.skeleton;
  const hand = (currentBlow(actor).weapon === "leadHand" ? leadArm : rearArm).tip(0.12, 0);
  drawHeldMissile(figure.brush, missileOf(fighter.config, move), hand, figure.time);
}

const lookNumbers = new WeakMap<Look, number>();
let looksSeen = 0;

/** A short name for a look in these clothes, since it goes into the key of every part in every frame. */
function costumeOf(look: Look, { cloth }: Palette): string {
  if (!lookNumbers.has(look)) lookNumbers.set(look, looksSeen++);
  return `${lookNumbers.get(look)} ${cloth}`;
}

/** A pure function of its arguments, so that a rollback or a seek needs nothing undone. */
export function drawFighter(pen: Pen, scene: Scene, side: Side, options: FighterOptions): void {
  const { match, setup } = scene;
  const { comfort, roundEndTime } = options;
  const time = bodyTime(match, side, options);
  const actor = actorIn(scene, side, time);
  const { fighter, build } = actor;
  const { look } = setup.players[side].fighter;
  const health = healthStateOf(match, fighter);
  const pose = poseOf(actor, roundEndTime);
  const skeleton = skeletonOf(pose, build);
  const isOffStage = fighter.loss === Loss.ringOut;
  const placement: Placement = {
    x: xOf(fighter) / DISTANCE_SCALE + (comfort.shake ? shakeOf(match, fighter) : 0),
    facing: side === 0 ? 1 : -1,
    scale: build.scale,
  };
  const palette = paletteOf(look, side === 1 ? setup.players[0].fighter.look : undefined);
  const costume = costumeOf(look, palette);
  const plainBrush = figureBrushOn(pen, placement, OWN_COLOURS, costume);
  const colours = { ...OWN_COLOURS, wash: washFor(health, time, comfort.flashes && !isRoundOver(match)) };
  const figure: Figure = {
    brush: figureBrushOn(pen, placement, withProtection(match, fighter, colours), costume),
    palette,
    floor: isOffStage ? Number.NEGATIVE_INFINITY : 0,
    glow: glowOf(match, fighter, roundEndTime),
    look,
    build,
    pose,
    skeleton,
    time,
  };

  if (!isOffStage) drawShadow(pen, placement, skeleton);
  drawEmbers(plainBrush, actor, time);
  if (!isRoundOver(match)) drawSmears(plainBrush, actor, skeleton);
  else if (roundEndTime < 4)
    drawSmears(plainBrush, { ...actor, frame: actor.frame + roundEndTime }, skeleton);

  drawBody(figure);
  drawWhatIsHeld(figure, actor);
  drawTell(plainBrush, actor, skeleton);
  drawWounds(figure, plainBrush, health, comfort.blood);
  if (pose.expression === "spent") drawSweat(figure, plainBrush);
}
