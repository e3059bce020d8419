import type { DataConnection, Peer, PeerOptions } from "peerjs";
import { type Connection, openConnection } from "./peerjs-connection.ts";
import { type FailureKind, TransportFailure } from "./peerjs-failure.ts";

export interface Network {
  /** Where the PeerJS server is mounted, such as `https://example.org/`. There is no default. */
  readonly signalling: string;
  /** The PeerJS server's key, `peerjs` unless given. */
  readonly key?: string;
  /** STUN and TURN servers. An empty list does for one LAN. */
  readonly iceServers: readonly RTCIceServer[];
  /** Connect through TURN alone, so that the other side never learns this address. */
  readonly relayOnly?: boolean;
}

export const CONNECT_TIMEOUT_MS = 15_000;
const REGISTER_TIMEOUT_MS = 6000;

const FAILURES: Readonly<Record<string, FailureKind>> = {
  "browser-incompatible": "no-webrtc",
  "unavailable-id": "id-taken",
  "server-error": "signalling-busy",
};

/** 128 random bits as hex. `crypto.randomUUID` is missing from plain-HTTP pages. */
export function randomToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Gives a peer that has begun to register under `id`. Set its handlers, then await `registration`. */
export async function createPeer(network: Network, id: string, token: string): Promise<Peer> {
  if (typeof RTCPeerConnection === "undefined") throw new TransportFailure("no-webrtc");
  if (network.relayOnly && !hasRelay(network.iceServers)) throw new TransportFailure("no-relay");
  // Loaded late, because it probes for WebRTC on import and offline play never needs it.
  const { Peer } = await import("peerjs").catch(() => {
    throw new TransportFailure("signalling-down");
  });
  return new Peer(id, { ...optionsFor(network), token });
}

/** Waits for the server to accept a peer that is connecting or reconnecting. */
export function registration(peer: Peer, cancel?: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(settle, REGISTER_TIMEOUT_MS, "signalling-down");
    const onOpen = (): void => settle();
    const onCancel = (): void => settle("cancelled");
    function onError({ type }: { type: string }): void {
      // That kind belongs to one of the peer's connections.
      if (type !== "webrtc") settle(FAILURES[type] ?? "signalling-down");
    }
    function settle(failure?: FailureKind): void {
      clearTimeout(timer);
      peer.off("open", onOpen).off("error", onError);
      cancel?.removeEventListener("abort", onCancel);
      if (failure) reject(new TransportFailure(failure));
      else resolve();
    }
    peer.on("open", onOpen).on("error", onError);
    cancel?.addEventListener("abort", onCancel);
    if (cancel?.aborted) onCancel();
  });
}

interface Signal {
  readonly type?: string;
  readonly src?: string;
  readonly payload?: {
    readonly type?: string;
    readonly serialization?: string;
    readonly connectionId?: string;
    readonly sdp?: Partial<RTCSessionDescriptionInit> | null;
  };
}

/**
 * Keeps from PeerJS what a stranger could hurt us with: it hangs up on LEAVE, throws on an odd offer, and
 * stores signals for unknown connections for ever.
 */
export function screenSignals(peer: Peer, takesOffers: () => boolean): void {
  function isWelcome({ type, src = "", payload }: Signal): boolean {
    const isKnown = Boolean(peer.getConnection(src, payload?.connectionId ?? ""));
    const describes = (kind: string): boolean =>
      payload?.sdp?.type === kind && typeof payload.sdp.sdp === "string";
    if (type === "CANDIDATE") return isKnown;
    if (type === "ANSWER") return isKnown && describes("answer");
    if (type !== "OFFER") return ["OPEN", "ERROR", "ID-TAKEN", "EXPIRE"].includes(type ?? "");
    const isOurKind = payload?.type === "data" && payload.serialization === "raw" && describes("offer");
    return isOurKind && !isKnown && takesOffers();
  }
  const [handle] = peer.socket.listeners("message");
  peer.socket.off("message", handle).on("message", (signal: Signal | null) => {
    if (signal && isWelcome(signal)) handle(signal);
  });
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

function hasRelay(iceServers: readonly RTCIceServer[]): boolean {
  return iceServers.flatMap(({ urls }) => urls).some((url) => /^turns?:/i.test(url));
}

function optionsFor({ signalling, key = "peerjs", iceServers, relayOnly }: Network): PeerOptions {
  const { protocol, hostname, port, pathname } = new URL(signalling);
  const secure = protocol === "https:" || protocol === "wss:";
  return {
    host: hostname,
    port: Number(port || (secure ? 443 : 80)),
    path: pathname,
    secure,
    key,
    config: { iceServers, iceTransportPolicy: relayOnly ? "relay" : "all" },
  };
}
