import type { VNode } from "preact";
import { NOBODY } from "../../../engine/index.ts";
import { mayCallOff } from "../../../online/waiting.ts";
import { hrefTo } from "../../route.ts";
import type { Live } from "../live/live-room.ts";
import { giveUp } from "../live/whereabouts.ts";

/** The way out of a match under way. It costs no loss once the connection has spoilt the match. */
export function LeaveButton({ live: { room, visit } }: { readonly live: Live }): VNode {
  return mayCallOff(room) ? (
    <button type="button" onClick={visit.connected.callOff}>
      Call the match off
    </button>
  ) : (
    <a class="button" href={hrefTo("")} onClick={giveUp}>
      {room.side === NOBODY ? "Leave" : "Give up and leave"}
    </a>
  );
}
