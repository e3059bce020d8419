// Who listens under each id. An id is held by an open socket, and by nothing else.
import type { WebSocket } from "ws";
import { Close } from "../../online/signalling/server-protocol.ts";
import { hangUp, isOpen } from "./sockets.ts";

/** The form of an id, and of a token. */
export const NAME = /^[\w-]{1,128}$/;

export interface Directory<Holder> {
  /** False if another token has the id. The same token takes it over from its own stale socket. */
  take(id: string, token: string, holder: Holder): boolean;
  release(id: string, holder: Holder): void;
  holderOf(id: string): Holder | undefined;
  /** Gives undefined if nobody has taken the id in time. */
  waitFor(id: string, waitMs: number): Promise<Holder | undefined>;
}

export function createDirectory<Holder extends { readonly socket: WebSocket }>(): Directory<Holder> {
  const entries = new Map<string, { readonly token: string; readonly holder: Holder }>();
  const waiting = new Map<string, Set<(holder?: Holder) => void>>();

  function holderOf(id: string): Holder | undefined {
    const holder = entries.get(id)?.holder;
    return holder && isOpen(holder.socket) ? holder : undefined;
  }

  function release(id: string, holder: Holder): void {
    if (entries.get(id)?.holder === holder) entries.delete(id);
  }

  return {
    holderOf,
    release,
    take(id, token, holder) {
      const earlier = holderOf(id);
      if (earlier && entries.get(id)?.token !== token) return false;
      if (earlier) hangUp(earlier.socket, Close.goingAway);
      entries.set(id, { token, holder });
      holder.socket.on("close", () => release(id, holder));
      for (const settle of waiting.get(id) ?? []) settle(holder);
      return true;
    },
    async waitFor(id, waitMs) {
      return (
        holderOf(id) ??
        new Promise((resolve) => {
          const waiters = waiting.get(id) ?? new Set();
          const timer = setTimeout(settle, waitMs).unref();
          function settle(holder?: Holder): void {
            clearTimeout(timer);
            waiters.delete(settle);
            if (waiters.size === 0) waiting.delete(id);
            resolve(holder);
          }
          waiting.set(id, waiters.add(settle));
        })
      );
    },
  };
}
