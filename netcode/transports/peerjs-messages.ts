import { trySend } from "./peerjs-link.ts";

export const MAX_MESSAGE_BYTES = 4 << 20;
const MAX_BACKLOG_BYTES = 4 * MAX_MESSAGE_BYTES;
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

export interface Messages {
  send(message: Uint8Array): void;
  onMessage(handler: (message: Uint8Array) => void): void;
  /** Follows whatever was sent before it. Nothing is delivered afterwards. */
  sayGoodbye(): void;
}

/** Whole byte messages over a reliable, ordered channel. Every queue is bounded: past a bound, the talk ends. */
export function messagesOver(channel: RTCDataChannel, end: (reason: "left" | "broken") => void): Messages {
  const unsent = createBacklog();
  const unread = createBacklog();
  let deliver: ((message: Uint8Array) => void) | undefined;
  let pieces: Uint8Array[] = [];
  let isOver = false;

  function stop(reason: "left" | "broken"): void {
    isOver = true;
    pieces = [];
    end(reason);
  }

  function flush(): void {
    while (unsent.items.length > 0 && channel.bufferedAmount <= MAX_BUFFERED_BYTES) {
      if (!trySend(channel, unsent.items[0])) return;
      unsent.take();
    }
  }

  function readPiece(data: unknown): void {
    const piece = data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
    const body = piece.subarray(1);
    const length = pieces.length * PIECE_BYTES + body.length;
    const isSound = piece[0] === MORE ? body.length === PIECE_BYTES : piece[0] === LAST;
    if (piece[0] === GOODBYE) stop("left");
    else if (isOver) return;
    else if (!isSound || length > MAX_MESSAGE_BYTES) stop("broken");
    else if (piece[0] === MORE) pieces.push(body);
    else finishMessage(body, length);
  }

  function finishMessage(lastBody: Uint8Array, length: number): void {
    const message = new Uint8Array(length);
    for (const [index, body] of [...pieces, lastBody].entries()) message.set(body, index * PIECE_BYTES);
    pieces = [];
    if (deliver) deliver(message);
    else if (!unread.add(message)) stop("broken");
  }

  channel.binaryType = "arraybuffer";
  channel.bufferedAmountLowThreshold = MAX_BUFFERED_BYTES / 2;
  channel.addEventListener("open", flush);
  channel.addEventListener("bufferedamountlow", flush);
  channel.addEventListener("message", ({ data }) => readPiece(data));

  return {
    send(message) {
      if (message.length > MAX_MESSAGE_BYTES) {
        throw new RangeError(`A message holds at most ${MAX_MESSAGE_BYTES} bytes, not ${message.length}.`);
      }
      if (isOver) return;
      if (split(message).every(unsent.add)) flush();
      else stop("broken");
    },
    onMessage(handler) {
      deliver = handler;
      // A handler may hand over to another, which then gets the rest.
      for (let message = unread.take(); message; message = unread.take()) deliver(message);
    },
    sayGoodbye() {
      isOver = true;
      unread.items.length = 0;
      unsent.add(Uint8Array.of(GOODBYE));
      flush();
    },
  };
}

function split(message: Uint8Array): Uint8Array[] {
  const count = Math.max(1, Math.ceil(message.length / PIECE_BYTES));
  return Array.from({ length: count }, (_, index) => {
    const body = message.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    const piece = new Uint8Array(1 + body.length);
    piece[0] = index === count - 1 ? LAST : MORE;
    piece.set(body, 1);
    return piece;
  });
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
