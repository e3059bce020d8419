// Keeps trying for something that the network may refuse or take away: a connection, or an id to listen under.
import type { Connection } from "../../../netcode/transports/peerjs.ts";
import type { ListenOptions, Transport, World } from "../world.ts";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 2000;

interface RetryOptions<Opened> {
  /** `failures` counts the tries that failed since the last one that did not. */
  readonly attempt: (signal: AbortSignal, failures: number) => Promise<Opened>;
  readonly onSuccess: (prize: Opened) => void;
  readonly longestPauseMs?: number;
}

export interface Retry {
  /** Why the last try failed, until one succeeds. */
  readonly failure: Error | undefined;
  /** Call it on every update. While it is needed, one try is under way or about to be. */
  need(isNeeded: boolean): void;
}

export function createRetry<Opened extends { close(): void }>(
  { now, randomToken }: World,
  { attempt, onSuccess, longestPauseMs = LONGEST_PAUSE_MS }: RetryOptions<Opened>,
): Retry {
  let failures = 0;
  let underWay: AbortController | undefined;
  let nextAtMs = Number.NEGATIVE_INFINITY;

  async function tryOnce(): Promise<void> {
    underWay = new AbortController();
    const { signal } = underWay;
    const outcome = await attempt(signal, failures).catch((failure: Error) => failure);
    if (signal.aborted) {
      if (!(outcome instanceof Error)) outcome.close();
      return;
    }
    underWay = undefined;
    retry.failure = outcome instanceof Error ? outcome : undefined;
    failures = retry.failure ? failures + 1 : 0;
    // The spread keeps every page of a restarted server from coming back in one instant.
    const spread = 0.5 + Number.parseInt(randomToken()[0], 16) / 32;
    nextAtMs = now() + spread * Math.min(FIRST_PAUSE_MS * 2 ** failures, longestPauseMs);
    if (!(outcome instanceof Error)) onSuccess(outcome);
  }

  const retry = {
    failure: undefined as Error | undefined,
    need(isNeeded: boolean) {
      if (isNeeded && !underWay && now() >= nextAtMs) void tryOnce();
      if (isNeeded) return;
      underWay?.abort();
      underWay = undefined;
      failures = 0;
    },
  };
  return retry;
}

/** A call can vanish into a page that is just closing, so the first tries after a break are short. */
const REDIAL_TIMEOUTS_MS = [3000, 6000, 15_000];

interface CallOptions extends Pick<RetryOptions<Connection>, "longestPauseMs"> {
  readonly onConnection: (connection: Connection) => void;
  readonly greeting?: unknown;
  /** Whether the other side is known to have been there a moment ago. */
  readonly isRedial?: boolean;
}

export function keepCalling(world: World, transport: Transport, id: string, options: CallOptions): Retry {
  const { onConnection, greeting, longestPauseMs } = options;
  let { isRedial = false } = options;
  return createRetry(world, {
    longestPauseMs,
    attempt(signal, failures) {
      const timeoutMs = REDIAL_TIMEOUTS_MS.at(isRedial ? failures % REDIAL_TIMEOUTS_MS.length : -1) as number;
      return transport.dial(id, { signal, timeoutMs, greeting });
    },
    onSuccess(connection: Connection) {
      isRedial = true;
      onConnection(connection);
    },
  });
}

export interface Listener extends Retry {
  /** Whether the server knows us under the id now. */
  readonly isListed: boolean;
}

export function keepListening(
  world: World,
  transport: Transport,
  id: string,
  options: Pick<ListenOptions, "onConnection" | "admits">,
): Listener {
  let listener: { close(): void } | undefined;
  function unlist(): void {
    listener?.close();
    listener = undefined;
  }
  const retry = createRetry(world, {
    attempt: (signal) => transport.listen(id, { ...options, signal, onLost: unlist }),
    onSuccess(listed: { close(): void }) {
      listener = listed;
    },
  });
  return {
    get isListed() {
      return listener !== undefined;
    },
    get failure() {
      return retry.failure;
    },
    need(isNeeded) {
      if (!isNeeded) unlist();
      retry.need(isNeeded && !listener);
    },
  };
}
