// Checked messages at a bounded rate. A message is one line of JSON, and raw bytes may follow its line break.
import { concatBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import type { Now } from "../../../netcode/index.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import type { Pipe } from "../world.ts";
import { createRateLimit } from "./rate-limit.ts";

const LINE_BREAK = 10;
/** After an outage, all that was said during it arrives at once. */
const BURST_SECONDS = 30;
/** A large message counts as one more for each of these. */
const BYTES_PER_MESSAGE = 8192;

export const messageSchema = <const Type extends string, Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
) => v.object({ type: v.literal(type), ...entries });

export function encodeMessage(message: object, bytes: Uint8Array = new Uint8Array()): Uint8Array {
  return concatBytes(utf8ToBytes(`${JSON.stringify(message)}\n`), bytes);
}

/** Throws `BadInput` for whatever is not such a message. */
export function decodeMessage<Message>(
  schema: v.GenericSchema<unknown, Message>,
  whole: Uint8Array,
): [message: Message, bytes: Uint8Array] {
  const end = whole.indexOf(LINE_BREAK);
  const line = end < 0 ? "" : new TextDecoder().decode(whole.subarray(0, end));
  const { success, output } = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), line, {
    abortEarly: true,
  });
  if (!success) throw new BadInput("A message has the wrong shape.");
  return [output, whole.subarray(end + 1)];
}

interface ChannelOptions<Incoming> {
  readonly now: Now;
  readonly schema: v.GenericSchema<unknown, Incoming>;
  readonly messagesPerSecond: number;
  /** A `BadInput` that it throws ends the channel. */
  readonly onMessage: (message: Incoming, bytes: Uint8Array) => void;
  /** The other side sent what no honest page sends. The channel closes once this returns. */
  readonly onNonsense?: () => void;
}

export interface Channel<Outgoing> {
  readonly isOpen: boolean;
  readonly silentMs: number;
  /** Nothing is delivered before this, so set up what the handlers need first. */
  listen(): void;
  send(message: Outgoing, bytes?: Uint8Array): void;
  close(): void;
}

export function openChannel<Incoming, Outgoing extends object>(
  pipe: Pipe,
  { now, schema, messagesPerSecond, onMessage, onNonsense }: ChannelOptions<Incoming>,
): Channel<Outgoing> {
  const rate = createRateLimit(messagesPerSecond * BURST_SECONDS, messagesPerSecond);
  let heardAtMs = now();

  function hear(whole: Uint8Array): void {
    if (!channel.isOpen) return;
    heardAtMs = now();
    try {
      if (!rate.spend(heardAtMs, 1 + whole.length / BYTES_PER_MESSAGE))
        throw new BadInput("Too many messages.");
      onMessage(...decodeMessage(schema, whole));
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      onNonsense?.();
      channel.close();
    }
  }

  const channel = {
    isOpen: true,
    get silentMs() {
      return now() - heardAtMs;
    },
    listen() {
      pipe.onMessage(hear);
      void pipe.closed.then(channel.close);
    },
    send(message: Outgoing, bytes?: Uint8Array) {
      if (channel.isOpen) pipe.send(encodeMessage(message, bytes));
    },
    close() {
      if (channel.isOpen) pipe.close();
      channel.isOpen = false;
    },
  };
  return channel;
}

/** Two joined ends within one page, through which a keeper is also an ordinary member of its own room. */
export function createLoopback(): readonly [Pipe, Pipe] {
  const handlers: ((message: Uint8Array) => void)[] = [];
  let close = (): void => {};
  const closed = new Promise<"closed">((resolve) => {
    close = () => queueMicrotask(() => resolve("closed"));
  });
  const end = (index: number): Pipe => ({
    closed,
    close,
    // Never at once, or an answer could overtake the rest of the broadcast that prompted it.
    send: (message) => queueMicrotask(() => handlers[1 - index](message)),
    onMessage(handler) {
      handlers[index] = handler;
    },
  });
  return [end(0), end(1)];
}
