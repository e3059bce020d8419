// A match as programs outside Maai see it: in the units and words of the rules, with no buttons in it.

import { frameDataOf } from "../../content/move-list.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  type Buttons,
  copyOf,
  type Match as EngineMatch,
  type FrameData,
  type Journal,
  matchWinner,
  nameOf,
  type Pair,
  Phase,
  pairOf,
  playerNumber,
  stepAndRecord,
} from "../../engine/index.ts";
import {
  type EventContext,
  type EventReport,
  type FighterReport,
  reportEvents,
  reportFighter,
} from "../script/report.ts";

export interface Match {
  /** Steps so far, as a replay counts them. */
  readonly frame: number;
  readonly phase: keyof typeof Phase;
  readonly fighters: Pair<FighterReport>;
  /** Each player's attacks, as `maai moves` lists them. */
  readonly moves: Pair<readonly FrameData[]>;
  /** Undefined until the match is decided. Then 1 or 2, or 0 for a draw. */
  readonly winner: number | undefined;
  /** Plays one frame, and gives what happened in it. */
  step(buttons1?: Buttons, buttons2?: Buttons): EventReport[];
  /** An independent copy, for looking ahead. */
  clone(): Match;
}

export interface BotOptions {
  /** 1 or 2. */
  readonly player: number;
  readonly seed: number;
}

/** It is asked once before each frame, for that frame's buttons. */
export type Bot = (match: Match) => Buttons;

/** A bot's module has one of these as its default export. */
export type BotFactory = (options: BotOptions) => Bot;

/** A shared symbol, because a bot's copy of this module may not be the command's. */
const INNER = Symbol.for("maai.match");

export function engineMatchOf(match: Match): EngineMatch {
  return Reflect.get(match, INNER);
}

export const movesIn = ({ players }: MatchSetup): Match["moves"] =>
  pairOf((side) => frameDataOf(players[side]));

export function publicMatch(inner: EngineMatch, moves: Match["moves"], context: EventContext = {}): Match {
  const match: Match = {
    moves,
    get frame() {
      return inner.flow.frame;
    },
    get phase() {
      return nameOf(Phase, inner.flow.phase);
    },
    get fighters() {
      return pairOf((side) => reportFighter(inner, inner.fighters[side]));
    },
    get winner() {
      return inner.flow.decided ? playerNumber(matchWinner(inner)) : undefined;
    },
    step(buttons1 = 0, buttons2 = 0) {
      const journal: Journal = [];
      stepAndRecord(inner, journal, buttons1, buttons2);
      return reportEvents(journal, context);
    },
    clone: () => publicMatch(copyOf(inner), moves, { ...context }),
  };
  return Object.defineProperty(match, INNER, { value: inner });
}
