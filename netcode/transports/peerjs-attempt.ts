// One try at a connection, as both its ends make it.
import type { DataConnection } from "peerjs";
import { type Connection, openConnection } from "./peerjs-connection.ts";
import { TransportFailure } from "./peerjs-failure.ts";

export interface Patience {
  readonly signal?: AbortSignal;
  /** For the whole attempt, 15 s unless given. */
  readonly timeoutMs?: number;
}

const CONNECT_TIMEOUT_MS = 15_000;

/** Gives `work` a controller that aborts, with a `TransportFailure` as its reason, when patience ends. */
export async function withPatience<Result>(
  { signal: cancel, timeoutMs = CONNECT_TIMEOUT_MS }: Patience,
  work: (attempt: AbortController) => Promise<Result>,
): Promise<Result> {
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(new TransportFailure("not-connected")), timeoutMs);
  const onCancel = (): void => attempt.abort(new TransportFailure("cancelled"));
  if (cancel?.aborted) onCancel();
  cancel?.addEventListener("abort", onCancel);
  try {
    return await work(attempt);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", onCancel);
  }
}

/** Turns a PeerJS connection that is being negotiated into one of ours. */
export function adopt(
  negotiating: DataConnection,
  giveUp: AbortSignal,
  onReleased: () => void,
): Promise<Connection | undefined> {
  return openConnection(negotiating.peerConnection, giveUp, () => {
    negotiating.close();
    onReleased();
  });
}
