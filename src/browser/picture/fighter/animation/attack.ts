import {
  Action,
  AttackKind,
  Contact,
  DISTANCE_SCALE,
  distanceOf,
  type Fighter,
  hitIndexOf,
  isGuarding,
  Loss,
  limbFront,
  limbOutFrames,
  moveOf,
} from "../../../../engine/index.ts";
import { between, easeInOut, easeOut, progress } from "../../curves.ts";
import { isPosingForSuper } from "../../timing.ts";
import { type AttackAnimation, type Blow, CLUTCH, HURL, type Weapon } from "../attacks/keys.ts";
import { CRANE, FEINT } from "../poses/stances.ts";
import { attackAnimationOf, blowOf } from "./archetype.ts";
import { hoistOf } from "./hurt.ts";
import { type Actor, blend, keyframed, nudged, type Pose, posed, spanOf, withHipMoved } from "./pose.ts";
import { reaching } from "./reach.ts";
import { withFeetPlanted } from "./standing.ts";

/** A blow stops this near the opponent's centre, and does not pass through them. */
const DEEPEST_BLOW = 0.14 * DISTANCE_SCALE;
const RAISED_GUARD = 0.32 * DISTANCE_SCALE;
/** How much of the wind-up shows on the very first frame, so that a move can be read at once. */
const FIRST_TELL = 0.72;

function currentAttack({ fighter }: Actor): AttackAnimation {
  return attackAnimationOf(fighter.config, moveOf(fighter));
}

/** The blow that is out, or in a wind-up the first to come. */
export function currentBlow({ fighter }: Actor): Blow {
  return blowOf(fighter.config, moveOf(fighter), hitIndexOf(fighter));
}

function extended(actor: Actor, pose: Pose): Pose {
  const { match } = actor.scene;
  const stop = isGuarding(actor.fighter.opponent) ? RAISED_GUARD : DEEPEST_BLOW;
  const front = Math.min(limbFront(match, actor.fighter), distanceOf(match) - stop);
  const planted = withFeetPlanted(pose, actor.fighter, actor.build);
  return reaching(planted, currentBlow(actor).weapon, spanOf(actor, front), actor.build);
}

/** From 0 to 1, as the move under way is held. */
export function chargeOf(fighter: Fighter): number {
  return fighter.charge / (moveOf(fighter).charge?.frames ?? 1);
}

/** A charge sinks the wind-up and draws it tighter, and the body trembles with it. */
function loaded({ fighter, frame }: Actor, key: Pose): Pose {
  const charge = chargeOf(fighter);
  return {
    ...withHipMoved(key, charge * (0.008 * Math.sin(frame * 2.4) - 0.02), -0.12 * charge),
    lean: key.lean + 8 * charge,
    flow: key.flow + 1.1 * charge,
    footing: moveOf(fighter).lunge > 0 ? 0 : key.footing,
  };
}

/** The pose that the blow is let go from. */
export function coilOf(actor: Actor): Pose {
  const { windUp, coil = windUp } = currentAttack(actor);
  return loaded(actor, posed(actor, coil));
}

/** How much of the wind-up shows. A super takes its pose while the fight stands still for it. */
function windUpShare({ scene: { match }, fighter }: Actor, share: number): number {
  if (!moveOf(fighter).isSuper) return 1 - (1 - FIRST_TELL) * (1 - share) ** 2;
  if (!isPosingForSuper(match, fighter)) return 1;
  const frozen = progress(match.flow.hitstop, match.rules.supers?.freezeFrames ?? 0, 0);
  return between(0.3, 1, easeOut(Math.min(1, frozen * 1.5)));
}

function windingUp(actor: Actor, frame: number, startup: number): Pose {
  const { windUp, coil } = currentAttack(actor);
  const release = startup - (startup > 10 ? 3 : 1) - 1;
  if (frame > release) {
    const strike = extended(actor, posed(actor, currentBlow(actor).strike));
    return blend(coilOf(actor), strike, 0.9 * progress(frame, release, startup) ** 1.5);
  }
  const shown = coil ? release * 0.4 : release;
  const first = loaded(actor, posed(actor, windUp));
  if (frame > shown) return blend(first, coilOf(actor), easeInOut(progress(frame, shown, release)));
  return blend(actor.stance, first, windUpShare(actor, progress(frame, 0, shown)));
}

function startupPose(actor: Actor): Pose {
  // Frames spent charging are left out, so that the wind-up waits where it was.
  const { charge } = actor.fighter;
  const [frame, startup] = [actor.frame - charge, actor.fighter.startup - charge];
  const pose = windingUp(actor, frame, startup);
  if (!currentAttack(actor).somersaults) return pose;
  return { ...pose, spin: 360 * easeInOut(progress(frame, startup * 0.1, startup)) };
}

/** The body is thrown past the pose for a frame. The limb is not, as it marks the hitbox. */
function overshot(strike: Pose): Pose {
  return {
    ...strike,
    lean: strike.lean + 4 * Math.sign(strike.lean),
    head: strike.head + 5,
    flow: strike.flow + 0.3,
  };
}

/** The strike's pose in recovery: limbs droop, and a leap has landed. */
function sagging(strike: Pose, weapon: Weapon): Pose {
  const height = Math.min(strike.leadFoot[1], strike.rearFoot[1]);
  const lowered = (foot: "leadFoot" | "rearFoot"): number =>
    weapon === foot ? -Math.min(strike[foot][1], 0.2 + height * 0.7) : -height;
  return {
    ...withHipMoved(strike, 0, -0.025 - height * 0.5),
    head: strike.head + 5,
    lead: nudged(strike.lead, 0, -0.07),
    rear: nudged(strike.rear, 0, -0.07),
    leadFoot: nudged(strike.leadFoot, 0, lowered("leadFoot")),
    rearFoot: nudged(strike.rearFoot, 0, lowered("rearFoot")),
    expression: "set",
    flow: -0.1,
  };
}

function holding(actor: Actor): Pose {
  const clutch = posed(actor, CLUTCH);
  const hoist = hoistOf(actor.scene.match, actor.fighter);
  return extended(actor, {
    ...withHipMoved(clutch, 0, Math.min(0.16, hoist * 0.3)),
    lead: nudged(clutch.lead, 0, hoist * 0.5),
    rear: nudged(clutch.rear, 0, hoist * 0.5),
  });
}

/** Frames since the hit that is out began. It is below 0 in the wind-up. */
export function blowAge({ fighter, frame }: Actor): number {
  return frame - fighter.startup - moveOf(fighter).hits[Math.max(0, hitIndexOf(fighter))];
}

export function attackPose(actor: Actor): Pose {
  const { fighter, frame } = actor;
  const { startup, active, actionFrames } = fighter;
  if (frame < startup) return startupPose(actor);
  const isHolding = fighter.opponent.action === Action.held && fighter.opponent.loss === Loss.none;
  if (isHolding) return holding(actor);

  const move = moveOf(fighter);
  const { hurl = HURL, follow } = currentAttack(actor);
  const blow = currentBlow(actor);
  const hasThrown = move.base === AttackKind.grab && fighter.contact === Contact.hit && !move.projectile;
  const strike = posed(actor, hasThrown ? hurl : blow.strike);
  if (frame < startup + active)
    return extended(actor, blend(overshot(strike), strike, progress(blowAge(actor), 0, 2)));

  const lastExposed = startup + active + limbOutFrames(actor.scene.match, move, fighter.contact) - 1;
  const spent = easeInOut(progress(frame, startup + active, lastExposed));
  const after = follow && !hasThrown ? posed(actor, follow) : sagging(strike, blow.weapon);
  const hangingOut = extended(actor, blend(strike, after, spent));
  return blend(hangingOut, actor.stance, easeInOut(progress(frame, lastExposed, actionFrames)));
}

/** A feint is an Evade with no frames of protection. */
export function isFeinting(fighter: Fighter): boolean {
  return fighter.action === Action.evade && fighter.active === 0 && moveOf(fighter).feintFrames > 0;
}

/** The wind-up jerks forward as if to strike, and stops short. */
export function feintPose(actor: Actor): Pose {
  return keyframed(
    [
      [-1, posed(actor, currentAttack(actor).windUp)],
      [actor.fighter.actionFrames * 0.2, posed(actor, FEINT)],
      [actor.fighter.actionFrames * 0.55, posed(actor, FEINT)],
      [actor.fighter.actionFrames, actor.stance],
    ],
    actor.frame,
  );
}

/** A special that waits for a strike. */
export function counterStancePose(actor: Actor): Pose {
  const { startup, active, actionFrames } = actor.fighter;
  const crane = posed(actor, CRANE);
  const faltering = { ...blend(crane, actor.stance, 0.55), expression: "spent" as const };
  return keyframed(
    [
      [-startup, actor.stance],
      [startup, crane],
      [startup + active - 1, crane],
      [startup + active + 4, faltering],
      [actionFrames, actor.stance],
    ],
    actor.frame,
  );
}
