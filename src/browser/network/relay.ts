// The page's side of the relay: connections through `maai serve` that behave like those over WebRTC.
import * as v from "valibot";
import {
  type CloseReason,
  type Connection,
  type FailureKind,
  TransportFailure,
} from "../../../netcode/transports/peerjs.ts";
import {
  createInbox,
  type Inbox,
  keepPacket,
  MAX_BACKLOG_BYTES,
  MAX_PACKET_BYTES,
  MAX_UNSENT_PACKET_BYTES,
  splitMessage,
} from "../../../netcode/transports/peerjs-channels.ts";
import type { Hosting } from "../../online/signalling/hosting.ts";
import {
  CREDIT_BYTES,
  costOf,
  createOutbox,
  hangUpFrame,
  queued,
} from "../../online/signalling/relay-outbox.ts";
import {
  Close,
  decodeFrame,
  encodeFrame,
  Frame,
  HANG_UP_REASONS,
} from "../../online/signalling/server-protocol.ts";
import type { DialOptions, ListenOptions, Transport } from "../../online/world.ts";
import { attempt, openSocket, SERVER_TIMEOUT_MS } from "./server.ts";

const SILENCE_CHECK_MS = 2000;
/** The server pings more often than this checks. It is counted in checks, since a hidden tab's timers run late. */
const MAX_SILENT_CHECKS = 4;

const FAILURES: Readonly<Record<number, FailureKind>> = {
  [Close.idTaken]: "id-taken",
  [Close.noSuchId]: "no-such-room",
  [Close.tryAgainLater]: "signalling-busy",
};

const GreetingSchema = v.fallback(v.pipe(v.string(), v.parseJson()), undefined);

/** One socket to the relay. A listener's has a line for each caller, and a caller's has one line. */
interface RelaySocket {
  readonly isOpen: boolean;
  openLine(line: number): Connection;
  /** For a line that is not open. */
  refuse(line: number): void;
  answer(line: number): void;
  send(lines: readonly number[], message: Uint8Array): void;
  /** Ends every line, and closes once all that was sent has left. */
  close(): void;
}

interface SocketEvents {
  /** A frame that begins something: `listed`, `call` or `answer`. */
  onStart(kind: number, line: number, body: Uint8Array): void;
  /** The socket has ended, and not by `close`. */
  onLost(failure: TransportFailure): void;
}

const homes = new WeakMap<Connection, { readonly relay: RelaySocket; readonly line: number }>();

export function createRelayTransport(hosting: Hosting, token: string): Transport {
  function listen(id: string, { signal, admits, onConnection, onLost }: ListenOptions): Promise<RelaySocket> {
    let relay: RelaySocket;
    let isListed = false;
    const listed = new Promise<RelaySocket>((resolve, reject) => {
      relay = speakOver(openSocket(hosting, "relay", { id, token }), {
        onStart(kind, line, body) {
          if (kind === Frame.listed) {
            isListed = true;
            resolve(relay);
          } else if (kind === Frame.call)
            takeCall(line, v.parse(GreetingSchema, new TextDecoder().decode(body)));
        },
        onLost: (failure) => (isListed ? onLost() : reject(failure)),
      });
    });
    function takeCall(line: number, greeting: unknown): void {
      if (admits && !admits(greeting)) return void relay.refuse(line);
      relay.answer(line);
      onConnection(relay.openLine(line));
    }
    return attempt({ signal, timeoutMs: SERVER_TIMEOUT_MS }, listed, () => relay.close());
  }

  function dial(id: string, options: DialOptions): Promise<Connection> {
    let relay: RelaySocket;
    const answered = new Promise<Connection>((resolve, reject) => {
      const socket = openSocket(hosting, "relay", { id, greeting: JSON.stringify(options.greeting) ?? "" });
      relay = speakOver(socket, {
        onStart: (kind) => kind === Frame.answer && resolve(connection),
        onLost: reject,
      });
      const connection = relay.openLine(0);
      void connection.closed.then((reason) => {
        reject(new TransportFailure(reason === "left" ? "not-connected" : "no-such-room"));
        relay.close();
      });
    });
    const failureOnTimeout = (): TransportFailure =>
      new TransportFailure(relay.isOpen ? "not-connected" : "signalling-down");
    return attempt(options, answered, () => relay.close(), failureOnTimeout);
  }

  return { listen, dial, sendToMany };
}

function sendToMany(connections: readonly Connection[], message: Uint8Array): void {
  const linesBySocket = new Map<RelaySocket, number[]>();
  for (const connection of new Set(connections)) {
    const home = homes.get(connection);
    if (home) linesBySocket.set(home.relay, [...(linesBySocket.get(home.relay) ?? []), home.line]);
    else connection.send(message);
  }
  for (const [relay, lines] of linesBySocket) relay.send(lines, message);
}

interface Line {
  readonly packets: Uint8Array[];
  readonly inbox: Inbox;
  readonly reportClosed: (reason: CloseReason) => void;
}

function speakOver(socket: WebSocket, events: SocketEvents): RelaySocket {
  const lines = new Map<number, Line>();
  const outbox = createOutbox(send);
  const silenceTimer = setInterval(() => ++silentChecks >= MAX_SILENT_CHECKS && lose(), SILENCE_CHECK_MS);
  let silentChecks = 0;
  let takenBytes = 0;
  let isClosing = false;

  function send(frame: Uint8Array<ArrayBuffer>): void {
    if (relay.isOpen) socket.send(frame);
  }

  function hear(data: unknown): void {
    const frame = data instanceof ArrayBuffer ? decodeFrame(new Uint8Array(data)) : undefined;
    if (!frame) return;
    const { kind, body } = frame;
    const [number] = frame.lines;
    const line = lines.get(number);
    silentChecks = 0;
    if (kind >= Frame.call) takenBytes += costOf(body);
    for (; takenBytes >= CREDIT_BYTES; takenBytes -= CREDIT_BYTES) send(encodeFrame(Frame.credit));

    if (kind === Frame.packet) keepPacket(line?.packets ?? [], body.slice());
    else if (kind === Frame.ping) send(encodeFrame(Frame.ping));
    else if (kind === Frame.credit) outbox.credit();
    else if (kind === Frame.piece) {
      if (line && !line.inbox.addPiece(body)) hangUp(number, "broken");
    } else if (kind === Frame.hangUp) {
      outbox.drop(number);
      endLine(number, HANG_UP_REASONS[body[0]] ?? "lost");
    } else if (!isClosing) events.onStart(kind, number, body);
    closeIfDone();
  }

  function endLine(number: number, reason: CloseReason): void {
    lines.get(number)?.reportClosed(reason);
    lines.delete(number);
  }

  function hangUp(number: number, reason: "closed" | "broken"): void {
    if (!lines.has(number)) return;
    if (reason === "broken") outbox.drop(number);
    lines.get(number)?.inbox.clear();
    outbox.add([number], hangUpFrame("left"));
    endLine(number, reason);
  }

  function closeIfDone(): void {
    if (isClosing && (outbox.backlogs.size === 0 || !relay.isOpen)) release();
  }

  function release(): void {
    clearInterval(silenceTimer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lose(code = 0): void {
    release();
    for (const number of lines.keys()) endLine(number, "lost");
    if (!isClosing) events.onLost(new TransportFailure(FAILURES[code] ?? "signalling-down"));
  }

  const relay: RelaySocket = {
    get isOpen() {
      return socket.readyState === socket.OPEN;
    },
    openLine(number) {
      const packets: Uint8Array[] = [];
      const inbox = createInbox();
      const connection: Connection = {
        link: {
          send(packet) {
            const isBackedUp = socket.bufferedAmount > outbox.inFlightBytes + MAX_UNSENT_PACKET_BYTES;
            if (isBackedUp || packet.length > MAX_PACKET_BYTES || !lines.has(number)) return;
            send(encodeFrame(Frame.packet, [number], packet));
          },
          receive: () => packets.shift(),
        },
        send: (message) => relay.send([number], message),
        onMessage: inbox.onMessage,
        closed: new Promise((reportClosed) => lines.set(number, { packets, inbox, reportClosed })),
        route: async () => "relayed",
        close: () => hangUp(number, "closed"),
      };
      homes.set(connection, { relay, line: number });
      return connection;
    },
    refuse: (number) => outbox.add([number], hangUpFrame("left")),
    answer: (number) => outbox.add([number], queued(Frame.answer)),
    send(numbers, message) {
      const open = numbers.filter((number) => lines.has(number));
      // Ranked by length, so that a short message to one caller passes a long one to another.
      for (const piece of splitMessage(message)) outbox.add(open, queued(Frame.piece, piece, message.length));
      for (const number of open)
        if ((outbox.backlogs.get(number)?.bytes ?? 0) > MAX_BACKLOG_BYTES) hangUp(number, "broken");
    },
    close() {
      isClosing = true;
      send(encodeFrame(Frame.unlist));
      for (const number of lines.keys()) hangUp(number, "closed");
      closeIfDone();
    },
  };
  socket.onmessage = ({ data }) => hear(data);
  socket.onclose = ({ code }) => lose(code);
  return relay;
}
