import {
  isAttacking,
  type Match,
  otherSide,
  Phase,
  projectileOf,
  SIDES,
  type Side,
} from "../../engine/index.ts";
import { eventOf, type Section } from "./section.ts";

const FATES = {
  landed: { label: "Landed" },
  blocked: { label: "Blocked" },
  parried: { label: "Parried" },
  dodged: { label: "Dodged" },
  teched: { label: "Teched" },
  whiffed: { label: "Whiffed" },
  interrupted: { label: "Interrupted" },
};

/** A stance begins with no `attack` event. Its blow has one, but by then it is already under way. */
function beginsAttack(match: Match, side: Side): boolean {
  return eventOf(match, "attack", side) !== undefined || eventOf(match, "specialUsed", side) !== undefined;
}

function fateOf(match: Match, side: Side): keyof typeof FATES | undefined {
  const other = otherSide(side);
  if (eventOf(match, "hit", side)) return "landed";
  if (eventOf(match, "blocked", side) || eventOf(match, "absorbed", side)) return "blocked";
  if (eventOf(match, "parry", other) || eventOf(match, "answer", other)) return "parried";
  if (eventOf(match, "dodge", other)) return "dodged";
  if (eventOf(match, "tech", other)) return "teched";
  if (eventOf(match, "whiff", side)) return "whiffed";
  const fighter = match.fighters[side];
  return (isAttacking(fighter) || projectileOf(fighter)) && match.flow.phase === Phase.fight
    ? undefined
    : "interrupted";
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
    const isUnderWay = [false, false];
    return (match) => {
      for (const side of SIDES) {
        isUnderWay[side] ||= beginsAttack(match, side);
        const line = isUnderWay[side] ? fateOf(match, side) : undefined;
        if (!line) continue;
        note({ side, line });
        isUnderWay[side] = false;
      }
    };
  },
};
