// Getting and keeping an id at a PeerJS server. It reaches into `peer.socket`, so peerjs is pinned exactly.
import type { DataConnection, Peer, PeerOptions } from "peerjs";

const ADVICE = {
  "no-webrtc":
    "This browser has WebRTC turned off or missing. Allow it, or use a current Chrome, Firefox or Safari.",
  "no-relay":
    'This server has no relay, so your address cannot be hidden. Turn "relay only" off, or use a server with TURN.',
  "signalling-down":
    "The server that introduces players does not answer. Check your connection and try again.",
  "signalling-busy":
    "The server is full, or has too many connections from your network. Try again in a minute.",
  "id-taken": "That room is already open somewhere else. Close its other tab, or open a new room.",
  "no-such-room": "No room is open under that code. Check the code, or ask your friend for a new link.",
  "not-connected":
    "The room is there, but your two networks found no path to each other. Try another network, or a server with a TURN relay.",
  cancelled: "The connection was cancelled.",
} as const;

export type FailureKind = keyof typeof ADVICE;

/** Why `listen` or `dial` gave up. The message is for players, and names the next thing to try. */
export class TransportFailure extends Error {
  override name = "TransportFailure";
  readonly kind: FailureKind;

  constructor(kind: FailureKind) {
    super(ADVICE[kind]);
    this.kind = kind;
  }
}

/** PeerJS's rule for ids, less the underscore. */
const ROOM_ID = /^[a-z0-9]+(?:-[a-z0-9]+)*$/i;
const MAX_ROOM_ID_LENGTH = 64;

export function checkRoomId(id: string): void {
  if (id.length <= MAX_ROOM_ID_LENGTH && ROOM_ID.test(id)) return;
  throw new RangeError(
    `A room's id is up to ${MAX_ROOM_ID_LENGTH} letters and digits, with single dashes between them.`,
  );
}

/** A caller's id starts with the room's, so that a proxy can send both to one signalling server. */
export function callerId(roomId: string, suffix: string): string {
  return `${roomId}_${suffix}`;
}

/** The room of a listener's or a caller's id. */
export function roomIdOf(id: string): string {
  return id.split("_", 1)[0];
}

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
const REGISTERING_ECHO_MS = 500;
const SILENCE_CHECK_MS = 3000;
/** Counted in checks and not by the clock, since a hidden tab's timers run late. */
const MAX_SILENT_CHECKS = 4;
/** Shaped like a real candidate, for servers that check. */
const ECHO = {
  type: "data",
  connectionId: "dc_echo",
  candidate: { candidate: "", sdpMid: "0", sdpMLineIndex: 0 },
};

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
function checkNetwork({ relayOnly, iceServers }: Network): void {
  if (typeof RTCPeerConnection === "undefined") throw new TransportFailure("no-webrtc");
  const hasTurn = iceServers.flatMap(({ urls }) => urls).some((url) => /^turns?:/i.test(url));
  if (relayOnly && !hasTurn) throw new TransportFailure("no-relay");
}

/** Loaded late, because it probes for WebRTC on import and offline play never needs it. */
export const loadPeerJs = (): Promise<typeof import("peerjs")> => import("peerjs");

interface Registering {
  readonly token?: string;
  readonly signal?: AbortSignal;
  /** Without it the peer takes no calls. */
  readonly calls?: { admits(greeting: unknown): boolean; take(negotiating: DataConnection): void };
}

/** Gives a peer that the server knows under `id`. Rejects with a `TransportFailure`. */
export async function registerPeer(
  network: Network,
  id: string,
  { token = randomToken(), signal, calls }: Registering,
): Promise<Peer> {
  checkNetwork(network);
  const { Peer } = await loadPeerJs().catch(() => {
    throw new TransportFailure("signalling-down");
  });
  const peer = new Peer(id, { ...optionsFor(network), token });
  screenSignals(peer, (greeting) => calls?.admits(greeting) ?? false);
  if (calls) watchSocket(peer.on("connection", calls.take));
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
    const echoes = setInterval(sendEcho, REGISTERING_ECHO_MS, peer);
    const onOpen = (): void => settle();
    const onCancel = (): void => settle("cancelled");
    function onError({ type }: { type: string }): void {
      // That kind belongs to one of the peer's connections.
      if (type !== "webrtc") settle(FAILURES[type] ?? "signalling-down");
    }
    function settle(failure?: FailureKind): void {
      clearTimeout(timer);
      clearInterval(echoes);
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

/** A signal to oneself is the only thing that every PeerJS server answers. */
function sendEcho(peer: Peer): void {
  peer.socket.send({ type: "CANDIDATE", dst: peer.id, payload: ECHO });
}

/** Disconnects a peer whose socket has died in silence, which PeerJS never notices. */
function watchSocket(peer: Peer): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  let silentChecks = 0;
  /** The silence of a server that never echoes means nothing. */
  let hasEchoed = false;

  function check(): void {
    silentChecks++;
    if (hasEchoed && silentChecks >= MAX_SILENT_CHECKS) peer.disconnect();
    else if (silentChecks > 1) sendEcho(peer);
  }
  peer.socket.on("message", (signal: Signal | null) => {
    silentChecks = 0;
    // `maai serve` pings whoever has asked for an echo, and frees the id of a page that stops answering.
    if (signal?.type === "HEARTBEAT") peer.socket.send({ type: "HEARTBEAT" });
    if (signal?.type !== "CANDIDATE" || signal.src !== peer.id) return;
    hasEchoed = true;
    // A stock server sends no OPEN to a token that it still knows.
    if (!peer.open) peer.socket.emit("message", { type: "OPEN" });
  });
  peer.on("open", () => {
    clearInterval(timer);
    timer = setInterval(check, SILENCE_CHECK_MS);
    sendEcho(peer);
  });
  peer.on("disconnected", () => clearInterval(timer));
}

interface Signal {
  readonly type?: string;
  readonly src?: string;
  readonly payload?: {
    readonly type?: string;
    readonly serialization?: string;
    readonly connectionId?: string;
    readonly metadata?: unknown;
    readonly sdp?: Partial<RTCSessionDescriptionInit> | null;
  };
}

/**
 * Keeps from PeerJS what a stranger could hurt us with: it hangs up on LEAVE, throws on an odd offer, and
 * stores signals for unknown connections for ever.
 */
function screenSignals(peer: Peer, admits: (greeting: unknown) => boolean): void {
  function isWelcome({ type, src = "", payload }: Signal): boolean {
    const isKnown = Boolean(peer.getConnection(src, payload?.connectionId ?? ""));
    const describes = (kind: string): boolean =>
      payload?.sdp?.type === kind && typeof payload.sdp.sdp === "string";
    if (type === "CANDIDATE") return isKnown;
    if (type === "ANSWER") return isKnown && describes("answer");
    if (type !== "OFFER") return ["OPEN", "ERROR", "ID-TAKEN", "EXPIRE"].includes(type ?? "");
    const isOurKind = payload?.type === "data" && payload.serialization === "raw" && describes("offer");
    return isOurKind && !isKnown && admits(payload.metadata);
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
