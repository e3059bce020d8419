import { describeBeaten, movesBeatenBy, readsMoveTitle } from "../../content/reads-moves.ts";
import {
  BUTTON_NAMES,
  Button,
  type ButtonName,
  groundGained,
  HEALTH_SCALE,
  hasFullMeter,
  isOutOfRing,
  leaderOf,
  type Match,
  MOVES_IN,
  otherSide,
  PICK_BUTTONS,
  playTurn,
  ReadsMove,
  type Role,
  roleOf,
  type Side,
  standingOf,
} from "../../engine/index.ts";

export interface Card {
  readonly move: ReadsMove;
  readonly title: string;
  readonly button: ButtonName;
  readonly beats: string;
  /** What it would do now, if it won. */
  readonly effect: string;
  /** What a player must not overlook. */
  readonly alert?: "Knockout" | "Ring-out" | "You may fall" | "Full meter";
}

export interface Hand {
  readonly role: Role;
  readonly combo: number;
  readonly cards: readonly Card[];
}

/** Plays the move on a copy of the standing, so that a card can never disagree with the rules. */
function tryMove(
  match: Match,
  side: Side,
  move: ReadsMove,
  against: ReadsMove,
): Pick<Card, "effect" | "alert"> {
  const other = otherSide(side);
  const before = standingOf(match);
  const after = standingOf(match);
  playTurn(match, after, side === 0 ? move : against, side === 0 ? against : move);
  const damage = (before.health[other] - after.health[other]) / HEALTH_SCALE;
  const steps = groundGained(after.position - before.position, side);
  if (move === ReadsMove.break) {
    return {
      effect: steps < 0 ? `Costs ${-steps} ground, or none against Special` : "Costs no ground here",
      alert: isOutOfRing(match, after.position, side) ? "You may fall" : undefined,
    };
  }
  const next =
    after.leader !== side ? "back to neutral" : after.combo > 1 ? `combo ${after.combo}` : "advantage";
  const parts = [damage > 0 ? `${damage} damage` : "No damage", steps > 0 && `push ${steps}`, next];
  const effect = parts.filter(Boolean).join(", ");
  if (after.health[other] === 0) return { effect, alert: "Knockout" };
  if (isOutOfRing(match, after.position, other)) return { effect, alert: "Ring-out" };
  const isCharged = move === ReadsMove.special && hasFullMeter(match, before, side);
  return { effect, alert: isCharged ? "Full meter" : undefined };
}

export function handOf(match: Match, side: Side): Hand {
  const role = roleOf(leaderOf(match), side);
  const cards = MOVES_IN[role].map((move) => ({
    move,
    title: readsMoveTitle(move),
    button: BUTTON_NAMES.find((name) => Button[name] === PICK_BUTTONS[move]) as ButtonName,
    beats: describeBeaten(move, role),
    ...tryMove(match, side, move, movesBeatenBy(move, role)[0]),
  }));
  return { role, combo: standingOf(match).combo, cards };
}
