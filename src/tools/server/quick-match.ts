import type { WebSocket } from "ws";
import { MAX_DECLINED, type Pairing } from "../../online/signalling/pairing.ts";
import { newRoomCode } from "../../online/signalling/room-code.ts";
import { BROKE_A_RULE, hangUp } from "./sockets.ts";

const DONE = 1000;

interface Seeker {
  readonly socket: WebSocket;
  readonly version: string | null;
  /** Codes of pairings that came to nothing. Two seekers who share one have already met. */
  readonly declined: readonly string[];
}

/** Pairs each seeker with whoever has waited longest on the same version, and names a room for the two. */
export function createQuickMatch(): (socket: WebSocket, url: URL) => void {
  const waiting = new Set<Seeker>();

  return (socket, { searchParams }) => {
    const version = searchParams.get("version");
    const seeker = { socket, version, declined: searchParams.getAll("declined").slice(-MAX_DECLINED) };
    socket.on("message", () => hangUp(socket, BROKE_A_RULE)).on("close", () => waiting.delete(seeker));
    for (const other of waiting) {
      if (!suit(seeker, other)) continue;
      waiting.delete(other);
      const code = newRoomCode();
      tell(other, { role: "host", code });
      tell(seeker, { role: "guest", code });
      return;
    }
    waiting.add(seeker);
  };
}

function suit(seeker: Seeker, other: Seeker): boolean {
  return (
    other.socket.readyState === other.socket.OPEN &&
    other.version === seeker.version &&
    !other.declined.some((code) => seeker.declined.includes(code))
  );
}

function tell({ socket }: Seeker, pairing: Pairing): void {
  socket.send(JSON.stringify(pairing));
  hangUp(socket, DONE);
}
