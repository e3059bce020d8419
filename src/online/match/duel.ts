// A duel online: the game inside a rollback session.
import { type ConfirmedFrames, createSession, type Session, suggestDelay } from "../../../netcode/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import {
  ALL_BUTTONS,
  createSnapshot,
  finalFrame,
  HELD_BUTTONS,
  isOver,
  type Journal,
  Phase,
  pairOf,
  type Snapshot,
} from "../../engine/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { gameOf } from "../../play/rollback-game.ts";
import { type DesyncReport, reportDesync } from "./desync-report.ts";
import type { Runner, RunnerStart, RunnerStatus } from "./runner.ts";

export function startDuel({ setup, sessionId, side, opponent, delay, rejoin }: RunnerStart): Runner {
  const match = matchFrom(setup);
  const journal: Journal = [];
  const wish = delay();
  const session = createSession({
    game: gameOf(match, journal),
    link: opponent.link,
    player: side,
    inputDelay: wish === "auto" ? suggestDelay(opponent.pingMs ?? 0) : wish,
    matchId: sessionId,
    tapMask: ALL_BUTTONS & ~HELD_BUTTONS,
    rejoin,
    // The wait ends when a player says so.
    disconnectAfterMs: Number.POSITIVE_INFINITY,
  });
  let lastFrame = Number.POSITIVE_INFINITY;
  let theirSnapshot: Snapshot | undefined;
  let desync: DesyncReport | undefined;

  const confirmed: ConfirmedFrames = {
    input: session.confirmed.input,
    checksum: session.confirmed.checksum,
    get length() {
      return Math.min(session.confirmedFrame, lastFrame);
    },
  };

  function followDelay(): void {
    const wish = delay();
    if (wish !== "auto") session.setInputDelay(wish);
    else if (match.flow.phase !== Phase.fight && opponent.pingMs !== undefined) {
      // A delay that suits a ping a tenth either way stays, or one near a step would change every round.
      const { jitterMs } = session.stats;
      const least = suggestDelay(opponent.pingMs * 0.9, { jitterMs });
      const most = suggestDelay(opponent.pingMs * 1.1, { jitterMs });
      session.setInputDelay(Math.max(least, Math.min(session.inputDelay, most)));
    }
  }

  function writeReport(): void {
    if (!session.desync) return;
    const { frame, localChecksum, remoteChecksum, snapshot } = session.desync;
    if (!desync && snapshot) opponent.send(new Uint8Array(snapshot.slice().buffer));
    const checksums = pairOf((each) => (each === side ? localChecksum : remoteChecksum));
    const snapshots = pairOf((each) => (each === side ? snapshot : theirSnapshot));
    desync = reportDesync({ setup, confirmed: session.confirmed }, frame, checksums, snapshots);
  }

  return {
    setup,
    match,
    journal,
    confirmed,
    readout: session,
    admitRejoin: session.admitRejoin,
    noteInput: session.noteInput,
    update(nowMs, buttons) {
      followDelay();
      session.update(nowMs, buttons);
      if (isOver(match) && finalFrame(match) <= session.confirmedFrame) {
        lastFrame = finalFrame(match);
        session.finish(lastFrame);
      }
      if (!desync) writeReport();
    },
    // The only thing that duellists say reliably is their state after a desync.
    receive(message) {
      if (message.length !== createSnapshot().byteLength)
        throw new BadInput("A duel got a message that it has no use for.");
      theirSnapshot ??= new Int32Array(new Uint8Array(message).buffer);
      writeReport();
    },
    get status() {
      return statusOf(session, lastFrame);
    },
    get confirmedFrame() {
      return session.confirmedFrame;
    },
    get agreedFrame() {
      return Math.min(session.agreedFrame, lastFrame);
    },
    get silentMs() {
      return session.stats.silentMs;
    },
    get desync() {
      return desync;
    },
  };
}

function statusOf({ status, confirmedFrame }: Session, lastFrame: number): RunnerStatus {
  if (status === "desynced") return "desynced";
  if (confirmedFrame >= lastFrame) return "finished";
  return status === "disconnected" ? "broken" : "playing";
}
