// The whole state of a match. These tables give its layout, its accessors and the names in a desync
// report. The order reaches checksums, so cells are only ever added.

import type { Buttons } from "./buttons.ts";
import type { ReadsMove } from "./reads/picks.ts";
import { SIDES, type Side, type SideOrNobody } from "./sides.ts";
import type { Action, Contact, Loss, MoveId, Phase } from "./vocabulary.ts";

/** One 32-bit cell, read and written as `Value`. */
const cell = <Value extends number = number>(): Value => 0 as Value;

/**
 * A cell added since the first release. A checksum skips it while it is 0, which it stays under rules that
 * do not use it, so an older match is summed over just the cells that it had.
 */
const added = <Value extends number = number>(): Value => 1 as Value;

export const FLOW_FIELDS = {
  /** Frames simulated so far. */
  frame: cell(),
  phase: cell<Phase>(),
  /** Frames since the phase began. */
  phaseFrame: cell(),
  /** Counted from 1. */
  round: cell(),
  /** Frames of fighting in this round, hitstop aside. */
  fightFrames: cell(),
  /** Frames left on the clock, or 0 without one. */
  clock: cell(),
  hitstop: cell(),
  /** 1 while the first clean hit wins. */
  suddenDeath: cell(),
  /** How many planks each end of the stage has lost. */
  planksFallen: cell(),
  /** How the last round ended, and who won it. */
  roundEnd: cell<Loss>(),
  roundWinner: cell<SideOrNobody>(),
  /** 1 from the end of the match's last round on. */
  decided: cell(),

  /** Reads: the place that the pair share, in steps toward player 2's edge. */
  position: cell(),
  /** Reads: turns begun in this round. */
  turn: cell(),
  /** Reads: frames into acting a turn out, or 0 while waiting for the picks. */
  turnFrame: cell(),
};

export const FIGHTER_FIELDS = {
  /**
   * Distance past the stage's centre, toward the opponent. Each fighter counts from their own side, so
   * no rule ever asks which way they face, and a mirrored match is an exact mirror.
   */
  advance: cell(),
  /** Knockback still to travel, or below 0 a pull. */
  slide: cell(),
  /** 1 if that slide can carry the fighter over an open edge. */
  slideCanFall: cell(),

  action: cell<Action>(),
  /** 0 on the frame that the action began. */
  actionFrame: cell(),
  /** The action's length, or 0 for one that lasts as long as the player likes. */
  actionFrames: cell(),
  /** The action's first active frame, and how many there are. */
  startup: cell(),
  active: cell(),
  /** The attack under way, or else the last one. */
  move: cell<MoveId>(),
  contact: cell<Contact>(),
  /** How many cancels led to this attack. */
  cancels: cell(),
  /** While held: frames left to escape in. */
  techFrames: cell(),

  held: cell<Buttons>(),
  /** The last press that is yet to be used, with the direction and guard held at the time. */
  buffered: cell<Buttons>(),
  bufferAge: cell(),

  breaths: cell(),
  health: cell(),
  /** Why this fighter lost the round. */
  loss: cell<Loss>(),
  guard: cell(),
  stamina: cell(),
  /** 0 when fresh. Otherwise frames of exhaustion left, waiting at 1 for stamina to return. */
  exhaustion: cell(),
  cooldown: cell(),
  breaksLeft: cell(),
  pressure: cell(),
  /** Hundredths of a frame since pressure last changed by itself or rose. */
  pressureDrain: cell(),
  momentum: cell(),
  momentumAge: cell(),
  combo: cell(),
  comboAge: cell(),
  /** The combo's latest moves, packed by `addToSequence`. */
  comboMoves: cell(),

  /** Reads: the special meter, and the move of the latest turn. */
  meter: cell(),
  pick: cell<ReadsMove>(),

  /** Of the attack under way: the last hit that met something, hits taken on armour, and frames held. */
  lastHit: added(),
  absorbed: added(),
  charge: added(),
  /** 0 for the first stance, and 1 for the second. */
  stance: added(),
  /** Frames earned toward a Broken fighter's super, or `LAST_CHANCE_SPENT`. */
  lastChance: added(),
  /** Above 0 while a projectile flies. Its place is counted as `advance` is. */
  projectileRange: added(),
  projectileAdvance: added(),
  projectileMove: added<MoveId>(),
};

/** What the judges count in a round. What each is worth is in the rules. */
export const TALLY_FIELDS = {
  cleanHit: cell(),
  comboHit: cell(),
  sequence: cell(),
  special: cell(),
  knockdown: cell(),
  /** In steps of health. */
  damage: cell(),
  block: cell(),
  parry: cell(),
  dodge: cell(),
  /** In frames. */
  engagement: cell(),
  /** In frames. */
  centre: cell(),
  exhaustion: cell(),
  whiff: cell(),
};

export type Flow = typeof FLOW_FIELDS;
export type FighterFields = typeof FIGHTER_FIELDS;
export type Tally = typeof TALLY_FIELDS;

type View<Fields> = new (cells: Int32Array, start: number) => Fields;

/** A class whose properties are the table's fields, each one cell of a shared array. */
function viewOf<Fields extends object>(table: Fields): View<Fields> {
  class Cells {
    readonly cells: Int32Array;
    readonly start: number;

    constructor(cells: Int32Array, start: number) {
      this.cells = cells;
      this.start = start;
    }
  }
  Object.keys(table).forEach((name, offset) => {
    Object.defineProperty(Cells.prototype, name, {
      get(this: Cells): number {
        return this.cells[this.start + offset];
      },
      set(this: Cells, value: number): void {
        this.cells[this.start + offset] = value;
      },
    });
  });
  return Cells as unknown as View<Fields>;
}

export const FlowView = viewOf(FLOW_FIELDS);
export const FighterView = viewOf(FIGHTER_FIELDS);
export const TallyView = viewOf(TALLY_FIELDS);

const FLOW_CELLS = Object.keys(FLOW_FIELDS).length;
const FIGHTER_CELLS = Object.keys(FIGHTER_FIELDS).length;
/** A side is its fighter, then its tally. */
export const SIDE_CELLS = FIGHTER_CELLS + Object.keys(TALLY_FIELDS).length;

export function sideStart(side: Side): number {
  return FLOW_CELLS + side * SIDE_CELLS;
}

export function tallyStart(side: Side): number {
  return sideStart(side) + FIGHTER_CELLS;
}

/** The name of each cell, in order: "frame", "p1.health", "p2.tally.parry". */
export const FIELD_NAMES: readonly string[] = [
  ...Object.keys(FLOW_FIELDS),
  ...SIDES.flatMap((side) => [
    ...Object.keys(FIGHTER_FIELDS).map((name) => `p${side + 1}.${name}`),
    ...Object.keys(TALLY_FIELDS).map((name) => `p${side + 1}.tally.${name}`),
  ]),
];

/** By cell: whether it was `added`. */
export const IS_ADDED: readonly boolean[] = [
  FLOW_FIELDS,
  ...SIDES.flatMap(() => [FIGHTER_FIELDS, TALLY_FIELDS]),
]
  .flatMap((table) => Object.values(table))
  .map((mark) => mark === added());
