import {
  Action,
  AttackKind,
  Contact,
  DISTANCE_SCALE,
  distanceOf,
  isGuarding,
  Loss,
  limbFront,
  limbOutFrames,
  moveOf,
} from "../../../../engine/index.ts";
import { easeInOut, progress } from "../../curves.ts";
import { CLUTCH, HURL } from "../poses/grabs.ts";
import { CRANE } from "../poses/stances.ts";
import { attackAnimationOf } from "./archetype.ts";
import { hoistOf } from "./hurt.ts";
import {
  type Actor,
  type AttackAnimation,
  blend,
  keyframed,
  nudged,
  type Pose,
  posed,
  spanOf,
  withHipMoved,
} from "./pose.ts";
import { reaching } from "./reach.ts";
import { withFeetPlanted } from "./standing.ts";

/** A blow stops this near the opponent's centre, and does not pass through them. */
const DEEPEST_BLOW = 0.14 * DISTANCE_SCALE;
const RAISED_GUARD = 0.32 * DISTANCE_SCALE;
/** How much of the wind-up shows on the very first frame, so that a move can be read at once. */
const FIRST_TELL = 0.72;

export function currentAttack({ fighter }: Actor): AttackAnimation {
  return attackAnimationOf(fighter.config, moveOf(fighter));
}

function extended(actor: Actor, pose: Pose): Pose {
  const { match } = actor.scene;
  const stop = isGuarding(actor.fighter.opponent) ? RAISED_GUARD : DEEPEST_BLOW;
  const front = Math.min(limbFront(match, actor.fighter), distanceOf(match) - stop);
  const planted = withFeetPlanted(pose, actor.fighter, actor.build);
  return reaching(planted, currentAttack(actor).weapon, spanOf(actor, front), actor.build);
}

export function windUpOf(actor: Actor): Pose {
  const windUp = posed(actor, currentAttack(actor).windUp);
  return moveOf(actor.fighter).lunge > 0 ? { ...windUp, footing: 0 } : windUp;
}

function strikeOf(actor: Actor): Pose {
  return extended(actor, posed(actor, currentAttack(actor).strike));
}

function startupPose(actor: Actor): Pose {
  const { startup } = actor.fighter;
  const releaseFrames = startup > 10 ? 3 : 1;
  const release = startup - releaseFrames - 1;
  if (actor.frame > release) {
    return blend(windUpOf(actor), strikeOf(actor), 0.9 * progress(actor.frame, release, startup) ** 1.5);
  }
  const coiled = 1 - (1 - FIRST_TELL) * (1 - progress(actor.frame, 0, release)) ** 2;
  return blend(actor.stance, windUpOf(actor), coiled);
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
function sagging(strike: Pose, { weapon }: AttackAnimation): Pose {
  const height = Math.min(strike.leadFoot[1], strike.rearFoot[1]);
  const lowered = (foot: "leadFoot" | "rearFoot"): number =>
    weapon === foot ? -0.2 - height * 0.7 : -height;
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
    ...withHipMoved(clutch, 0, hoist * 0.3),
    lead: nudged(clutch.lead, 0, hoist * 0.6),
    rear: nudged(clutch.rear, 0, hoist * 0.6),
  });
}

export function attackPose(actor: Actor): Pose {
  const { fighter, frame } = actor;
  const { startup, active, actionFrames } = fighter;
  if (frame < startup) return startupPose(actor);
  const isHolding = fighter.opponent.action === Action.held && fighter.opponent.loss === Loss.none;
  if (isHolding) return holding(actor);

  const move = moveOf(fighter);
  const animation = currentAttack(actor);
  const hasThrown = move.base === AttackKind.grab && fighter.contact === Contact.hit;
  const strike = posed(actor, hasThrown ? HURL : animation.strike);
  if (frame < startup + 1) return extended(actor, overshot(strike));

  const lastExposed = startup + active + limbOutFrames(actor.scene.match, move, fighter.contact) - 1;
  const spent = easeInOut(progress(frame, startup + active, lastExposed));
  const hangingOut = extended(actor, blend(strike, sagging(strike, animation), spent));
  return blend(hangingOut, actor.stance, easeInOut(progress(frame, lastExposed, actionFrames)));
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
