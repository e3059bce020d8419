// Keeps a page joined to its room. Whoever holds the room's id at the server is its keeper, and the server
// gives it to one page at a time. So a member who finds no keeper asks for the id, and calls meanwhile.
import { type Connection, TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { type Address, memberAddress, watchCodeOf, watchIdOf } from "../signalling/addresses.ts";
import { type Channel, createLoopback, openChannel } from "../signalling/channel.ts";
import { keepCalling, keepListening, type Listener, type Retry } from "../signalling/retry.ts";
import type { Pipe, Transport } from "../world.ts";
import { EVENING_ENDS_AFTER_MS } from "./actions.ts";
import { acceptCaller } from "./keeper/admission.ts";
import type { Keeper } from "./keeper/callers.ts";
import { startKeeping, stopKeeping, updateKeeper } from "./keeper/keeper.ts";
import {
  type FromKeeper,
  FromKeeperSchema,
  proofToSign,
  SILENT_AFTER_MS,
  type ToKeeper,
} from "./messages.ts";
import { type Room, roomTime, transportToRoom } from "./room.ts";

/** A friend may open the link well before the host has come back from sending it. */
export const WAIT_FOR_ROOM_MS = 10 * 60_000;
/** A keeper who has only reloaded gets this start, and then each member in turn tries. */
const TAKE_OVER_AFTER_MS = 2000;
const NEXT_IN_TURN_MS = 400;
/** A keeper passes on what all the others say. */
const MESSAGES_PER_SECOND = 1000;

export interface Joining {
  /** Set while this page keeps the room. */
  readonly keeper: Keeper | undefined;
  /** Whether the room's link works now, as far as this page knows. */
  readonly isReachable: boolean;
  update(): void;
  close(): void;
}

/** The way to one address over one transport: calling it, and listening at it to take over. */
interface Way {
  readonly code: string | undefined;
  readonly transport: Transport;
  readonly address: Address | undefined;
  readonly calls: Retry;
  readonly listener: Listener | undefined;
}

/** `onMessage` gets all that a keeper says once it has proved itself, beginning with the room's state. */
export function joinRoom(
  room: Room,
  isNew: boolean,
  onMessage: (message: FromKeeper, bytes: Uint8Array) => void,
): Joining {
  const { world, me } = room;
  const { now, network, cryptography } = world;
  const knock = { name: room.profile.name, pass: world.randomToken() };
  /** Calls that came in between getting the id and the next update. */
  const early: Connection[] = [];
  let way: Way | undefined;
  let keeper: Keeper | undefined;
  let channel: Channel<ToKeeper> | undefined;
  let joinedAtMs = now();

  function openWay(transport: Transport): Way {
    const { code, watchCode = "" } = room;
    const address = code === undefined ? undefined : memberAddress(cryptography, code);
    const calls = keepCalling(world, transport, address?.id ?? watchIdOf(watchCode), {
      // A knock is not answered until somebody lets it in, so it is repeated as after a break.
      isRedial: room.state !== undefined || (!address && !network.relay),
      greeting: address ? undefined : knock,
      onConnection: (connection) => talkOver(connection, address),
    });
    const listener =
      address &&
      keepListening(world, transport, address.id, { onConnection: (connection) => early.push(connection) });
    return { code, transport, address, calls, listener };
  }

  function closeWay(): void {
    way?.calls.need(false);
    way?.listener?.need(false);
    way = undefined;
  }

  function talkOver(pipe: Pipe, address: Address | undefined): void {
    const nonce = world.randomToken();
    let isProved = false;
    channel?.close();
    const opened = openChannel<FromKeeper, ToKeeper>(pipe, {
      now,
      schema: FromKeeperSchema,
      messagesPerSecond: MESSAGES_PER_SECOND,
      onNonsense() {
        // An impostor may go away again. The room's own keeper would only say the same next time.
        if (isProved) room.closed ??= "nonsense";
      },
      onMessage(message, bytes) {
        if (message.type === "bye" && (isProved || message.reason === "version")) {
          room.closed ??= message.reason;
        } else if (isProved) {
          if (message.type === "state") room.channel = opened;
          onMessage(message, bytes);
        } else {
          const answer = answerChallenge(room, message, nonce, address);
          if (answer) opened.send(answer);
          isProved = true;
        }
      },
    });
    channel = opened;
    opened.listen();
    opened.send({ type: "hello", version: world.version, key: me.key, nonce });
  }

  function keep({ address, listener, transport }: Way): void {
    if (!address || !listener) return;
    if (!keeper && listener.isListed && room.state && room.archives) {
      keeper = startKeeping(room, room.state, room.archives, isNew && !room.isEntered);
      const [own, keepers] = createLoopback();
      acceptCaller(keeper, keepers, { address, isWatcher: false });
      talkOver(own, address);
    }
    for (const connection of early.splice(0)) {
      if (keeper)
        acceptCaller(keeper, connection, { address, isWatcher: false, via: { transport, connection } });
      else connection.close();
    }
    if (keeper) updateKeeper(keeper, listener.isListed);
    if (keeper && isTaken(listener.failure)) hangUp();
    listener.need(keeper !== undefined || (!channel && now() - joinedAtMs >= takeOverDelayMs(room)));
  }

  function hangUp(): void {
    channel?.close();
    // After this page's last words to its own keeper, which are still on their way.
    const stopping = keeper;
    if (stopping) queueMicrotask(() => stopKeeping(stopping));
    channel = room.channel = keeper = undefined;
  }

  function close(): void {
    hangUp();
    queueMicrotask(closeWay);
  }

  return {
    close,
    get keeper() {
      return keeper;
    },
    get isReachable() {
      return room.channel !== undefined && (!keeper || way?.listener?.isListed === true);
    },
    update() {
      const transport = transportToRoom(room);
      if (!transport) room.closed ??= new TransportFailure(network.direct ? "no-relay" : "no-webrtc");
      if (!room.isEntered && now() - joinedAtMs >= WAIT_FOR_ROOM_MS)
        room.closed ??= room.trouble ?? new TransportFailure("no-such-room");
      if (room.closed || !transport) {
        if (way) close();
        return;
      }
      if (way && (way.code !== room.code || way.transport !== transport)) closeWay();
      way ??= openWay(transport);
      if (channel && (!channel.isOpen || channel.silentMs >= SILENT_AFTER_MS)) hangUp();
      if (room.channel) joinedAtMs = now();
      keep(way);
      // Whoever is first in turn would only be calling themselves.
      const isFirstInTurn = way.listener && !way.listener.failure && takeOverDelayMs(room) === 0;
      way.calls.need(!channel && !isFirstInTurn);
      room.trouble = keeper ? way.listener?.failure : channel ? undefined : way.calls.failure;
    },
  };
}

const isTaken = (failure?: Error): boolean =>
  failure instanceof TransportFailure && failure.kind === "id-taken";

function takeOverDelayMs(room: Room): number {
  const { state, me, isQuick } = room;
  // Nobody takes over a quick match's room: when its keeper goes, the search starts again.
  if (!state || state.removed.includes(me.key) || (isQuick && state.keeper !== me.key))
    return Number.POSITIVE_INFINITY;
  if (state.keeper === me.key || roomTime(room) - state.at >= EVENING_ENDS_AFTER_MS) return 0;
  const others = state.members.filter(({ key, awaySince }) => awaySince === null && key !== state.keeper);
  const turn = others.findIndex(({ key }) => key === me.key);
  return TAKE_OVER_AFTER_MS + NEXT_IN_TURN_MS * (turn < 0 ? others.length : turn);
}

/** Throws `BadInput` unless the keeper holds the key of the address that was called. A watcher owes no answer. */
function answerChallenge(
  room: Room,
  message: FromKeeper,
  nonce: string,
  address: Address | undefined,
): ToKeeper | undefined {
  if (message.type !== "challenge") throw new BadInput("A keeper begins with its proof.");
  const { world, me, state, watchCode } = room;
  const { key, addressKey, addressSignature, ownSignature } = message;
  const { isSignedBy } = world.cryptography;
  const theirProof = proofToSign("keeper", key, me.key, nonce);
  const isThisRoom = address ? addressKey === address.identity.key : watchCodeOf(addressKey) === watchCode;
  if (
    !isThisRoom ||
    !isSignedBy(addressKey, theirProof, addressSignature) ||
    !isSignedBy(key, theirProof, ownSignature)
  ) {
    throw new BadInput("This is not the room's keeper.");
  }
  if (!address) return undefined;
  const proof = proofToSign("member", me.key, key, message.nonce);
  const laterCopy = state && state.version > message.stateVersion ? state : undefined;
  return {
    type: "proof",
    addressSignature: address.identity.sign(proof),
    ownSignature: me.sign(proof),
    state: laterCopy,
  };
}
