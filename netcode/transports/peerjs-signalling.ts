import type { DataConnection, Peer, PeerOptions } from "peerjs";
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

/** Throws the `TransportFailure` that any call would meet on this page, before one is made. */
export function checkNetwork({ relayOnly, iceServers }: Network): void {
  if (typeof RTCPeerConnection === "undefined") throw new TransportFailure("no-webrtc");
  const hasRelay = iceServers.flatMap(({ urls }) => urls).some((url) => /^turns?:/i.test(url));
  if (relayOnly && !hasRelay) throw new TransportFailure("no-relay");
}

interface Registering {
  readonly token?: string;
  readonly signal?: AbortSignal;
  /** Without it the peer takes no calls. */
  readonly calls?: { hasRoom(): boolean; take(negotiating: DataConnection): void };
}

/** Gives a peer that the server knows under `id`. Rejects with a `TransportFailure`. */
export async function registerPeer(
  network: Network,
  id: string,
  { token = randomToken(), signal, calls }: Registering,
): Promise<Peer> {
  checkNetwork(network);
  // Loaded late, because it probes for WebRTC on import and offline play never needs it.
  const { Peer } = await import("peerjs").catch(() => {
    throw new TransportFailure("signalling-down");
  });
  const peer = new Peer(id, { ...optionsFor(network), token });
  screenSignals(peer, () => calls?.hasRoom() ?? false);
  if (calls) peer.on("connection", calls.take);
  await registration(peer, signal).catch((failure) => {
    peer.destroy();
    throw failure;
  });
  return peer;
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
function screenSignals(peer: Peer, takesOffers: () => boolean): void {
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
