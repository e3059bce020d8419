import { adopt, type Patience, withPatience } from "./peerjs-attempt.ts";
import type { Connection } from "./peerjs-connection.ts";
import { TransportFailure } from "./peerjs-failure.ts";
import { callerId, checkRoomId } from "./peerjs-ids.ts";
import { type Network, randomToken, registerPeer } from "./peerjs-signalling.ts";

export interface DialOptions extends Network, Patience {}

/** Candidates that come late may still offer a better path than the first that worked. */
const LATE_CANDIDATES_MS = 5000;

/** Connects to whoever listens under `id`. Rejects with a `TransportFailure`. */
export async function dial(id: string, options: DialOptions): Promise<Connection> {
  checkRoomId(id);
  return withPatience(options, (attempt) => call(id, options, attempt));
}

async function call(id: string, options: DialOptions, attempt: AbortController): Promise<Connection> {
  const { signal } = attempt;
  const peer = await registerPeer(options, callerId(id, randomToken()), { signal }).catch((failure) => {
    const ranOutOfTime = failure.kind === "cancelled" && !options.signal?.aborted;
    throw ranOutOfTime ? new TransportFailure("signalling-down") : failure;
  });

  const negotiating = peer.connect(id, { serialization: "raw", reliable: true });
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
