// `/quick-match`: pairs each seeker with whoever has waited longest on the same version, and names their room.
import { once } from "node:events";
import type { WebSocket } from "ws";
import { newRoomCode } from "../../online/signalling/room-code.ts";
import { Close, MAX_DECLINED, type Pairing, STILL_THERE } from "../../online/signalling/server-protocol.ts";
import type { Limits } from "./limits.ts";
import { hangUp, isOpen, type SocketRoute } from "./sockets.ts";

interface Seeker {
  readonly socket: WebSocket;
  readonly version: string | null;
  /** Codes of pairings that came to nothing. Two seekers who share one have already met. */
  readonly declined: readonly string[];
  /** A page speaks when it connects. From then on it must answer itself, since a frozen one's browser still would. */
  hasSpoken: boolean;
  isBeingAsked: boolean;
}

export function createQuickMatch(limits: Limits): SocketRoute {
  const waiting = new Set<Seeker>();

  function serve(socket: WebSocket, query: URLSearchParams): void {
    const declined = query.getAll("declined").slice(-MAX_DECLINED);
    const seeker = { socket, version: query.get("version"), declined, hasSpoken: false, isBeingAsked: false };
    socket.on("close", () => waiting.delete(seeker));
    socket.on("message", (data) => {
      seeker.hasSpoken = true;
      if (String(data) !== STILL_THERE) hangUp(socket, Close.brokeARule);
    });
    waiting.add(seeker);
    void pair(seeker);
  }

  async function pair(seeker: Seeker): Promise<void> {
    const other = [...waiting].find((each) => suit(seeker, each));
    if (!other) return;
    const both = [other, seeker];
    for (const each of both) each.isBeingAsked = true;
    await Promise.all(both.map(hangUpUnlessThere));
    for (const each of both) each.isBeingAsked = false;
    if (both.every(isFree)) {
      const code = newRoomCode();
      tell(other, { role: "host", code });
      tell(seeker, { role: "guest", code });
    } else {
      for (const each of both) void pair(each);
    }
  }

  async function hangUpUnlessThere({ socket, hasSpoken }: Seeker): Promise<void> {
    if (hasSpoken) socket.send(STILL_THERE);
    else socket.ping();
    const signal = AbortSignal.timeout(limits.seekerAnswerMs);
    await once(socket, hasSpoken ? "message" : "pong", { signal }).catch(() =>
      hangUp(socket, Close.goingAway),
    );
  }

  return { serve, messagesPerSecond: limits.messagesPerSecond };
}

const isFree = ({ socket, isBeingAsked }: Seeker): boolean => isOpen(socket) && !isBeingAsked;

function suit(seeker: Seeker, other: Seeker): boolean {
  return (
    other !== seeker &&
    isFree(seeker) &&
    isFree(other) &&
    other.version === seeker.version &&
    !other.declined.some((code) => seeker.declined.includes(code))
  );
}

function tell({ socket }: Seeker, pairing: Pairing): void {
  socket.send(JSON.stringify(pairing));
  hangUp(socket, Close.done);
}
