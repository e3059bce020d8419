/** Live figures for a readout. The session updates this one object in place. */
export interface SessionStats {
  /** The smoothed round trip. */
  pingMs: number;
  /** How far a round trip is from that, on average. */
  jitterMs: number;
  /** Of the opponent's packets, over the last few seconds. */
  lossPercent: number;
  /** Frames that we run ahead of the opponent, or behind if negative. */
  skewFrames: number;
  /** Time since the opponent last made progress. */
  silentMs: number;
  remoteInputDelay: number;
  rollbacks: number;
  /** Frames redone by the latest update. */
  rollbackDepth: number;
  meanRollbackDepth: number;
  maxRollbackDepth: number;
  /** Frames redone in all. */
  rolledBackFrames: number;
  /** Frames that were due but did not run, because the rollback window was full. */
  stalledFrames: number;
  /**
   * The share of those among the frames due in the last few seconds: how much too slowly the match runs.
   * It shows an opponent whose inputs trickle in, which never makes the status "interrupted".
   */
  stallPercent: number;
  packetsSent: number;
  packetsReceived: number;
  bytesSent: number;
  bytesReceived: number;
}

const STALL_SAMPLES = 120;

export function createStats(): SessionStats {
  return {
    pingMs: 0,
    jitterMs: 0,
    lossPercent: 0,
    skewFrames: 0,
    silentMs: 0,
    remoteInputDelay: 0,
    rollbacks: 0,
    rollbackDepth: 0,
    meanRollbackDepth: 0,
    maxRollbackDepth: 0,
    rolledBackFrames: 0,
    stalledFrames: 0,
    stallPercent: 0,
    packetsSent: 0,
    packetsReceived: 0,
    bytesSent: 0,
    bytesReceived: 0,
  };
}

export function countRollback(stats: SessionStats, depth: number): void {
  stats.rollbackDepth = depth;
  if (depth === 0) return;
  stats.rollbacks++;
  stats.rolledBackFrames += depth;
  stats.meanRollbackDepth = stats.rolledBackFrames / stats.rollbacks;
  stats.maxRollbackDepth = Math.max(stats.maxRollbackDepth, depth);
}

export function countDueFrame(stats: SessionStats, hasStalled: boolean): void {
  if (hasStalled) stats.stalledFrames++;
  stats.stallPercent += ((hasStalled ? 100 : 0) - stats.stallPercent) / STALL_SAMPLES;
}
