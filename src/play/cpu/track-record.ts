// How each of the CPU's own attacks has lately fared. An answer that no guess foresees, such as a tech on
// reaction or a blow that strikes a projectile down, still shows here, so the CPU stops walking into it.

import { Action, clamp, type Fighter, type MoveId } from "../../engine/index.ts";

export interface TrackRecord {
  /** By `MoveId`: the share of recent uses that met a blow, a parry or a tech. */
  readonly foiled: number[];
  /** The CPU as last seen: its health, and the attack that may yet be foiled. */
  health: number;
  underWay: MoveId | undefined;
}

/** How far one use moves that share, and what is left of it a frame later. It fades so that the CPU tries again. */
const FOILED = { share: 0.3, kept: 0.9999 };
/** Any attack is foiled now and then. Trust in one starts to fall at the first share, and is gone at the second. */
const DOUBT = { from: 0.45, to: 0.85 };

export function createTrackRecord({ config }: Fighter): TrackRecord {
  return { foiled: config.moves.map(() => 0), health: 0, underWay: undefined };
}

/** Takes in one frame of the CPU's own fighter. */
export function noteOutcome(record: TrackRecord, { action, actionFrame, move, health }: Fighter): void {
  const { foiled, underWay } = record;
  for (let id = 0; id < foiled.length; id++) foiled[id] *= FOILED.kept;
  const isFoiled = health < record.health || action === Action.tech || action === Action.recoil;
  if (underWay !== undefined && isFoiled) foiled[underWay] += FOILED.share;
  if (isFoiled || (action !== Action.attack && action !== Action.held)) record.underWay = undefined;
  if (action === Action.attack && actionFrame === 0) {
    foiled[move] *= 1 - FOILED.share;
    record.underWay = move;
  }
  record.health = health;
}

/** The share of an attack's promise that the CPU believes. */
export function trustIn({ foiled }: TrackRecord, move: MoveId): number {
  return clamp((DOUBT.to - foiled[move]) / (DOUBT.to - DOUBT.from), 0, 1);
}
