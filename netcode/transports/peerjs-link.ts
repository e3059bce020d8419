import type { Link } from "../index.ts";

const MAX_PACKET_BYTES = 4096;
const MAX_WAITING_PACKETS = 256;
/** A browser keeps what it cannot send and delivers it all after an outage, long stale. */
const MAX_UNSENT_PACKET_BYTES = 4096;

/** A `Link` over an unordered channel without retransmission. Like the network, it drops rather than waits. */
export function linkOver(channel: RTCDataChannel): Link {
  const waiting: Uint8Array[] = [];
  channel.binaryType = "arraybuffer";
  channel.addEventListener("message", ({ data }) => {
    if (!(data instanceof ArrayBuffer) || data.byteLength > MAX_PACKET_BYTES) return;
    // The oldest goes, because a newer packet repeats whatever still matters in it.
    if (waiting.length === MAX_WAITING_PACKETS) waiting.shift();
    waiting.push(new Uint8Array(data));
  });
  return {
    send(packet) {
      if (channel.bufferedAmount <= MAX_UNSENT_PACKET_BYTES) trySend(channel, packet);
    },
    receive: () => waiting.shift(),
  };
}

/** A channel may throw for a moment before it reports that it has closed. */
export function trySend(channel: RTCDataChannel, bytes: Uint8Array): boolean {
  if (channel.readyState !== "open") return false;
  try {
    channel.send(bytes as Uint8Array<ArrayBuffer>);
    return true;
  } catch {
    return false;
  }
}
