// The connection between two players. It starts on the relay, moves to WebRTC once that works, and falls back
// when it stops. During a move both paths carry everything, so nothing is lost and much arrives twice.
import * as v from "valibot";
import type { Link } from "../../../netcode/index.ts";
import type { Connection, Route } from "../../../netcode/transports/peerjs.ts";
import { keepPacket, MAX_PACKET_BYTES } from "../../../netcode/transports/peerjs-channels.ts";
import { CountSchema } from "../../parsing/fields.ts";
import { type Channel, messageSchema, openChannel } from "../signalling/channel.ts";
import { DigestSchema, digestOf, type Identity } from "../signalling/keys.ts";
import { keepCalling, keepListening, type Retry } from "../signalling/retry.ts";
import type { Transport, World } from "../world.ts";
import { ProposalSchema } from "./result.ts";

/** Each may come twice or late, and is said again until it has had its effect. */
const OpponentMessageSchema = v.variant("type", [
  messageSchema("ping", { id: CountSchema }),
  messageSchema("pong", { id: CountSchema }),
  /** From a player who has reloaded, for the `reloads`-th time. Its bytes may be a handover. */
  messageSchema("ask-rejoin", { match: DigestSchema, reloads: CountSchema }),
  /** Its bytes are the match so far. `ownReloads` voids any request of the sender's that is still on its way. */
  messageSchema("rejoin", { match: DigestSchema, reloads: CountSchema, ownReloads: CountSchema }),
  /** Its bytes are for the other side's runner. */
  messageSchema("runner", { match: DigestSchema }),
  messageSchema("proposal", { proposal: ProposalSchema, isAnswer: v.boolean() }),
]);
type AnyMessage = v.InferOutput<typeof OpponentMessageSchema>;
export type OpponentMessage = Exclude<AnyMessage, { type: "ping" | "pong" }>;

export interface OpponentHandlers {
  /** A `BadInput` that it throws leads to `onNonsense`. */
  onMessage(message: OpponentMessage, bytes: Uint8Array): void;
  onNonsense(): void;
}

export interface Opponent {
  readonly key: string;
  /** Unordered and lossy. */
  readonly link: Link;
  /** Reliable while a path lasts. With no path, the message is dropped. */
  send(message: OpponentMessage, bytes?: Uint8Array): void;
  /** Time since anything came. A sound path is never silent for much over half a second. */
  readonly silentMs: number;
  /** Both are undefined until they are measured, and while no path works. */
  readonly pingMs: number | undefined;
  readonly route: Route | undefined;
  /** `webRtc` is the kind of WebRTC that may be used now, if any. */
  update(webRtc: Transport | undefined): void;
  close(): void;
}

const MESSAGES_PER_SECOND = 30;
const PING_EVERY_MS = 500;
const PINGS_KEPT = 7;
const PINGS_PER_ROUTE_CHECK = 8;
/** Some seven packets in a row. Without them on WebRTC, the relay carries the match too. */
const FALL_BACK_AFTER_MS = 120;
const QUIET_AFTER_MS = 1500;
const REDIAL_AFTER_MS = 4000;
/** Where the relay works and WebRTC does not, there is no hurry. */
const WEBRTC_BESIDE_RELAY_PAUSE_MS = 20_000;

interface Path {
  readonly transport: Transport;
  readonly meeting: Retry;
  line?: Line;
}

/** One connection on a path. */
interface Line {
  readonly connection: Connection;
  readonly channel: Channel<AnyMessage>;
  /** When each recent ping left. An answer to an older one would only measure an outage. */
  readonly pingsOut: Map<number, number>;
  readonly roundTripsMs: number[];
  pings: number;
  pingedAtMs: number;
  packetAtMs: number;
  route?: Route;
}

export function connectOpponent(
  world: World,
  { me, key, roomId }: { readonly me: Identity; readonly key: string; readonly roomId: string },
  handlers: OpponentHandlers,
): Opponent {
  const { now, network } = world;
  // Only these two can work the id out, so whoever answers under it is the opponent.
  const id = `maai-${digestOf([me.secretWith(key), roomId, world.version])}`;
  const isListener = me.key < key;
  const waiting: Uint8Array[] = [];
  const outgoing = new Uint8Array(MAX_PACKET_BYTES);
  const openedAtMs = now();
  const relay = network.relay && openPath(network.relay);
  let webRtc: Path | undefined;
  /** Each packet's first byte says whether its sender hears us over WebRTC. */
  let areWeHeard = false;

  const silenceOf = ({ channel, packetAtMs }: Line): number => Math.min(channel.silentMs, now() - packetAtMs);
  const isSound = (line?: Line): line is Line =>
    line?.channel.isOpen === true && silenceOf(line) < QUIET_AFTER_MS;
  const lineInUse = (): Line | undefined =>
    isSound(webRtc?.line) ? webRtc.line : isSound(relay?.line) ? relay.line : undefined;

  function openPath(transport: Transport): Path {
    function onConnection(connection: Connection): void {
      path.line?.channel.close();
      path.line = openLine(world, connection, handlers);
    }
    const longestPauseMs =
      network.relay && transport !== network.relay ? WEBRTC_BESIDE_RELAY_PAUSE_MS : undefined;
    const meeting = isListener
      ? keepListening(world, transport, id, { onConnection })
      : keepCalling(world, transport, id, { onConnection, longestPauseMs });
    const path: Path = { transport, meeting };
    return path;
  }

  function closePath(path?: Path): void {
    path?.meeting.need(false);
    path?.line?.channel.close();
  }

  function updatePath({ line, meeting }: Path): void {
    if (line?.channel.isOpen) {
      for (let packet = line.connection.link.receive(); packet; packet = line.connection.link.receive()) {
        line.packetAtMs = now();
        areWeHeard = packet[0] === 1;
        keepPacket(waiting, packet.slice(1));
      }
      if (now() - line.pingedAtMs >= PING_EVERY_MS) ping(line, now());
      if (silenceOf(line) >= REDIAL_AFTER_MS) line.channel.close();
    }
    meeting.need(isListener || !line?.channel.isOpen);
  }

  function sendPacket(packet: Uint8Array): void {
    const hearsWebRtc = webRtc?.line !== undefined && now() - webRtc.line.packetAtMs < FALL_BACK_AFTER_MS;
    outgoing[0] = hearsWebRtc ? 1 : 0;
    outgoing.set(packet, 1);
    const marked = outgoing.subarray(0, 1 + packet.length);
    webRtc?.line?.connection.link.send(marked);
    if (!hearsWebRtc || !areWeHeard) relay?.line?.connection.link.send(marked);
  }

  return {
    key,
    link: { send: sendPacket, receive: () => waiting.shift() },
    send(message, bytes) {
      webRtc?.line?.channel.send(message, bytes);
      relay?.line?.channel.send(message, bytes);
    },
    get silentMs() {
      const never = now() - openedAtMs;
      return Math.min(
        webRtc?.line ? silenceOf(webRtc.line) : never,
        relay?.line ? silenceOf(relay.line) : never,
      );
    },
    get pingMs() {
      // Among the quickest of the last few: a resend or a busy page only ever adds to a round trip.
      const measured = lineInUse()?.roundTripsMs ?? [];
      return measured.toSorted((a, b) => a - b)[(measured.length - 1) >> 2];
    },
    get route() {
      return lineInUse()?.route ?? (isSound(relay?.line) ? "relayed" : undefined);
    },
    update(transport) {
      if (transport !== webRtc?.transport) {
        closePath(webRtc);
        webRtc = transport && openPath(transport);
      }
      if (relay) updatePath(relay);
      if (webRtc) updatePath(webRtc);
    },
    close() {
      closePath(relay);
      closePath(webRtc);
    },
  };
}

function openLine({ now }: World, connection: Connection, handlers: OpponentHandlers): Line {
  const channel = openChannel<AnyMessage, AnyMessage>(connection, {
    now,
    schema: OpponentMessageSchema,
    messagesPerSecond: MESSAGES_PER_SECOND,
    onNonsense: handlers.onNonsense,
    onMessage(message, bytes) {
      if (message.type === "ping") channel.send({ type: "pong", id: message.id });
      else if (message.type === "pong") timePong(line, message.id, now());
      else handlers.onMessage(message, bytes);
    },
  });
  const never = Number.NEGATIVE_INFINITY;
  const line: Line = {
    connection,
    channel,
    pingsOut: new Map(),
    roundTripsMs: [],
    pings: 0,
    pingedAtMs: never,
    packetAtMs: never,
  };
  channel.listen();
  return line;
}

function ping(line: Line, nowMs: number): void {
  line.pingedAtMs = nowMs;
  line.pingsOut.set(line.pings, nowMs).delete(line.pings - PINGS_KEPT);
  line.channel.send({ type: "ping", id: line.pings });
  if (line.pings++ % PINGS_PER_ROUTE_CHECK > 0 && line.route) return;
  void line.connection.route().then((route) => {
    line.route = route ?? line.route;
  });
}

function timePong({ pingsOut, roundTripsMs }: Line, id: number, nowMs: number): void {
  const sentAtMs = pingsOut.get(id);
  if (sentAtMs !== undefined && roundTripsMs.push(nowMs - sentAtMs) > PINGS_KEPT) roundTripsMs.shift();
}
