// What a connection's two data channels carry: packets that may be dropped, and whole messages in pieces.
import type { Link } from "../index.ts";

export const MAX_PACKET_BYTES = 4096;
const MAX_WAITING_PACKETS = 256;
/** A browser keeps what it cannot send and delivers it all after an outage, long stale. */
export const MAX_UNSENT_PACKET_BYTES = 4096;

export const MAX_MESSAGE_BYTES = 4 << 20;
export const MAX_BACKLOG_BYTES = 4 * MAX_MESSAGE_BYTES;
/** With its tag a piece is 16 KiB, which every browser takes from every other. */
const PIECE_BYTES = 16 * 1024 - 1;
/** Both channels share one congestion window, so a large message is fed in slowly to let inputs pass. */
const MAX_BUFFERED_BYTES = 64 * 1024;
/** Counted for each waiting piece, so that a flood of empty messages also reaches the backlog's limit. */
const OVERHEAD_BYTES = 256;

/** The first byte of each piece. */
const MORE = 0;
const LAST = 1;
const GOODBYE = 2;

/** A `Link` over an unordered channel without retransmission. Like the network, it drops rather than waits. */
export function linkOver(channel: RTCDataChannel): Link {
  const waiting: Uint8Array[] = [];
  channel.binaryType = "arraybuffer";
  channel.addEventListener("message", ({ data }) => {
    if (data instanceof ArrayBuffer) keepPacket(waiting, new Uint8Array(data));
  });
  return {
    send(packet) {
      if (channel.bufferedAmount <= MAX_UNSENT_PACKET_BYTES) trySend(channel, packet);
    },
    receive: () => waiting.shift(),
  };
}

export function keepPacket(waiting: Uint8Array[], packet: Uint8Array): void {
  // The oldest goes, because a newer packet repeats whatever still matters in it.
  if (packet.length <= MAX_PACKET_BYTES && waiting.push(packet) > MAX_WAITING_PACKETS) waiting.shift();
}

/** A channel may throw for a moment before it reports that it has closed. */
function trySend(channel: RTCDataChannel, bytes: Uint8Array): boolean {
  if (channel.readyState !== "open") return false;
  try {
    channel.send(bytes as Uint8Array<ArrayBuffer>);
    return true;
  } catch {
    return false;
  }
}

interface Messages {
  send(message: Uint8Array): void;
  onMessage(handler: (message: Uint8Array) => void): void;
  /** Follows whatever was sent before it. Nothing is delivered afterwards. */
  sayGoodbye(): void;
}

/** Whole byte messages over a reliable, ordered channel. Every queue is bounded: past a bound, the talk ends. */
export function messagesOver(channel: RTCDataChannel, end: (reason: "left" | "broken") => void): Messages {
  const unsent = createBacklog();
  const inbox = createInbox();
  let isOver = false;

  function stop(reason: "left" | "broken"): void {
    isOver = true;
    end(reason);
  }

  function flush(): void {
    while (unsent.items.length > 0 && channel.bufferedAmount <= MAX_BUFFERED_BYTES) {
      if (!trySend(channel, unsent.items[0])) return;
      unsent.take();
    }
  }

  channel.binaryType = "arraybuffer";
  channel.bufferedAmountLowThreshold = MAX_BUFFERED_BYTES / 2;
  channel.addEventListener("open", flush);
  channel.addEventListener("bufferedamountlow", flush);
  channel.addEventListener("message", ({ data }) => {
    const piece = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
    if (piece[0] === GOODBYE) stop("left");
    else if (!isOver && !inbox.addPiece(piece)) stop("broken");
  });

  return {
    send(message) {
      const pieces = splitMessage(message);
      if (isOver) return;
      if (pieces.every(unsent.add)) flush();
      else stop("broken");
    },
    onMessage: inbox.onMessage,
    sayGoodbye() {
      isOver = true;
      inbox.clear();
      unsent.add(Uint8Array.of(GOODBYE));
      flush();
    },
  };
}

export function splitMessage(message: Uint8Array): Uint8Array[] {
  if (message.length > MAX_MESSAGE_BYTES) {
    throw new RangeError(`A message holds at most ${MAX_MESSAGE_BYTES} bytes, not ${message.length}.`);
  }
  const count = Math.max(1, Math.ceil(message.length / PIECE_BYTES));
  return Array.from({ length: count }, (_, index) => {
    const body = message.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    const piece = new Uint8Array(1 + body.length);
    piece[0] = index === count - 1 ? LAST : MORE;
    piece.set(body, 1);
    return piece;
  });
}

/** Puts pieces together again, and keeps messages until there is a handler. */
export interface Inbox {
  /** False for a piece that is not sound, or when too much is unread. */
  addPiece(piece: Uint8Array): boolean;
  /** Takes a message that needs no putting together. False when too much is unread. */
  add(message: Uint8Array): boolean;
  onMessage(handler: (message: Uint8Array) => void): void;
  clear(): void;
}

export function createInbox(): Inbox {
  const unread = createBacklog();
  const bodies: Uint8Array[] = [];
  let deliver: ((message: Uint8Array) => void) | undefined;

  function add(message: Uint8Array): boolean {
    if (!deliver) return unread.add(message);
    deliver(message);
    return true;
  }

  return {
    add,
    addPiece(piece) {
      const body = piece.subarray(1);
      const length = bodies.length * PIECE_BYTES + body.length;
      const isSound = piece[0] === MORE ? body.length === PIECE_BYTES : piece[0] === LAST;
      if (!isSound || length > MAX_MESSAGE_BYTES) return false;
      bodies.push(body);
      if (piece[0] === MORE) return true;
      const message = new Uint8Array(length);
      for (const [index, each] of bodies.splice(0).entries()) message.set(each, index * PIECE_BYTES);
      return add(message);
    },
    onMessage(handler) {
      deliver = handler;
      // A handler may hand over to another, which then gets the rest.
      for (let message = unread.take(); message; message = unread.take()) deliver(message);
    },
    clear() {
      while (unread.take());
    },
  };
}

interface Backlog {
  readonly items: Uint8Array[];
  /** False when the backlog is full. */
  add(item: Uint8Array): boolean;
  take(): Uint8Array | undefined;
}

function createBacklog(): Backlog {
  const items: Uint8Array[] = [];
  let bytes = 0;
  return {
    items,
    add(item) {
      if (bytes + item.length + OVERHEAD_BYTES > MAX_BACKLOG_BYTES) return false;
      bytes += item.length + OVERHEAD_BYTES;
      items.push(item);
      return true;
    },
    take() {
      const item = items.shift();
      if (item) bytes -= item.length + OVERHEAD_BYTES;
      return item;
    },
  };
}
