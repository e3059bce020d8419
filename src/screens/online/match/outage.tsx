import type { VNode } from "preact";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { online } from "../../../browser/online/online.ts";
import {
  CLAIM_AFTER_MS,
  callOff,
  claimWin,
  giveUp,
  mayCallOff,
  mayClaim,
  type OnlineMatch,
} from "../../../online/match/online-match.ts";
import { Dialog } from "../../parts/dialog.tsx";
import { hrefTo } from "../../route.ts";
import { isGathering } from "../room/members.tsx";

interface OutageProps {
  readonly live: LiveRoom;
  readonly match: OnlineMatch;
}

/** The ways out of a match under way. It costs no loss once the connection has spoilt the match. */
export function WaysOut({ live: { room }, match }: OutageProps): VNode {
  if (mayCallOff(match)) {
    return (
      <button type="button" onClick={() => callOff(match)}>
        Call the match off
      </button>
    );
  }
  return isGathering(room) ? (
    <button type="button" onClick={() => giveUp(match)}>
      Give up
    </button>
  ) : (
    <a class="button" href={hrefTo("")} onClick={online.leave}>
      Give up and leave
    </a>
  );
}

function adviceIn({ witness, waitedMs }: OnlineMatch): VNode | string {
  const seconds = <span role="timer">{Math.ceil((CLAIM_AFTER_MS - waitedMs) / 1000)}</span>;
  const isDue = waitedMs >= CLAIM_AFTER_MS;
  if (witness && !witness.isReachable)
    return "This device is offline, or the server is down. If the trouble is at this end, your opponent may claim the win.";
  if (isDue)
    return "Nothing shows whose connection failed, so no win can be claimed. Keep waiting, or call it off for nobody.";
  return witness ? (
    <>If they stay away, you can claim the win in {seconds}&nbsp;s.</>
  ) : (
    <>You can call the match off in {seconds}&nbsp;s.</>
  );
}

/** Shown for as long as the other side holds the match up. */
export function Outage(props: OutageProps): VNode | null {
  const { match } = props;
  if (match.waitedMs === 0) return null;
  if (mayClaim(match)) {
    return (
      <Dialog title="Your opponent is still away">
        <p>The match goes on if they come back. Or claim the win, or call the match off for nobody.</p>
        <div class="row">
          <button type="button" class="primary" onClick={() => claimWin(match)}>
            Claim the win
          </button>
          <WaysOut {...props} />
        </div>
      </Dialog>
    );
  }
  return (
    <div class="panel outage">
      <p class="outage-title" role="alert">
        Reconnecting
      </p>
      <p>{adviceIn(match)}</p>
      {mayCallOff(match) && <WaysOut {...props} />}
    </div>
  );
}
