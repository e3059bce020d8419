import type { VNode } from "preact";
import { Dialog } from "../../parts/dialog.tsx";
import { hrefTo } from "../../route.ts";

interface LeaveDialogProps {
  readonly isHost: boolean;
  readonly onStay: () => void;
}

export function LeaveDialog({ isHost, onStay }: LeaveDialogProps): VNode {
  return (
    <Dialog title="Leave the room?">
      <p>{isHost ? "It closes for everybody in it." : "Your seat goes to whoever comes next."}</p>
      <div class="row">
        <button type="button" class="primary" data-back onClick={onStay}>
          Stay
        </button>
        <a class="button" href={hrefTo("")}>
          Leave
        </a>
      </div>
    </Dialog>
  );
}
