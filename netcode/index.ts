// Rollback netcode for any deterministic two-player game. README.md explains how it works.
export type { ConfirmedFrames, Game, Link, MatchOptions, Player } from "./contract.ts";
export { MAX_INPUT_DELAY, MAX_ROLLBACK } from "./contract.ts";
export { createFrameClock, FRAME_MS, type FrameClock } from "./frame-clock.ts";
export { suggestDelay } from "./input-delay.ts";
export { createInputLatch, type InputLatch, type InputOptions } from "./input-latch.ts";
export { createSession } from "./session.ts";
export type { Desync, DisconnectReason, Session, SessionOptions, SessionStatus } from "./session-types.ts";
export { createSpectator, type Spectator, type SpectatorOptions, type SpectatorStatus } from "./spectator.ts";
export { createSpectatorFeed, type SpectatorFeed } from "./spectator-feed.ts";
export type { SessionStats } from "./stats.ts";
export { createSyncTest, type SyncFailure, type SyncTest, type SyncTestOptions } from "./sync-test.ts";
export {
  createSimulatedLinks,
  impairLink,
  type LinkConditions,
  type Now,
  type Outage,
} from "./transports/simulated.ts";
export { PROTOCOL_VERSION } from "./wire/envelope.ts";
