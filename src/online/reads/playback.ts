import type { ConfirmedFrames } from "../../../netcode/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  type Buttons,
  checksum,
  isOver,
  isPicking,
  type Journal,
  type Match,
  type Pair,
  PICK_BUTTONS,
  type ReadsMove,
  stepAndRecord,
} from "../../engine/index.ts";

const NO_BUTTONS: Pair<Buttons> = [0, 0];

/** A match that plays settled turns. Nothing is guessed, so every frame is confirmed. */
export interface Playback {
  readonly match: Match;
  readonly journal: Journal;
  readonly confirmed: ConfirmedFrames;
  /** Whether it has played every turn, and needs another. */
  isWaiting(): boolean;
  /** Stops early at the match's end, or at a turn that is not settled. */
  play(frames: number): void;
}

/** `turns` may grow. */
export function createPlayback(setup: MatchSetup, turns: readonly Pair<ReadsMove>[]): Playback {
  const match = matchFrom(setup);
  const journal: Journal = [];
  const picksByFrame = new Map<number, Pair<Buttons>>();
  const checksums = [checksum(match.cells)];
  const isWaiting = (): boolean => isPicking(match) && picksByFrame.size === turns.length;
  const inputsAt = (frame: number): Pair<Buttons> => picksByFrame.get(frame) ?? NO_BUTTONS;

  function playFrame(): void {
    if (isPicking(match)) {
      const [first, second] = turns[picksByFrame.size];
      picksByFrame.set(match.flow.frame, [PICK_BUTTONS[first], PICK_BUTTONS[second]]);
    }
    stepAndRecord(match, journal, ...inputsAt(match.flow.frame));
    checksums.push(checksum(match.cells));
  }

  return {
    match,
    journal,
    isWaiting,
    play(frames) {
      for (let left = frames; left > 0 && !isOver(match) && !isWaiting(); left--) playFrame();
    },
    confirmed: {
      input: (side, frame) => inputsAt(frame)[side],
      checksum: (frame) => checksums[frame],
      get length() {
        return match.flow.frame;
      },
    },
  };
}
