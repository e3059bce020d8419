import type { DataConnection, Peer } from "peerjs";
import { adopt, withPatience } from "./peerjs-attempt.ts";
import type { Connection } from "./peerjs-connection.ts";
import { checkRoomId } from "./peerjs-ids.ts";
import { type Network, registerPeer, registration } from "./peerjs-signalling.ts";

export interface ListenOptions extends Network {
  /** Gets each caller once both channels are open. */
  readonly onConnection: (connection: Connection) => void;
  /** Tells when the signalling server is lost, and when it knows the room again. */
  readonly onReachable?: (isReachable: boolean) => void;
  /** A secret from `randomToken`. Whoever brings the same one, as after a reload, gets the id back. */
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

/** Open and half-open together. A browser allows a page only a few hundred. */
const MAX_CONNECTIONS = 32;
const FIRST_RETRY_MS = 250;
const SLOWEST_RETRY_MS = 4000;

/** Takes calls under `id` until closed, through any restart of the server. Rejects with a `TransportFailure`. */
export async function listen(id: string, options: ListenOptions): Promise<Listener> {
  checkRoomId(id);
  const listening = new AbortController();
  let connections = 0;

  async function take(negotiating: DataConnection): Promise<void> {
    connections++;
    const connection = await withPatience({}, ({ signal }) =>
      adopt(negotiating, signal, () => connections--),
    );
    if (listening.signal.aborted) connection?.close();
    else if (connection) options.onConnection(connection);
  }

  const calls = { hasRoom: () => connections < MAX_CONNECTIONS, take };
  const peer = await registerPeer(options, id, { ...options, calls });
  void stayRegistered(peer, listening.signal, options.onReachable);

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
