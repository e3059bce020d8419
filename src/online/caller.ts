// Keeps a visitor connected: calls the room again whenever the line is gone, or has gone quiet.
import type { Now } from "../../netcode/index.ts";
import type { Connection } from "../../netcode/transports/peerjs.ts";

/** `failures` counts the calls that failed since the last one that did not. */
export type Dial = (signal: AbortSignal, failures: number) => Promise<Connection>;

interface CallerOptions {
  readonly now: Now;
  readonly dial: Dial;
  readonly onConnection: (connection: Connection) => void;
  readonly onFailure: (failure: Error) => void;
}

interface Caller {
  /** While a connection is needed, one call is under way or about to be. Otherwise any is cancelled. */
  need(isNeeded: boolean): void;
}

const PAUSE_BETWEEN_CALLS_MS = 250;

export function createCaller({ now, dial, onConnection, onFailure }: CallerOptions): Caller {
  let failures = 0;
  let call: AbortController | undefined;
  let nextCallAtMs = Number.NEGATIVE_INFINITY;

  async function place(): Promise<void> {
    call = new AbortController();
    const { signal } = call;
    const outcome = await dial(signal, failures).catch((failure: Error) => failure);
    if (signal.aborted) {
      if (!(outcome instanceof Error)) outcome.close();
      return;
    }
    call = undefined;
    nextCallAtMs = now() + PAUSE_BETWEEN_CALLS_MS;
    failures = outcome instanceof Error ? failures + 1 : 0;
    if (outcome instanceof Error) onFailure(outcome);
    else onConnection(outcome);
  }

  return {
    need(isNeeded) {
      if (isNeeded && !call && now() >= nextCallAtMs) void place();
      if (isNeeded) return;
      call?.abort();
      call = undefined;
      failures = 0;
    },
  };
}
