import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { readRoomCode } from "../../online/hosting/room-code.ts";
import type { Role } from "../../online/memory.ts";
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

export function RoomAt({ visitAs, typed }: RoomAtProps): VNode | null {
  // Chat programs leave a sentence's full stop, or worse, on the end of a link.
  const code = typed && (readRoomCode(typed) ?? readRoomCode(`#/join/${typed}`));
  useLayoutEffect(() => {
    if (code) arriveAt(visitAs, code);
  }, [visitAs, code]);
  const present = live.value;
  if (code) return present?.visit.memory.code === code ? <RoomView live={present} /> : null;
  return (
    <Page title={visitAs === "spectator" ? "Watch a match" : "Join a room"} class="narrow">
      <section class="panel stack">
        {typed && (
          <p role="alert">This link has no whole room code. Type the code, or ask for the link again.</p>
        )}
        <CodeForm screen={visitAs === "spectator" ? "watch" : "join"} isFirst />
        <a href={hrefTo("online")}>Open your own room</a>
      </section>
    </Page>
  );
}
