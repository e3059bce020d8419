import {
  Action,
  Contact,
  DISTANCE_SCALE,
  type Fighter,
  hasHitbox,
  hitIndexOf,
  hurtboxFront,
  inActiveFrames,
  isDown,
  isInvulnerable,
  limbFront,
  moveOf,
  Phase,
  projectileOf,
  stageX,
} from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import type { Brush } from "./brush.ts";
import { type Colour, INK, VERMILION, WHITE_HOT } from "./colours.ts";
import { strikeHeight } from "./fighter/animation/reach.ts";

interface Box {
  /** A body that cannot be hit is `safe`. */
  readonly kind: "hurt" | "safe" | "hit";
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

const HURT_BLUE = 0x2f9fe0;
/** Only a projectile's front matters to the rules. */
const PROJECTILE_LENGTH = 0.4 * DISTANCE_SCALE;
const BORDER = 0.022;

/** The duel has one axis, so the widths are the rules' and the heights only follow the drawing. */
export function boxesOf(scene: Scene, fighter: Fighter): Box[] {
  const { match } = scene;
  const height = strikeHeight(scene, fighter.side, fighter.move, hitIndexOf(fighter));
  const { halfBody } = match.rules.space;
  const boxOf = (kind: Box["kind"], back: number, front: number, bottom: number, top: number): Box => {
    const ends = [back, front].map((end) => stageX(fighter.side, fighter.advance + end) / DISTANCE_SCALE);
    return { kind, left: Math.min(...ends), right: Math.max(...ends), bottom, top };
  };
  const boxes = [
    boxOf(isDown(fighter) || isInvulnerable(fighter) ? "safe" : "hurt", -halfBody, halfBody, 0, 1.9),
  ];
  const limb = hurtboxFront(match, fighter);
  if (limb > halfBody) boxes.push(boxOf("hurt", halfBody, limb, height - 0.25, height + 0.25));
  // A hitbox is spent within the step in which it connects. It stays on show through that hitstop.
  const isFrozen = match.flow.hitstop > 0 || match.flow.phase === Phase.freeze;
  const justMet =
    fighter.action === Action.attack && fighter.contact !== Contact.none && inActiveFrames(fighter);
  if (hasHitbox(fighter) || (justMet && isFrozen && !moveOf(fighter).projectile))
    boxes.push(boxOf("hit", 0, limbFront(match, fighter), height - 0.2, height + 0.2));
  const thrown = projectileOf(fighter);
  if (thrown) {
    const front = fighter.projectileAdvance - fighter.advance;
    const y = strikeHeight(scene, fighter.side, thrown.id);
    boxes.push(boxOf("hit", front - PROJECTILE_LENGTH, front, y - 0.2, y + 0.2));
  }
  return boxes;
}

function outline(brush: Brush, { left, right, bottom, top }: Box, width: number, colour: Colour): void {
  brush.box(left, bottom, left + width, top, colour);
  brush.box(right - width, bottom, right, top, colour);
  brush.box(left, bottom, right, bottom + width, colour);
  brush.box(left, top - width, right, top, colour);
}

/** A hitbox is crossed through and a safe body is hollow, so that colour is not all that tells them. */
function drawBox(brush: Brush, box: Box): void {
  const { kind, left, right, bottom, top } = box;
  const colour = { hurt: HURT_BLUE, safe: WHITE_HOT, hit: VERMILION }[kind];
  if (kind !== "safe") brush.box(left, bottom, right, top, colour, 0.28);
  outline(brush, box, BORDER * 1.5, INK);
  outline(brush, box, BORDER, colour);
  if (kind !== "hit") return;
  brush.line(left, bottom, right, top, BORDER, BORDER, colour);
  brush.line(left, top, right, bottom, BORDER, BORDER, colour);
}

export function drawBoxes(brush: Brush, scene: Scene): void {
  for (const fighter of scene.match.fighters) for (const box of boxesOf(scene, fighter)) drawBox(brush, box);
}
