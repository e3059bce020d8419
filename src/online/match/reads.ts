// Reads online: each turn both commit to a pick, then both reveal it.

import { type ConfirmedFrames, createFrameClock } from "../../../netcode/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  type Buttons,
  checksum,
  isOver,
  isPicking,
  type Journal,
  type Match,
  otherSide,
  type Pair,
  PICK_BUTTONS,
  pairOf,
  ReadsMove,
  stepAndRecord,
} from "../../engine/index.ts";
import { LONGEST_TICK_MS, mayPick, pickOnPress, type Turns, turnMsOf } from "../../play/turns.ts";
import { type DesyncReport, reportDesync } from "./desync-report.ts";
import {
  commit,
  decodeStatement,
  encodeStatement,
  hear,
  isDesynced,
  noPicks,
  type Picks,
  statementOf,
} from "./reads-picks.ts";
import type { Runner, RunnerStart } from "./runner.ts";

const REPEAT_EVERY_MS = 1000;
/** Pings come twice a second. After a longer silence than this the line is down, and the clocks stop. */
const USUAL_SILENCE_MS = 1500;
/** For a commitment after the turn's time, or a reveal after ours: when it is noticed, and when it ends the match. */
const LATE_AFTER_MS = 5000;
const BROKEN_AFTER_MS = 15_000;

/** `saved` is what `save` was last given, before a reload. */
export function startReads(
  { setup, sessionId, side, opponent }: RunnerStart,
  saved: Picks | undefined,
  save: (picks: Picks) => void,
): Runner {
  const picks = saved ?? noPicks(sessionId, side);
  const settled = playSettled(setup, picks.turns);
  const { match, journal, confirmed } = settled;
  const clock = createFrameClock();
  const turnMs = turnMsOf(setup);
  let unrevealedMs = 0;
  let said = "";
  let sinceSaidMs = 0;
  let desync: DesyncReport | undefined;
  if (saved) settled.play(Number.POSITIVE_INFINITY);

  const overdueMs = (): number => (picks.theirs ? unrevealedMs : picks.spentMs - turnMs);

  function speak(isRepeat: boolean): void {
    const statement = statementOf(picks);
    const news = JSON.stringify(statement);
    save(picks);
    if (news === said && !isRepeat) return;
    opponent.send(encodeStatement(statement));
    said = news;
    sinceSaidMs = 0;
  }

  function spendTime(elapsedMs: number): void {
    picks.spentMs += elapsedMs;
    if (picks.ours && picks.theirs) unrevealedMs += elapsedMs;
    if (picks.spentMs >= turnMs) turns.pick(side, ReadsMove.none);
  }

  function report(): DesyncReport | undefined {
    const { ours, theirs } = picks;
    if (!ours || !theirs || !isDesynced(picks)) return undefined;
    const checksums = pairOf((each) => (each === side ? ours.commitment : theirs).checksum);
    const states = pairOf((each) => (each === side ? match.cells : undefined));
    return reportDesync({ setup, confirmed }, confirmed.length, checksums, states);
  }

  const turns: Turns = {
    get isOpen() {
      return settled.isWaiting();
    },
    msLeft: () => Math.max(0, turnMs - picks.spentMs),
    hasPicked: (each) => (each === side ? picks.ours : picks.theirs) !== undefined,
    pickOf: (each) => (each === side ? picks.ours?.secret.move : undefined),
    pick(each, move) {
      if (each !== side || picks.ours || !turns.isOpen || !mayPick(match, side, move)) return;
      commit(picks, move, confirmed.checksum(confirmed.length));
      unrevealedMs = 0;
      speak(false);
    },
  };
  const hearPresses = pickOnPress(turns, match, side);

  return {
    setup,
    match,
    journal,
    confirmed,
    turns,
    receive(message) {
      hear(picks, decodeStatement(message), (move) => mayPick(match, otherSide(side), move));
      speak(false);
    },
    update(nowMs, buttons) {
      const dueFrames = clock.tick(nowMs);
      const elapsedMs = Math.min(clock.elapsedMs, LONGEST_TICK_MS);
      hearPresses(buttons);
      if (turns.isOpen && opponent.silentMs < USUAL_SILENCE_MS) spendTime(elapsedMs);
      settled.play(dueFrames);
      sinceSaidMs += elapsedMs;
      if (sinceSaidMs >= REPEAT_EVERY_MS) speak(true);
    },
    get status() {
      if (isDesynced(picks)) return "desynced";
      if (isOver(match)) return "finished";
      return picks.ours && overdueMs() >= BROKEN_AFTER_MS ? "broken" : "playing";
    },
    get confirmedFrame() {
      return confirmed.length;
    },
    // A settled turn is bound by both commitments, so the opponent can reach no other frames than these.
    get agreedFrame() {
      return confirmed.length;
    },
    get silentMs() {
      return Math.max(0, opponent.silentMs - USUAL_SILENCE_MS, picks.ours ? overdueMs() - LATE_AFTER_MS : 0);
    },
    get desync() {
      desync ??= report();
      return desync;
    },
  };
}

const NO_BUTTONS: Pair<Buttons> = [0, 0];

/** A match that plays settled turns. Nothing is guessed, so every frame is confirmed. */
interface SettledMatch {
  readonly match: Match;
  readonly journal: Journal;
  readonly confirmed: ConfirmedFrames;
  /** Whether it has played every turn, and needs another. */
  isWaiting(): boolean;
  /** Stops early at the match's end, or at a turn that is not settled. */
  play(frames: number): void;
}

/** `turns` may grow. */
export function playSettled(setup: MatchSetup, turns: readonly Pair<ReadsMove>[]): SettledMatch {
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
