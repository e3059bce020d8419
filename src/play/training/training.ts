import { createFrameClock, type Game, type SessionStats } from "../../../netcode/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import type { MatchSetup } from "../../content/setup.ts";
import {
  type Buttons,
  FRAMES_PER_SECOND,
  type Journal,
  load,
  type Match,
  Phase,
  type Snapshot,
} from "../../engine/index.ts";
import { type Controller, idle } from "../driver.ts";
import { type LocalDriver, person } from "../local-driver.ts";
import { gameOf } from "../rollback-game.ts";
import { type Connection, connect } from "./connection.ts";
import { createDummy } from "./dummy.ts";
import { MAX_RECORDING_FRAMES, type TrainingOptions } from "./options.ts";
import { enterSituation, maintainSituation, stagedMatch } from "./situation.ts";

export const REWIND_FRAMES = 30 * FRAMES_PER_SECOND;
const JITTER_SHARE = 0.1;

export interface TrainingParts {
  readonly setup: MatchSetup;
  readonly options: TrainingOptions;
  readonly onlineDelayFrames: number;
  readonly readDevice: () => Buttons;
  /** Called after every step, those of a rollback too. */
  readonly onStep: (match: Match) => void;
  readonly onRecorded: (recording: Buttons[]) => void;
}

export interface Training extends LocalDriver {
  /** Set while the player's buttons move the dummy. */
  readonly recording: readonly Buttons[] | undefined;
  /** Set over a simulated connection. */
  readonly stats: Readonly<SessionStats> | undefined;
  /** The frame of the last Restore. */
  readonly restoredFrame: number;
  /** A change to the situation takes effect at once, and replaces any saved one. */
  configure(options: TrainingOptions): void;
  /** False between rounds, when there is nothing to return to. */
  save(): boolean;
  restore(): void;
  stepOn(): void;
  rewind(frames: number): void;
  toggleRecording(): void;
}

const situationOf = ({ conditions, place, range, hasSuper, inSecondStance }: TrainingOptions): string =>
  JSON.stringify([conditions, place, range, hasSuper, inSecondStance]);

export function createTraining(parts: TrainingParts): Training {
  const { setup, onlineDelayFrames, readDevice } = parts;
  const match = matchFrom(setup);
  const journal: Journal = [];
  const clock = createFrameClock();
  /** A ring, by frame. */
  const past: Snapshot[] = [];
  let { options } = parts;
  let staged = stagedMatch(setup, options);
  let home: Snapshot = staged.cells;
  let earliestFrame = 0;
  let restoredFrame = 0;
  let seed = setup.seed;
  let player = person(readDevice);
  let dummy: Controller = idle;
  let recording: Buttons[] | undefined;
  /** The dummy plays its own copy of the match, at the far end. */
  let link: { connection: Connection; far: Match; startFrame: number } | undefined;

  function remember(): void {
    past[match.flow.frame % REWIND_FRAMES] = match.cells.slice();
    earliestFrame = Math.max(earliestFrame, match.flow.frame - REWIND_FRAMES + 1);
    parts.onStep(match);
  }

  function practiceOn(played: Match, record?: Journal): Game<Snapshot> {
    const duel = gameOf(played, record);
    const step = (buttons0: Buttons, buttons1: Buttons): void => {
      duel.step(buttons0, buttons1);
      maintainSituation(played, staged, home, options);
      if (played === match) remember();
    };
    return { ...duel, step };
  }
  const game = practiceOn(match, journal);

  /** Sessions cannot follow a change made from outside, so the next frame connects afresh. */
  function startOver(): void {
    const isConnected = options.pingMs > 0;
    link = undefined;
    player = person(readDevice, options.isDelayed && !isConnected ? onlineDelayFrames : 0);
    dummy = createDummy(options, seed++, isConnected ? onlineDelayFrames : 0);
  }

  function openLink(): NonNullable<typeof link> {
    const { pingMs, lossPercent } = options;
    const far = matchFrom(setup);
    const startFrame = match.flow.frame;
    const conditions = { seed, roundTripMs: pingMs, jitterMs: pingMs * JITTER_SHARE, lossPercent };
    load(far, match.cells);
    return { connection: connect([game, practiceOn(far)], conditions, onlineDelayFrames), far, startFrame };
  }

  function stepOn(): void {
    const buttons = player.controller(match);
    if (recording) {
      game.step(0, buttons);
      if (recording.push(buttons) === MAX_RECORDING_FRAMES) toggleRecording();
    } else if (options.pingMs > 0) {
      link ??= openLink();
      link.connection.advance(buttons, dummy(link.far));
    } else {
      game.step(buttons, dummy(match));
    }
  }

  function restore(): void {
    if (recording) recording = [];
    enterSituation(match, home);
    restoredFrame = match.flow.frame;
    remember();
    startOver();
  }

  function toggleRecording(): void {
    const finished = recording;
    recording = finished ? undefined : [];
    if (finished) parts.onRecorded(finished);
    restore();
  }

  const training: Training = {
    setup,
    match,
    journal,
    speed: 1,
    get confirmedFrame() {
      return link ? link.startFrame + link.connection.session.confirmedFrame : match.flow.frame;
    },
    get recording() {
      return recording;
    },
    get restoredFrame() {
      return restoredFrame;
    },
    get stats() {
      return link?.connection.session.stats;
    },
    update(nowMs) {
      player.poll?.();
      clock.speed = training.speed;
      for (let due = clock.tick(nowMs); due > 0; due--) stepOn();
    },
    configure(next) {
      const isMoved = situationOf(next) !== situationOf(options);
      options = next;
      if (!isMoved) return startOver();
      staged = stagedMatch(setup, options);
      home = staged.cells;
      restore();
    },
    save() {
      if (match.flow.phase !== Phase.fight) return false;
      home = match.cells.slice();
      startOver();
      return true;
    },
    rewind(frames) {
      const undone = Math.min(frames, match.flow.frame - earliestFrame, recording?.length ?? frames);
      recording?.splice(recording.length - undone);
      game.load(past[(match.flow.frame - undone) % REWIND_FRAMES]);
      restoredFrame = Math.min(restoredFrame, match.flow.frame);
      link = undefined;
    },
    restore,
    stepOn,
    toggleRecording,
  };
  restore();
  return training;
}
