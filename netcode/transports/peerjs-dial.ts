import type { Connection } from "./peerjs-connection.ts";
import { TransportFailure } from "./peerjs-failure.ts";
import { callerId, checkRoomId } from "./peerjs-ids.ts";
import {
  adopt,
  CONNECT_TIMEOUT_MS,
  createPeer,
  type Network,
  randomToken,
  registration,
  screenSignals,
} from "./peerjs-signalling.ts";

export interface DialOptions extends Network {
  readonly signal?: AbortSignal;
  /** For the whole attempt, 15 s unless given. */
  readonly timeoutMs?: number;
}

/** Candidates that come late may still offer a better path than the first that worked. */
const LATE_CANDIDATES_MS = 5000;

/** Connects to whoever listens under `id`. Rejects with a `TransportFailure`. */
export async function dial(id: string, options: DialOptions): Promise<Connection> {
  checkRoomId(id);
  const { signal: cancel, timeoutMs = CONNECT_TIMEOUT_MS } = options;
  const attempt = new AbortController();
  const timer = setTimeout(() => attempt.abort(new TransportFailure("not-connected")), timeoutMs);
  const onCancel = (): void => attempt.abort(new TransportFailure("cancelled"));
  if (cancel?.aborted) onCancel();
  cancel?.addEventListener("abort", onCancel);
  try {
    return await call(id, options, attempt);
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", onCancel);
  }
}

async function call(id: string, options: DialOptions, attempt: AbortController): Promise<Connection> {
  const peer = await createPeer(options, callerId(id, randomToken()), randomToken());
  screenSignals(peer, () => false);
  await registration(peer, attempt.signal).catch((failure) => {
    peer.destroy();
    const ranOutOfTime = failure.kind === "cancelled" && !options.signal?.aborted;
    throw ranOutOfTime ? new TransportFailure("signalling-down") : failure;
  });

  const negotiating = peer.connect(id, { serialization: "raw", reliable: true });
  peer.on("error", ({ type }) => {
    // Once the room has answered, the two sides may well meet without the server.
    if (type === "webrtc" || negotiating.peerConnection?.remoteDescription) return;
    attempt.abort(new TransportFailure(type === "peer-unavailable" ? "no-such-room" : "signalling-down"));
  });
  const connection = await adopt(negotiating, attempt.signal, () => peer.destroy());
  if (!connection) throw attempt.signal.reason ?? new TransportFailure("not-connected");
  setTimeout(() => peer.disconnect(), LATE_CANDIDATES_MS);
  return connection;
}
