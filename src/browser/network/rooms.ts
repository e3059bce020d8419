import {
  type Connection,
  type DialOptions,
  dial,
  type Listener,
  type ListenOptions,
  listen,
  TransportFailure,
} from "../../../netcode/transports/peerjs.ts";
import { loadHosting } from "./server.ts";

type WithoutServers<Options> = Omit<Options, "signalling" | "key" | "iceServers">;

interface JoinOptions extends WithoutServers<DialOptions> {
  /** How long to keep calling a room that is not open yet, as after quick match. */
  readonly waitForRoomMs?: number;
}

/** Well within the hour that TURN credentials last, even if a hidden tab runs late. */
const RENEW_CREDENTIALS_MS = 10 * 60_000;

/** The prefix keeps our rooms apart from other people's peers on a shared PeerJS server. */
const idOf = (watchCode: string): string => `maai-${watchCode}`;

/** Opens a room on this page's signalling server. Rejects with a `TransportFailure` or `BadInput`. */
export async function hostRoom(
  watchCode: string,
  options: WithoutServers<ListenOptions>,
): Promise<Pick<Listener, "close">> {
  const listener = await listen(idOf(watchCode), { ...(await loadHosting()), ...options });
  const renewal = setInterval(async () => {
    const hosting = await loadHosting().catch(() => undefined);
    if (hosting) listener.setIceServers(hosting.iceServers);
  }, RENEW_CREDENTIALS_MS);
  return {
    close() {
      clearInterval(renewal);
      listener.close();
    },
  };
}

/** Connects to a room's host. Rejects with a `TransportFailure` or `BadInput`. */
export async function joinRoom(watchCode: string, options: JoinOptions = {}): Promise<Connection> {
  const giveUpAtMs = performance.now() + (options.waitForRoomMs ?? 0);
  const hosting = await loadHosting();
  for (;;) {
    try {
      return await dial(idOf(watchCode), { ...hosting, ...options });
    } catch (error) {
      const isAbsent = error instanceof TransportFailure && error.kind === "no-such-room";
      if (!isAbsent || performance.now() >= giveUpAtMs) throw error;
    }
  }
}
