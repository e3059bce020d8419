import type { FighterConfig, MatchConfig, Move, Rules, StageConfig } from "./config.ts";
import { createEventBuffer, type EventBuffer, type EventType, type MatchEvent } from "./events.ts";
import type { FighterFields, Flow, Tally } from "./fields.ts";
import { FIELD_NAMES, FighterView, FlowView, sideStart, TallyView, tallyStart } from "./fields.ts";
import { type Pair, pairOf, type Side, type SideOrNobody } from "./sides.ts";
import { MoveId } from "./vocabulary.ts";

export interface Fighter extends FighterFields {
  readonly side: Side;
  readonly config: FighterConfig;
  readonly tally: Tally;
  readonly opponent: Fighter;
}

export interface Match {
  readonly rules: Rules;
  readonly stage: StageConfig;
  /** All that changes. `flow` and `fighters` are names for its cells. */
  readonly cells: Int32Array;
  readonly flow: Flow;
  readonly fighters: Pair<Fighter>;
  readonly events: EventBuffer;
}

/** A match with every cell at zero. */
export function allocateMatch({ rules, stage, fighters: configs }: MatchConfig): Match {
  const cells = new Int32Array(FIELD_NAMES.length);
  const sides = pairOf((side) =>
    Object.assign(new FighterView(cells, sideStart(side)), {
      side,
      config: configs[side],
      tally: new TallyView(cells, tallyStart(side)),
    }),
  );
  const fighters = pairOf((side) => Object.assign(sides[side], { opponent: sides[1 - side] as Fighter }));
  return { rules, stage, cells, flow: new FlowView(cells, 0), fighters, events: createEventBuffer() };
}

/** Runs one phase of a frame for both fighters before the next begins, which keeps the sides fair. */
export function forBoth(match: Match, phase: (match: Match, fighter: Fighter) => void): void {
  phase(match, match.fighters[0]);
  phase(match, match.fighters[1]);
}

export function moveOf(fighter: Fighter): Move {
  return fighter.config.moves[fighter.move];
}

/** Turns a distance past the centre, as `side` counts it, into a place on the stage. */
export function stageX(side: Side, advance: number): number {
  // `0 - advance` is never -0, as `-advance` would be.
  return side === 0 ? advance : 0 - advance;
}

export function xOf(fighter: Fighter): number {
  return stageX(fighter.side, fighter.advance);
}

/** From centre to centre. */
export function distanceOf(match: Match): number {
  return 0 - match.fighters[0].advance - match.fighters[1].advance;
}

/** Reports an event of the frame under way. Fill in the record's other fields at once. */
export function emit(match: Match, type: EventType, side: SideOrNobody): MatchEvent {
  const event = match.events.records[match.events.count++];
  event.frame = match.flow.frame;
  event.type = type;
  event.side = side;
  event.move = MoveId.light;
  event.amount = 0;
  event.counter = false;
  event.reason = 0;
  event.x = side === 0 || side === 1 ? xOf(match.fighters[side]) : 0;
  return event;
}
