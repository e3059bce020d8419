// All that online play needs from outside. A page gives it the real things, and the simulator seeded ones.
import type { Now } from "../../netcode/index.ts";
import type { Connection } from "../../netcode/transports/peerjs.ts";
import type { Cryptography } from "./signalling/keys.ts";

/** The reliable half of a connection. */
export type Pipe = Pick<Connection, "send" | "onMessage" | "closed" | "close">;

export interface ListenOptions {
  readonly signal: AbortSignal;
  readonly onConnection: (connection: Connection) => void;
  /** The id is no longer ours. On the relay, its connections have ended too. */
  readonly onLost: () => void;
  /** Asked about each caller's `greeting`, before anything is sent to them. */
  readonly admits?: (greeting: unknown) => boolean;
}

export interface DialOptions {
  readonly signal: AbortSignal;
  readonly timeoutMs: number;
  readonly greeting?: unknown;
}

/** One way to meet under an id. Both calls reject with a `TransportFailure`. */
export interface Transport {
  listen(id: string, options: ListenOptions): Promise<{ close(): void }>;
  dial(id: string, options: DialOptions): Promise<Connection>;
  /** The relay copies the message itself, so that it is uploaded once. */
  sendToMany(connections: readonly Connection[], message: Uint8Array): void;
}

export interface Network {
  /** Through the server that served the page. A static host has none. */
  readonly relay?: Transport;
  /** WebRTC, which tells the other side this machine's address. */
  readonly direct?: Transport;
  /** WebRTC through a TURN server alone, which does not. */
  readonly turn?: Transport;
  /** Reaches the server's witness of a match. Every server with a relay has one. */
  callWitness?(matchId: string, signal: AbortSignal): Promise<Pipe>;
}

export interface World {
  readonly now: Now;
  /** Milliseconds since 1970. Machines disagree on it, so only its differences are used. */
  date(): number;
  /** 128 random bits, as hex. */
  randomToken(): string;
  /** Two pages can share a room only if theirs are equal. */
  readonly version: string;
  readonly network: Network;
  readonly cryptography: Cryptography;
}
