import type { VNode } from "preact";
import { NOBODY } from "../../../engine/index.ts";
import { CLAIM_AFTER_MS, mayClaim } from "../../../online/waiting.ts";
import { Dialog } from "../../parts/dialog.tsx";
import type { Live } from "../live/live-room.ts";
import { LeaveButton } from "./leave-button.tsx";

/** Shown for as long as the other side holds the match up. */
export function Outage({ live }: { readonly live: Live }): VNode | null {
  const { room, visit } = live;
  if (room.waitedMs === 0) return null;
  // Both sides of an outage hear the same silence. Only one who knows that they are offline is at fault.
  const isOurs = !navigator.onLine && !room.channel;
  if (mayClaim(room) && !isOurs) {
    return (
      <Dialog title="Your opponent is still away">
        <p>The match goes on if they come back. Or claim the win, or call the match off for nobody.</p>
        <div class="row">
          <button type="button" class="primary" onClick={visit.connected.claimWin}>
            Claim the win
          </button>
          <LeaveButton live={live} />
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
