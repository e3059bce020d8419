// The real `Network` that online play is given: whichever of the relay and WebRTC this site and browser have.
import { dial, listen } from "../../../netcode/transports/peerjs.ts";
import { loadPeerJs } from "../../../netcode/transports/peerjs-signalling.ts";
import type { Hosting } from "../../online/signalling/hosting.ts";
import type { Network, Transport } from "../../online/world.ts";
import { createRelayTransport } from "./relay.ts";
import { callWitness, loadHosting } from "./server.ts";

/** Well within the hour that TURN credentials last, even if a hidden tab runs late. */
const RENEW_CREDENTIALS_MS = 10 * 60_000;

/** `token` is a secret of this tab's, with which it takes an id back from its own stale socket. */
export function createNetwork(hosting: Hosting, token: string): Network {
  const hasWebRtc = typeof RTCPeerConnection !== "undefined";
  // Now, while the site is known to answer. A browser never repeats an import that has failed or hangs.
  if (hasWebRtc) loadPeerJs().catch(() => {});
  const currentHosting = renewing(hosting);
  return {
    relay: hosting.hasQuickMatch ? createRelayTransport(hosting, token) : undefined,
    direct: hasWebRtc ? webRtcTransport(currentHosting, token, false) : undefined,
    turn: hasWebRtc && hosting.hasTurn ? webRtcTransport(currentHosting, token, true) : undefined,
    callWitness: hosting.hasQuickMatch
      ? (matchId, signal) => callWitness(hosting, matchId, signal)
      : undefined,
  };
}

/** Gives the hosting with TURN credentials that are fresh, or the last that could be had. */
function renewing(first: Hosting): () => Promise<Hosting> {
  let hosting = first;
  // The page may have held the first for hours.
  let loadedAtMs = Number.NEGATIVE_INFINITY;
  return async () => {
    // By the date, which unlike the page's clock runs on while the machine sleeps.
    if (!hosting.hasTurn || Date.now() - loadedAtMs < RENEW_CREDENTIALS_MS) return hosting;
    const loaded = await loadHosting().catch(() => undefined);
    if (loaded) [hosting, loadedAtMs] = [loaded, Date.now()];
    return hosting;
  };
}

function webRtcTransport(
  currentHosting: () => Promise<Hosting>,
  token: string,
  relayOnly: boolean,
): Transport {
  return {
    async listen(id, options) {
      function close(): void {
        clearInterval(renewal);
        listener.close();
      }
      function onLost(): void {
        close();
        options.onLost();
      }
      const listener = await listen(id, {
        ...(await currentHosting()),
        ...options,
        token,
        relayOnly,
        onLost,
      });
      const renew = async (): Promise<void> => listener.setIceServers((await currentHosting()).iceServers);
      const renewal = setInterval(renew, RENEW_CREDENTIALS_MS);
      return { close };
    },
    dial: async (id, options) => dial(id, { ...(await currentHosting()), ...options, relayOnly }),
    sendToMany(connections, message) {
      for (const connection of connections) connection.send(message);
    },
  };
}
