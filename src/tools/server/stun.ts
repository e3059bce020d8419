// STUN: tells a browser the address at which it is seen, which two browsers need to reach each other directly.
import { createSocket, type RemoteInfo, type Socket } from "node:dgram";
import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { classes, Message, methods, parseMessage } from "werift-ice";
import { plainAddress, subscriberOf } from "./addresses.ts";
import type { Limits } from "./limits.ts";

export interface Stun {
  /** False if another program has the UDP port. Matches then have the relay, and any public STUN. */
  readonly isAnswering: boolean;
  close(): void;
}

/** A laptop may join another network while it serves. */
const FOLLOW_ADDRESSES_MS = 5000;

/**
 * Answers over UDP at the address and port of the HTTP server. Each address has a socket of its own: one for all
 * may answer from another address than was asked, and a NAT drops that.
 */
export function startStun({ address, port }: AddressInfo, { stunAnswersPerSecond }: Limits): Stun {
  const sockets = new Map<string, Socket>();
  const following = setInterval(() => listenAt(addressesUnder(address)), FOLLOW_ADDRESSES_MS).unref();
  const stun = {
    isAnswering: false,
    close() {
      clearInterval(following);
      listenAt([]);
    },
  };
  // A sender's address can be forged, to aim answers at a victim. So they are few, and barely larger than a request.
  const answered = new Map<string, number>();
  let second = 0;
  let total = 0;

  function isWithinLimits(subscriber: string): boolean {
    if (second !== Math.floor(performance.now() / 1000)) {
      [second, total] = [Math.floor(performance.now() / 1000), 0];
      answered.clear();
    }
    const count = answered.get(subscriber) ?? 0;
    if (count >= stunAnswersPerSecond.address || total >= stunAnswersPerSecond.all) return false;
    answered.set(subscriber, count + 1);
    total++;
    return true;
  }

  function answer(socket: Socket, data: Buffer, from: RemoteInfo): void {
    const request = parseMessage(data);
    if (request?.messageMethod !== methods.BINDING || request.messageClass !== classes.REQUEST) return;
    if (from.port === 0 || !isWithinLimits(subscriberOf(from.address))) return;
    const response = new Message(methods.BINDING, classes.RESPONSE, request.transactionId);
    response.setAttribute("XOR-MAPPED-ADDRESS", [plainAddress(from.address), from.port]);
    socket.send(response.bytes, from.port, from.address);
  }

  function open(own: string): Socket {
    const socket = createSocket(isIPv6(own) ? "udp6" : "udp4");
    return socket
      .on("message", (data, from) => answer(socket, data, from))
      .on("error", (error) => console.error(`STUN on UDP port ${port} failed: ${error.message}`))
      .bind(port, own, () => {
        stun.isAnswering = true;
      });
  }

  function listenAt(addresses: readonly string[]): void {
    for (const [own, socket] of sockets) if (!addresses.includes(own) && sockets.delete(own)) socket.close();
    for (const own of addresses) if (!sockets.has(own)) sockets.set(own, open(own));
  }

  listenAt(addressesUnder(address));
  return stun;
}

/** The addresses that a server bound to `bound` is reached at, less IPv6's link-local ones, which no URL can name. */
function addressesUnder(bound: string): string[] {
  if (bound !== "::" && bound !== "0.0.0.0") return [bound];
  return Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, scopeid }) => family === "IPv4" || (bound === "::" && !scopeid))
    .map(({ address }) => address);
}
