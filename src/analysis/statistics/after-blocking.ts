// What a player chooses after being made to wait: behind a guard, or on the ground.

import { MOVE_NAMES } from "../../content/schemas/move.ts";
import {
  Action,
  eventOf,
  type Fighter,
  hitIndexOf,
  isAttacking,
  nameOf,
  Phase,
  SIDES,
} from "../../engine/index.ts";
import { MOVE_LINES } from "./damage.ts";
import type { Section } from "./section.ts";

/** What is done later than this answers something else than the block. */
const ANSWER_FRAMES = 20;

const LINES = {
  ...MOVE_LINES,
  parry: { label: "Parry" },
  evade: { label: "Evade" },
  step: { label: "Step" },
  backdash: { label: "Backdash" },
  guard: { label: "Kept guarding" },
  walkForward: { label: "Walked in" },
  walkBack: { label: "Walked back" },
  stand: { label: "Stood still" },
};

const COMMITTED: readonly Action[] = [Action.parry, Action.evade, Action.step, Action.backdash];

function commitmentOf(fighter: Fighter): string | undefined {
  if (isAttacking(fighter)) return MOVE_NAMES[fighter.move];
  return COMMITTED.includes(fighter.action) ? nameOf(Action, fighter.action) : undefined;
}

interface Block {
  readonly frame: number;
  framesFree: number;
  /** The last thing done that commits to nothing. */
  footwork: Action;
}

/** Each moment is the block itself. One that broke the guard leaves no choice, and is left out. */
export const afterBlocking: Section = {
  id: "afterBlocking",
  title: "After blocking",
  lines: LINES,
  watch(note) {
    const blocks: (Block | undefined)[] = [undefined, undefined];
    return (match) => {
      for (const side of SIDES) {
        const fighter = match.fighters[side];
        const blocked = eventOf(match, "blocked", fighter.opponent.side);
        const hasBlocked = blocked !== undefined;
        // Between the hits of one move there is nothing to choose.
        const isSameMove = blocked?.move === fighter.opponent.move && hitIndexOf(fighter.opponent) > 0;
        if (isSameMove) blocks[side] = undefined;
        const block = blocks[side];
        if (block && (hasBlocked || fighter.action !== Action.blockstun)) {
          const isUncommitted = fighter.action <= Action.guard && match.flow.phase === Phase.fight;
          if (isUncommitted || hasBlocked) block.footwork = hasBlocked ? Action.guard : fighter.action;
          if (!isUncommitted || ++block.framesFree >= ANSWER_FRAMES) {
            note({ side, line: commitmentOf(fighter) ?? nameOf(Action, block.footwork), frame: block.frame });
            blocks[side] = undefined;
          }
        }
        if (hasBlocked && fighter.action === Action.blockstun && match.flow.phase === Phase.fight) {
          blocks[side] = { frame: match.flow.frame, framesFree: 0, footwork: Action.guard };
        }
      }
    };
  },
};

/** A knockdown that the round's end cuts short left no choice either. */
export const gettingUp: Section = {
  id: "gettingUp",
  title: "Getting up",
  lines: { rise: { label: "Rose at once" }, roll: { label: "Rolled away" }, late: { label: "Stayed down" } },
  watch(note) {
    const wasDown = [false, false];
    return ({ flow, fighters }) => {
      for (const { side, action } of fighters) {
        const isFighting = flow.phase === Phase.fight;
        if (isFighting && wasDown[side] && action !== Action.knockdown)
          note({ side, line: action > Action.knockdown ? nameOf(Action, action) : "late" });
        wasDown[side] = isFighting && action === Action.knockdown;
      }
    };
  },
};
