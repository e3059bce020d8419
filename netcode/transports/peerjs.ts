// `maai/netcode/peerjs`: one side listens under an id and others dial it, over WebRTC.
// Only the `peerjs*` files know PeerJS, and they use it for signalling alone.
import type { DataConnection, Peer } from "peerjs";
import { type Connection, openConnection } from "./peerjs-connection.ts";
import {
  callerId,
  checkRoomId,
  type Network,
  randomToken,
  registerPeer,
  registration,
  TransportFailure,
} from "./peerjs-signalling.ts";

export { MAX_MESSAGE_BYTES } from "./peerjs-channels.ts";
export type { CloseReason, Connection, Route } from "./peerjs-connection.ts";
export { type FailureKind, type Network, randomToken, TransportFailure } from "./peerjs-signalling.ts";

export interface ListenOptions extends Network {
  /** Gets each caller once both channels are open. */
  readonly onConnection: (connection: Connection) => void;
  /** Asked about each caller's `greeting`. One who is refused is sent nothing, and so learns no address. */
  readonly admits?: (greeting: unknown) => boolean;
  /** Tells when the signalling server is lost, and when it knows the room again. */
  readonly onReachable?: (isReachable: boolean) => void;
  /** If given, a listener that loses the server closes and calls this, in place of registering again. */
  readonly onLost?: () => void;
  /** A secret from `randomToken`. Whoever brings the same one takes the id over from a stale socket. */
  readonly token?: string;
  /** Cancels the first registration. */
  readonly signal?: AbortSignal;
}

export interface Listener {
  /** For later callers: TURN credentials run out, and a room may be open for hours. */
  setIceServers(iceServers: readonly RTCIceServer[]): void;
  /** Gives up the id. Open connections go on until each is closed. */
  close(): void;
}

export interface DialOptions extends Network {
  /** Small JSON for the listener's `admits`. The signalling server can read it. */
  readonly greeting?: unknown;
  readonly signal?: AbortSignal;
  /** For the whole attempt, 15 s unless given. */
  readonly timeoutMs?: number;
}

const CONNECT_TIMEOUT_MS = 15_000;
/** Open and half-open together. A browser allows a page only a few hundred. */
const MAX_CONNECTIONS = 32;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;
/** Candidates that come late may still offer a better path than the first that worked. */
const LATE_CANDIDATES_MS = 5000;

/** Takes calls under `id` until closed, through any restart of the server. Rejects with a `TransportFailure`. */
export async function listen(id: string, options: ListenOptions): Promise<Listener> {
  checkRoomId(id);
  const { admits = () => true, onLost } = options;
  const listening = new AbortController();
  let connections = 0;

  async function take(negotiating: DataConnection): Promise<void> {
    connections++;
    const connection = await withTimeout({}, ({ signal }) => adopt(negotiating, signal, () => connections--));
    if (listening.signal.aborted) connection?.close();
    else if (connection) options.onConnection(connection);
  }

  const calls = { admits: (greeting: unknown) => connections < MAX_CONNECTIONS && admits(greeting), take };
  const peer = await registerPeer(options, id, { ...options, calls });
  if (onLost) peer.once("disconnected", () => listening.signal.aborted || onLost());
  else void stayRegistered(peer, listening.signal, options.onReachable);

  return {
    setIceServers(iceServers) {
      peer.options.config.iceServers = iceServers;
    },
    close() {
      listening.abort();
      peer.disconnect();
    },
  };
}

async function stayRegistered(
  peer: Peer,
  stop: AbortSignal,
  onReachable: ListenOptions["onReachable"],
): Promise<void> {
  for (;;) {
    await new Promise((resolve) => peer.once("disconnected", resolve));
    if (stop.aborted) return;
    // A break that the first retry mends is not worth telling a player about.
    let isReported = false;
    for (let waitMs = FIRST_RETRY_MS; !peer.open; waitMs = Math.min(2 * waitMs, SLOWEST_RETRY_MS)) {
      // The spread keeps every room of a restarted server from coming back in one instant.
      await new Promise((resolve) => setTimeout(resolve, waitMs * (0.5 + Math.random() / 2)));
      if (stop.aborted) return;
      peer.reconnect();
      await registration(peer, stop).catch(() => peer.disconnect());
      if (peer.open || isReported || stop.aborted) continue;
      isReported = true;
      onReachable?.(false);
    }
    if (isReported) onReachable?.(true);
  }
}

/** Connects to whoever listens under `id`. Rejects with a `TransportFailure`. */
export async function dial(id: string, options: DialOptions): Promise<Connection> {
  checkRoomId(id);
  return withTimeout(options, (attempt) => call(id, options, attempt));
}

async function call(id: string, options: DialOptions, attempt: AbortController): Promise<Connection> {
  const { signal } = attempt;
  const peer = await registerPeer(options, callerId(id, randomToken()), { signal }).catch((failure) => {
    const ranOutOfTime = failure.kind === "cancelled" && !options.signal?.aborted;
    throw ranOutOfTime ? new TransportFailure("signalling-down") : failure;
  });

  const negotiating = peer.connect(id, { serialization: "raw", reliable: true, metadata: options.greeting });
  peer.on("error", ({ type }) => {
    // Once the room has answered, the two sides may well meet without the server.
    if (type === "webrtc" || negotiating.peerConnection?.remoteDescription) return;
    attempt.abort(new TransportFailure(type === "peer-unavailable" ? "no-such-room" : "signalling-down"));
  });
  const connection = await adopt(negotiating, signal, () => peer.destroy());
  if (!connection) throw signal.reason ?? new TransportFailure("not-connected");
  setTimeout(() => peer.disconnect(), LATE_CANDIDATES_MS);
  return connection;
}

/** Gives `work` a controller that aborts, with a `TransportFailure` as its reason, on a timeout or a cancel. */
async function withTimeout<Result>(
  { signal: cancel, timeoutMs = CONNECT_TIMEOUT_MS }: Pick<DialOptions, "signal" | "timeoutMs">,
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
function adopt(
  negotiating: DataConnection,
  giveUp: AbortSignal,
  onReleased: () => void,
): Promise<Connection | undefined> {
  return openConnection(negotiating.peerConnection, giveUp, () => {
    negotiating.close();
    onReleased();
  });
}
