import type { VNode } from "preact";
import { NOBODY } from "../../../core/sides.ts";
import { CLAIM_AFTER_MS, mayClaim } from "../../../online/room.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { hrefTo } from "../../route.ts";
import type { Live } from "../live/live-room.ts";
import { giveUp } from "../live/whereabouts.ts";

/** Shown for as long as the other side holds the match up. */
export function Outage({ live: { room, visit } }: { readonly live: Live }): VNode | null {
  if (room.waitedMs === 0) return null;
  // Both sides of an outage hear the same silence. Only one who knows that they are offline is at fault.
  const isOurs = !navigator.onLine && !room.channel;
  if (mayClaim(room) && !isOurs) {
    return (
      <Dialog title="Your opponent is still away">
        <p>Claim the win, or keep waiting: the match goes on if they come back.</p>
        <div class="row">
          <button type="button" class="primary" onClick={visit.connected.claimWin}>
            Claim the win
          </button>
          <a class="button" href={hrefTo("")} onClick={giveUp}>
            Leave
          </a>
        </div>
      </Dialog>
    );
  }
  const secondsLeft = Math.ceil((CLAIM_AFTER_MS - room.waitedMs) / 1000);
  return (
    <div class="panel outage">
      <p class="outage-title" role="alert">
        {room.side === NOBODY ? "Waiting for the players" : "Reconnecting"}
      </p>
      {isOurs && <p>This device is offline. Check its connection.</p>}
      {room.side !== NOBODY && !isOurs && (
        <p>
          You can claim the win in <span role="timer">{secondsLeft}</span> s.
        </p>
      )}
    </div>
  );
}
