import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { hasCompany, type Room } from "../../online/room.ts";
import { Dialog } from "../parts/dialog.tsx";
import { hrefTo, useBrowserBack } from "../route.ts";

interface LeaveQuestion {
  /** Undefined while there is nobody to leave. */
  readonly ask?: () => void;
  readonly dialog: VNode | false;
}

/** Asks before a player walks out on somebody between matches. The browser's Back asks too. */
export function useLeaveQuestion(room: Room): LeaveQuestion {
  const [isAsking, setAsking] = useState(false);
  const ask = hasCompany(room) ? () => setAsking(true) : undefined;
  useBrowserBack(() => {
    ask?.();
    return ask !== undefined;
  });
  const dialog = isAsking && (
    <Dialog title="Leave the room?">
      <p>{room.side === 0 ? "It closes for everybody in it." : "You give up your seat."}</p>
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
  return { ask, dialog };
}
