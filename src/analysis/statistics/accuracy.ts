import { MOVE_NAMES } from "../../content/schemas/move.ts";
import {
  type EventType,
  eventOf,
  isAttacking,
  type Match,
  type MoveId,
  otherSide,
  Phase,
  pairOf,
  projectileOf,
  SIDES,
  type Side,
} from "../../engine/index.ts";
import { MOVE_LINES } from "./damage.ts";
import type { Section } from "./section.ts";

const FATES = {
  landed: { label: "Landed" },
  blocked: { label: "Blocked" },
  parried: { label: "Parried" },
  dodged: { label: "Dodged" },
  teched: { label: "Teched" },
  whiffed: { label: "Whiffed" },
  interrupted: { label: "Interrupted" },
  absorbed: { label: "Met armour" },
  struckDown: { label: "Struck down" },
  feinted: { label: "Feinted" },
};

/** A counter stance begins with no `attack` event. Its blow has one, but by then it is already under way. */
function attackBegun(match: Match, side: Side): MoveId | undefined {
  return (eventOf(match, "attack", side) ?? eventOf(match, "specialUsed", side))?.move;
}

/** The events that settle an attack, and whether each is the attacker's own. */
const SETTLING: readonly (readonly [EventType, isOwn: boolean, keyof typeof FATES])[] = [
  ["hit", true, "landed"],
  ["blocked", true, "blocked"],
  ["absorbed", true, "absorbed"],
  ["parry", false, "parried"],
  ["answer", false, "parried"],
  ["dodge", false, "dodged"],
  ["tech", false, "teched"],
  ["struckDown", false, "struckDown"],
  ["whiff", true, "whiffed"],
  ["feint", true, "feinted"],
];

/** A move of several hits is settled by the first that meets anything. */
function fateOf(match: Match, side: Side, move: MoveId): keyof typeof FATES | undefined {
  const settled = SETTLING.find(([type, isOwn]) =>
    eventOf(match, type, isOwn ? side : otherSide(side), move),
  );
  if (settled) return settled[2];
  const fighter = match.fighters[side];
  const isUnderWay = (isAttacking(fighter) && fighter.move === move) || projectileOf(fighter)?.id === move;
  return isUnderWay && match.flow.phase === Phase.fight ? undefined : "interrupted";
}

/** Every attack meets exactly one fate. */
export const accuracy: Section = {
  id: "accuracy",
  title: "Accuracy",
  lines: {
    percent: { label: "Share landed", gathers: ["landed"], percentOf: Object.keys(FATES) },
    thrown: { label: "Attacks thrown", gathers: Object.keys(FATES) },
    ...FATES,
  },
  watch(note) {
    // A projectile may still be flying when the next attack begins.
    const underWay = pairOf(() => new Set<MoveId>());
    return (match) => {
      for (const side of SIDES) {
        const begun = attackBegun(match, side);
        if (begun !== undefined) underWay[side].add(begun);
        for (const move of underWay[side]) {
          const line = fateOf(match, side, move);
          if (!line) continue;
          note({ side, line });
          underWay[side].delete(move);
        }
      }
    };
  },
};

/** The same attacks, by move. */
export const attacks: Section = {
  id: "attacks",
  title: "Moves used",
  lines: MOVE_LINES,
  watch: (note) => (match) => {
    for (const side of SIDES) {
      const begun = attackBegun(match, side);
      if (begun !== undefined && !eventOf(match, "answer", side)) note({ side, line: MOVE_NAMES[begun] });
    }
  },
};
