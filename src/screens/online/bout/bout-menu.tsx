import type { VNode } from "preact";
import type { Play } from "../../../online/room.ts";
import { Toggle } from "../../parts/choice.tsx";
import { ControlsCard } from "../../parts/controls-card.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { ReadsMoves } from "../../reads/moves.tsx";
import type { Live } from "../live/live-room.ts";
import { DelayChoice } from "../lobby/delay-choice.tsx";
import { WatchLinkButton } from "../lobby/invite.tsx";
import { showsGraphs } from "./graphs.tsx";
import { LeaveButton } from "./leave-button.tsx";

interface BoutMenuProps {
  readonly live: Live;
  readonly play: Play;
  readonly onClose: () => void;
}

export function BoutMenu({ live, play, onClose }: BoutMenuProps): VNode {
  const { room, visit } = live;
  const setGraphs = (isShown: boolean): void => {
    showsGraphs.value = isShown;
  };
  return (
    <Dialog title="The match goes on" class="bout-menu">
      <div class="row">
        <button type="button" class="primary" data-autofocus data-back onClick={onClose}>
          Resume
        </button>
        <WatchLinkButton watchCode={visit.memory.watchCode} />
        <LeaveButton live={live} />
      </div>
      {play.setup.rules.reads && <ReadsMoves reads={play.setup.rules.reads} players={play.setup.players} />}
      {play.bout?.readout && (
        <>
          <DelayChoice room={room} />
          <Toggle
            label="Connection graphs (or the key below Esc)"
            value={showsGraphs.value}
            onChange={setGraphs}
          />
          <ControlsCard seat="solo" />
        </>
      )}
    </Dialog>
  );
}
