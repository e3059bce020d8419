import type { VNode } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { addressedBy, type Role } from "../../online/memory.ts";
import { readRoomCode } from "../../online/signalling/room-code.ts";
import { readWatchCode, watchCodeOf } from "../../online/signalling/watch-code.ts";
import { Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import { arriveAt } from "./live/arrival.ts";
import { live } from "./live/live-room.ts";
import { CodeForm } from "./lobby/code-form.tsx";
import { RoomView } from "./room-view.tsx";

interface RoomAtProps {
  readonly visitAs: Role;
  /** The code, as the address has it. */
  readonly typed?: string;
}

function codeIn(typed: string, role: Role): string | undefined {
  // Chat programs leave a sentence's full stop, or worse, on the end of a link.
  const code = readRoomCode(typed) ?? readRoomCode(`#/join/${typed}`);
  return role === "spectator" ? (readWatchCode(typed) ?? (code && watchCodeOf(code))) : code;
}

export function RoomAt({ visitAs, typed = "" }: RoomAtProps): VNode | null {
  const code = useMemo(() => codeIn(typed, visitAs), [typed, visitAs]);
  useLayoutEffect(() => {
    if (code) arriveAt(visitAs, code);
  }, [visitAs, code]);
  const present = live.value;
  if (code) return present && addressedBy(present.visit.memory) === code ? <RoomView live={present} /> : null;
  return (
    <Page title={visitAs === "spectator" ? "Watch a match" : "Join a room"} class="narrow">
      <section class="panel stack">
        {typed && <p role="alert">This link is not whole. Type the room code, or ask for the link again.</p>}
        <CodeForm isForWatching={visitAs === "spectator"} isFirst />
        <a href={hrefTo("online")}>Open your own room</a>
      </section>
    </Page>
  );
}
