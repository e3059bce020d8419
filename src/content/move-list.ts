// A fighter's moves in the players' words and units, for the screens, the manual and `maai moves`.

import {
  AttackKind,
  DISTANCE_SCALE,
  type FrameData,
  HEALTH_SCALE,
  type Move,
  threatRangeOf,
} from "../engine/index.ts";
import { compileAttacks, type Kit, rowOf } from "./compile/fighter.ts";
import { MOVE_NAMES, type MoveData, type MoveName, PRESSES } from "./schemas/move.ts";

/** The order in which players read them. */
const LISTED = ["light", "heavy", "grab", "special"].flatMap((button) =>
  MOVE_NAMES.filter((name) => PRESSES[name].endsWith(button)),
);

/** "back + Heavy", or "Light in the second stance". */
export function describePress(name: MoveName): string {
  const press = PRESSES[name].replace("+", " + ").replace(/\w(?=\w*$)/, (first) => first.toUpperCase());
  return name.startsWith("stance") ? `${press} in the second stance` : press;
}

/** What players call one of this fighter's moves. */
export function moveTitle(kit: Kit, name: MoveName): string {
  return rowOf(kit, name)?.name ?? describePress(name);
}

function notesOn(row: MoveData): string[] {
  const { hits, lunge = 0, tip, armour, charge, cancels = [] } = row;
  const notes = [
    row.counterStance && "waits for a strike, and answers it",
    row.projectile && "throws a projectile",
    hits && hits.length > 1 && `hits ${hits.length} times`,
    charge && `charges while held, up to ×${charge.damage} damage`,
    row.feint && "Evade feints it",
    armour && `armour takes ${armour.hits === 1 ? "a hit" : `${armour.hits} hits`}`,
    row.invulnerable && `invulnerable for ${row.invulnerable} frames`,
    lunge > 0 && `lunges ${lunge}`,
    lunge < 0 && `sways back ${-lunge}`,
    row.retreat && `retreats ${row.retreat}`,
    row.pull && "pulls the victim in",
    row.blockPush && `pushes a guard back ${row.blockPush}`,
    row.techable === false && "cannot be teched",
    row.staminaDrain && `drains ${row.staminaDrain} stamina`,
    tip && `×${tip.damage} damage from ${tip.from} away`,
    row.punish && `×${row.punish} damage to a recovering attacker`,
    row.onCounter && `${row.onCounter} more hitstun on a counter hit`,
    row.toStance && `ends in the ${row.toStance} stance`,
    cancels.length > 0 && `cancels into ${[...new Set(cancels.flatMap(({ into }) => into))].join(", ")}`,
  ];
  return notes.filter((note) => typeof note === "string");
}

function frameDataFor(kit: Kit, move: Move): FrameData {
  const { startup, active, recovery, knockdownFrames, hits } = move;
  const name = MOVE_NAMES[move.id];
  const row = rowOf(kit, name) as MoveData;
  return {
    move: name,
    name: moveTitle(kit, name),
    press: PRESSES[name],
    startup,
    active,
    recovery,
    damage: move.damage / HEALTH_SCALE,
    onHit: knockdownFrames > 0 ? knockdownFrames + hits[hits.length - 1] - active - recovery : move.onHit,
    onBlock: move.base === AttackKind.grab ? null : move.onBlock,
    reach: threatRangeOf(move) / DISTANCE_SCALE,
    stamina: row.stamina,
    floors: knockdownFrames > 0,
    notes: notesOn(row),
  };
}

export function frameDataOf(kit: Kit): FrameData[] {
  const placeOf = ({ id }: Move): number => LISTED.indexOf(MOVE_NAMES[id]);
  return compileAttacks(kit)
    .sort((first, second) => placeOf(first) - placeOf(second))
    .map((move) => frameDataFor(kit, move));
}

export const MOVE_LIST_HEADINGS = [
  "Move",
  "Frames",
  "Damage",
  "On hit",
  "On block",
  "Reach",
  "Stamina",
] as const;

const signed = (frames: number): string => (frames > 0 ? `+${frames}` : `${frames}`);

/** The cells under `MOVE_LIST_HEADINGS`. */
export function moveListRow(data: FrameData): string[] {
  const press = describePress(data.move as MoveName);
  return [
    data.name === press || data.move === "special" ? data.name : `${data.name} (${press})`,
    `${data.startup} / ${data.active} / ${data.recovery}`,
    `${data.damage}`,
    data.floors ? "down" : signed(data.onHit),
    data.onBlock === null ? "none" : signed(data.onBlock),
    `${Number(data.reach.toFixed(2))}`,
    `${data.stamina}`,
  ];
}

export function describeSequence(kit: Kit): string {
  return kit.fighter.sequence.moves.map((move) => moveTitle(kit, move)).join(", ");
}
