import { DISTANCE_SCALE, HEALTH_SCALE, METER_SCALE, type Move, MoveId } from "../engine/index.ts";
import { compileFighter } from "./compile/fighter.ts";
import { MOVE_NAMES, type MoveName } from "./schemas/fighter.ts";
import type { Player } from "./setup.ts";

type Kit = Pick<Player, "fighter" | "special">;

export const MOVE_LIST_HEADINGS = [
  "Move",
  "Frames",
  "Damage",
  "On hit",
  "On block",
  "Reach",
  "Stamina",
] as const;

/** What players call one of this fighter's moves. */
function moveTitle({ fighter, special }: Kit, move: MoveName): string {
  if (move === "special") return special.name;
  if (move === "forwardHeavy") return fighter.moves.forwardHeavy?.name ?? "Heavy";
  return { light: "Light", heavy: "Heavy", grab: "Grab" }[move];
}

const signed = (frames: number): string => (frames > 0 ? `+${frames}` : `${frames}`);

function figuresOf(move: Move): string[] {
  return [
    `${move.startup} / ${move.active} / ${move.recovery}`,
    `${move.damage / HEALTH_SCALE}`,
    move.knockdownFrames > 0 ? "down" : signed(move.onHit),
    move.base === MoveId.grab ? "none" : signed(move.onBlock),
    `${Number(((move.reach + move.lunge) / DISTANCE_SCALE).toFixed(2))}`,
    `${move.stamina / METER_SCALE}`,
  ];
}

/** A row for each move, under `MOVE_LIST_HEADINGS`. The screen and the manual both print these. */
export function moveList(kit: Kit): string[][] {
  const { moves } = compileFighter(kit.fighter, kit.special);
  return MOVE_NAMES.filter((name) => moves[MoveId[name]].id === MoveId[name]).map((name) => [
    name === "forwardHeavy" ? `${moveTitle(kit, name)} (forward + Heavy)` : moveTitle(kit, name),
    ...figuresOf(moves[MoveId[name]]),
  ]);
}

export function describeSequence(kit: Kit): string {
  return kit.fighter.sequence.moves.map((move) => moveTitle(kit, move)).join(", ");
}
