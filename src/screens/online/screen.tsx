import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { chosenTerms } from "../../browser/online/session.ts";
import { newRoomCode } from "../../online/signalling/room-code.ts";
import { RoomAt } from "./room-at.tsx";

/** One press from the title to an invitation: the room opens at once, and moves to an address of its own. */
export default function Online(): VNode {
  const [entrance] = useState(() => ({ code: newRoomCode(), terms: chosenTerms() }));
  return <RoomAt page="host" entrance={entrance} />;
}
