// Two CPUs play the real game over a simulated link, in virtual time.
import {
  type ConfirmedFrames,
  createSession,
  createSimulatedLinks,
  FRAME_MS,
  type Game,
  type Link,
  type LinkConditions,
  type Session,
  type SessionStatus,
} from "../../../netcode/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { DEFAULT_PICK, resolveSetup } from "../../content/setup.ts";
import {
  isOver,
  type Match,
  type Pair,
  pairOf,
  playerNumber,
  type Side,
  type Snapshot,
} from "../../engine/index.ts";
import { createCpu } from "../../play/cpu/index.ts";
import { gameOf } from "../../play/rollback-game.ts";

export interface Trial {
  readonly link: LinkConditions;
  readonly frames: number;
  readonly seed: number;
  readonly delays: Pair<number>;
  /** Left out, each session picks its own. */
  readonly window?: number;
  /** How much faster player 1's clock runs. */
  readonly driftPercent: number;
}

export interface PeerReport {
  readonly player: number;
  readonly status: SessionStatus;
  readonly confirmedFrames: number;
  readonly pingMs: number;
  readonly rollbacks: number;
  /** Frames redone in a rollback. `counts` gives the number of rollbacks of each depth. */
  readonly depths: { readonly mean: number; readonly max: number; readonly counts: Record<number, number> };
  /** Frames that were due and could not run. */
  readonly stalls: number;
  /** Payload sent. */
  readonly bytes: number;
  readonly bytesPerSecond: number;
}

export interface TrialReport {
  /** Both confirmed every frame, each with the checksum that a plain offline run gives. */
  readonly inSync: boolean;
  readonly frames: number;
  /** Of the last frame that both confirmed. */
  readonly checksum: number;
  readonly seconds: number;
  readonly peers: Pair<PeerReport>;
}

/** The baseline duel, begun again whenever it ends, so that it can be played for any length of time. */
export function endlessDuels(seed: number): () => { readonly match: Match; readonly game: Game<Snapshot> } {
  const entrants = pairOf((side) => ({ name: `Player ${playerNumber(side)}`, pick: DEFAULT_PICK }));
  const setup = resolveSetup(builtInRulebook(), {}, entrants, seed);
  return () => {
    const match = matchFrom(setup);
    const game = gameOf(match);
    const start = game.createSnapshot();
    game.save(start);
    const step = (input0: number, input1: number): void => {
      if (isOver(match)) game.load(start);
      game.step(input0, input1);
    };
    return { match, game: { ...game, step } };
  };
}

export function runTrial(trial: Trial): TrialReport {
  const createDuel = endlessDuels(trial.seed);
  let nowMs = 0;
  const links = createSimulatedLinks(() => nowMs, { ...trial.link, seed: trial.seed });
  const peers = pairOf((side) => createPeer(trial, side, createDuel(), links[side]));
  const isPlaying = ({ session }: Peer): boolean =>
    !session.isFinished && session.status !== "disconnected" && session.status !== "desynced";
  while (peers.some(isPlaying)) {
    const peer = peers[peers[0].nextTickMs() <= peers[1].nextTickMs() ? 0 : 1];
    nowMs = peer.nextTickMs();
    peer.tick();
  }

  const [first, second] = peers.map(({ session }) => session);
  const seconds = Math.max(nowMs, FRAME_MS) / 1000;
  return {
    inSync: peers.every(
      ({ session }) => session.isFinished && playsAsOffline(session.confirmed, createDuel().game),
    ),
    frames: trial.frames,
    checksum: first.confirmed.checksum(Math.min(first.confirmedFrame, second.confirmedFrame)),
    seconds: rounded(seconds),
    peers: pairOf((side) => reportOn(peers[side], side, seconds)),
  };
}

interface Peer {
  readonly session: Session<Snapshot>;
  readonly depthCounts: Record<number, number>;
  nextTickMs(): number;
  tick(): void;
}

function createPeer(
  trial: Trial,
  side: Side,
  { match, game }: { match: Match; game: Game<Snapshot> },
  link: Link,
): Peer {
  const session = createSession({
    game,
    link,
    player: side,
    inputDelay: trial.delays[side],
    maxRollback: trial.window,
  });
  session.finish(trial.frames);
  const cpu = createCpu("hard", side, trial.seed);
  const clockRate = side === 0 ? 1 + trial.driftPercent / 100 : 1;
  const depthCounts: Record<number, number> = {};
  let ticks = 0;
  return {
    session,
    depthCounts,
    nextTickMs: () => (ticks * FRAME_MS) / clockRate,
    tick() {
      session.update(ticks++ * FRAME_MS, cpu(match));
      const depth = session.stats.rollbackDepth;
      if (depth > 0) depthCounts[depth] = (depthCounts[depth] ?? 0) + 1;
    },
  };
}

function playsAsOffline(confirmed: ConfirmedFrames, game: Game<Snapshot>): boolean {
  const snapshot = game.createSnapshot();
  for (let frame = 0; frame < confirmed.length; frame++) {
    game.step(confirmed.input(0, frame), confirmed.input(1, frame));
    game.save(snapshot);
    if (game.checksum(snapshot) !== confirmed.checksum(frame + 1)) return false;
  }
  return true;
}

function reportOn({ session, depthCounts }: Peer, side: Side, seconds: number): PeerReport {
  const { stats } = session;
  return {
    player: playerNumber(side),
    status: session.status,
    confirmedFrames: session.confirmedFrame,
    pingMs: Math.round(stats.pingMs),
    rollbacks: stats.rollbacks,
    depths: { mean: rounded(stats.meanRollbackDepth), max: stats.maxRollbackDepth, counts: depthCounts },
    stalls: stats.stalledFrames,
    bytes: stats.bytesSent,
    bytesPerSecond: Math.round(stats.bytesSent / seconds),
  };
}

function rounded(value: number): number {
  return Math.round(value * 100) / 100;
}
