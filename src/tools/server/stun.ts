// STUN: tells a browser the address at which it is seen, which two browsers need to reach each other directly.
import { createSocket, type RemoteInfo } from "node:dgram";
import { type AddressInfo, isIPv6 } from "node:net";
import { classes, Message, methods, parseMessage } from "werift-ice";
import { plainAddress, subscriberOf } from "./addresses.ts";
import type { Limits } from "./limits.ts";

export interface Stun {
  /** False if another program has the UDP port. Matches then have the relay, and any public STUN. */
  readonly isAnswering: boolean;
  close(): void;
}

/** Answers over UDP at the address and port of the HTTP server. */
export function startStun({ address, port }: AddressInfo, { stunAnswersPerSecond }: Limits): Stun {
  const stopping = new AbortController();
  const socket = createSocket({ type: isIPv6(address) ? "udp6" : "udp4", signal: stopping.signal });
  const stun = { isAnswering: false, close: () => stopping.abort() };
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

  function answer(data: Buffer, from: RemoteInfo): void {
    const request = parseMessage(data);
    if (request?.messageMethod !== methods.BINDING || request.messageClass !== classes.REQUEST) return;
    if (from.port === 0 || !isWithinLimits(subscriberOf(from.address))) return;
    const response = new Message(methods.BINDING, classes.RESPONSE, request.transactionId);
    response.setAttribute("XOR-MAPPED-ADDRESS", [plainAddress(from.address), from.port]);
    socket.send(response.bytes, from.port, from.address);
  }

  socket
    .on("message", answer)
    .on("error", (error) => console.error(`STUN on UDP port ${port} failed: ${error.message}`));
  socket.bind(port, address, () => {
    stun.isAnswering = true;
  });
  return stun;
}
