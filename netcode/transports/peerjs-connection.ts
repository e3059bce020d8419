import type { Link } from "../index.ts";
import { linkOver, messagesOver } from "./peerjs-channels.ts";

/**
 * `closed`: by this side. `left`: the other side closed, or its page went away. `lost`: the network path
 * failed. `broken`: the other side sent nonsense, or let too much pile up.
 */
export type CloseReason = "closed" | "left" | "lost" | "broken";
export type Route = "direct" | "relayed";

export interface Connection {
  /** For a session's packets: unordered, and never retransmitted. */
  readonly link: Link;
  /** Sends reliably and in order, up to `MAX_MESSAGE_BYTES`. Does nothing once closed. */
  send(message: Uint8Array): void;
  /** Sets the one handler of reliable messages. Those that came before the first handler wait for it. */
  onMessage(handler: (message: Uint8Array) => void): void;
  /** A browser takes 15 s or more to call a silent path lost, so watch for silence as well. */
  readonly closed: Promise<CloseReason>;
  /** Undefined while no path is chosen. */
  route(): Promise<Route | undefined>;
  /** Messages already sent still go out, for up to two seconds. */
  close(): void;
}

/** Both sides make these channels themselves. Streams 0 and 1 are left to the channel that PeerJS opens. */
const PACKET_CHANNEL = { negotiated: true, id: 2, ordered: false, maxRetransmits: 0 };
const MESSAGE_CHANNEL = { negotiated: true, id: 3 };
const GOODBYE_MS = 2000;

/**
 * Adds our two channels to a peer connection that is still being negotiated, and waits for them.
 * Gives undefined if it fails or `giveUp` fires first. `release` is called once, when all is over.
 */
export function openConnection(
  peerConnection: RTCPeerConnection,
  giveUp: AbortSignal,
  release: () => void,
): Promise<Connection | undefined> {
  // PeerJS's own `reliable: false` still retransmits every packet.
  const packets = peerConnection.createDataChannel("packets", PACKET_CHANNEL);
  const reliable = peerConnection.createDataChannel("messages", MESSAGE_CHANNEL);
  const listening = new AbortController();
  const { signal } = listening;
  const messages = messagesOver(reliable, end);
  let reportClosed: (reason: CloseReason) => void;
  let isOpen = false;

  function end(reason: CloseReason): void {
    if (signal.aborted) return;
    listening.abort();
    reportClosed(reason);
    release();
  }

  const connection: Connection = {
    link: linkOver(packets),
    send: messages.send,
    onMessage: messages.onMessage,
    closed: new Promise((resolve) => {
      reportClosed = resolve;
    }),
    route: () => peerConnection.getStats().then(routeIn, () => undefined),
    close() {
      reportClosed("closed");
      messages.sayGoodbye();
      setTimeout(end, GOODBYE_MS, "closed");
    },
  };

  const hasFailed = (): boolean =>
    peerConnection.connectionState === "failed" || peerConnection.iceConnectionState === "failed";
  for (const change of ["connectionstatechange", "iceconnectionstatechange"]) {
    // Captured, to run before PeerJS closes the peer connection and so hides the cause.
    peerConnection.addEventListener(change, () => hasFailed() && end("lost"), { signal, capture: true });
  }
  reliable.addEventListener("close", () => end(hasFailed() ? "lost" : "left"), { signal });
  giveUp.addEventListener("abort", () => isOpen || end("lost"), { signal });
  // Otherwise the other side learns of a reload only by silence.
  globalThis.addEventListener?.("pagehide", () => end("closed"), { signal });

  return new Promise((resolve) => {
    connection.closed.then(() => resolve(undefined));
    for (const channel of [packets, reliable]) {
      channel.addEventListener("open", () => {
        isOpen = packets.readyState === "open" && reliable.readyState === "open";
        if (isOpen) resolve(connection);
      });
    }
  });
}

function routeIn(report: RTCStatsReport): Route | undefined {
  const all = [...report.values()];
  const chosenId = all.find(({ type }) => type === "transport")?.selectedCandidatePairId;
  // Firefox marks the pair itself.
  const pair = all.find(
    ({ type, id, selected }) => type === "candidate-pair" && (id === chosenId || selected),
  );
  if (!pair) return undefined;
  const ends = [report.get(pair.localCandidateId), report.get(pair.remoteCandidateId)];
  // A relay that the other side found first counts as "prflx", but still has its `relayProtocol`.
  return ends.some((end) => end?.candidateType === "relay" || end?.relayProtocol) ? "relayed" : "direct";
}
