// The moves of Reads in words, for the cards, the move list and the manual.

import { beats, MOVES_IN, nameOf, ReadsMove, type Role } from "../engine/index.ts";
import type { ReadsData } from "./schemas/reads.ts";
import type { Player } from "./setup.ts";

export const ROLE_TITLES: Readonly<Record<Role, string>> = {
  neutral: "Neutral",
  advantage: "Advantage",
  disadvantage: "Disadvantage",
};
export const ROLES = Object.keys(ROLE_TITLES) as readonly Role[];

const OPPOSITE: Readonly<Record<Role, Role>> = {
  neutral: "neutral",
  advantage: "disadvantage",
  disadvantage: "advantage",
};

export function readsMoveTitle(move: ReadsMove): string {
  const name = nameOf(ReadsMove, move);
  return move === ReadsMove.none ? "No pick" : name[0].toUpperCase() + name.slice(1);
}

export function movesBeatenBy(move: ReadsMove, role: Role): ReadsMove[] {
  return MOVES_IN[OPPOSITE[role]].filter((other) => beats(move, other));
}

/** What follows "Beats". */
export function describeBeaten(move: ReadsMove, role: Role): string {
  if (move === ReadsMove.break) return "everything";
  if (move === ReadsMove.special) return "all but Break";
  return movesBeatenBy(move, role).map(readsMoveTitle).join(", ");
}

function describeWin(move: ReadsMove, reads: ReadsData): string {
  const { special, breakGround } = reads;
  const name = nameOf(ReadsMove, move);
  if (name === "special") {
    const growth = `${special.damagePerHit} more and a push of ${special.pushPerHit}`;
    return `${special.damage} damage, with ${growth} for each hit of the combo after the first. Back to neutral.`;
  }
  if (name === "break") {
    const costs = `${breakGround.join(", ")} steps as the combo grows from 1`;
    return `Back to neutral. Free against a Special; otherwise you give up ${costs}.`;
  }
  if (name === "none" || name === "guard" || name === "sidestep" || name === "tech")
    return "Back to neutral.";
  const { damage, push } = reads[name];
  const gain = MOVES_IN.neutral.includes(move) ? "You take the advantage." : "The combo grows by 1.";
  return `${damage} damage${push > 0 ? `, pushes ${push}` : ""}. ${gain}`;
}

export const READS_LIST_HEADINGS = ["Move", "Beats", "When it wins"];

export function readsMoveList(reads: ReadsData, role: Role): string[][] {
  return MOVES_IN[role].map((move) => [
    readsMoveTitle(move),
    describeBeaten(move, role),
    describeWin(move, reads),
  ]);
}

export function describeMeter({ meter }: ReadsData): string {
  return (
    `The meter gains ${meter.won} for a turn won and ${meter.other} for any other. At ${meter.full} it is full: ` +
    `your next Special spends it, and counts the combo as ${meter.comboBonus} longer.`
  );
}

/** What a fighter's special adds when it lands with a full meter. */
export function describeFlavour({ special }: Player): string {
  const { damage, push, meterDrain, meterKept } = special.reads ?? {};
  const parts = [
    damage && `deals ${damage} more damage`,
    push && `pushes ${push} further`,
    meterDrain && `drains ${meterDrain} of the opponent's meter`,
    meterKept && `keeps ${meterKept} of the meter`,
  ];
  return parts.filter(Boolean).join(" and ") || "adds nothing of its own";
}
