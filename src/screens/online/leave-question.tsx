import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { bracketOf } from "../../online/room/bracket.ts";
import type { Room } from "../../online/room/room.ts";
import { Dialog } from "../parts/dialog.tsx";
import { goTo, hrefTo, useBrowserBack } from "../route.ts";

interface LeaveQuestion {
  /** Leaves at once if there is nobody to leave. */
  readonly leave: () => void;
  readonly dialog: VNode | false;
}

function hasCompany({ state, me, code, closed }: Room): boolean {
  if (!state || !code || closed) return false;
  return (
    state.watchers > 0 || state.members.some(({ key, awaySince }) => key !== me.key && awaySince === null)
  );
}

function costOfLeaving({ state, me, isQuick }: Room): string {
  if (isQuick) return "You will not find this opponent again.";
  const running = state?.tournament && !bracketOf(state.tournament).champion ? state.tournament : undefined;
  if (running?.entrants.some(({ key, isDropped }) => key === me.key && !isDropped))
    return "You drop out of the tournament. The room goes on without you.";
  return "You give up your seat. The room goes on for as long as a member stays, and its link brings you back.";
}

/** Asks before a player walks out on somebody between matches. The browser's Back asks too. */
export function useLeaveQuestion(room: Room): LeaveQuestion {
  const [isAsking, setAsking] = useState(false);
  useBrowserBack(() => {
    setAsking(hasCompany(room));
    return hasCompany(room);
  });
  const dialog = isAsking && (
    <Dialog title="Leave the room?">
      <p>{costOfLeaving(room)}</p>
      <div class="row">
        <button type="button" class="primary" data-back onClick={() => setAsking(false)}>
          Stay
        </button>
        <a class="button" href={hrefTo("")}>
          Leave
        </a>
      </div>
    </Dialog>
  );
  return { leave: () => (hasCompany(room) ? setAsking(true) : goTo("")), dialog };
}
