import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { buttonsOfKey } from "../../../browser/input/seats.ts";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import type { OwnRecording } from "../../../browser/online/recording.ts";
import { mayCallOff } from "../../../online/match/online-match.ts";
import { Graphs, showsGraphs } from "./graphs.tsx";

const GRAPHS_KEY = "Backquote";
/** A second's worth, so that the figure can be read. */
const RECENT_SAMPLES = 4;
const NOTICEABLE_STALL_PERCENT = 20;
const TOO_SLOW = "Poor connection: the menu can call the match off";

function toggleGraphs({ code, repeat }: KeyboardEvent): void {
  if (code === GRAPHS_KEY && !repeat && !buttonsOfKey("solo", code)) showsGraphs.value = !showsGraphs.value;
}

interface ReadoutProps {
  readonly live: LiveRoom;
  readonly recording: OwnRecording;
  readonly onMenu: () => void;
}

export function Readout({
  live: { room, joining },
  recording: { match, history },
  onMenu,
}: ReadoutProps): VNode {
  useEffect(() => {
    addEventListener("keydown", toggleGraphs);
    return () => removeEventListener("keydown", toggleGraphs);
  }, []);
  const { opponent, setup } = match;
  const readout = match.runner?.readout;
  const pingMs = readout?.stats.pingMs || opponent.pingMs;
  const depth = Math.max(0, ...history.samples.slice(-RECENT_SAMPLES).map((sample) => sample.rollbackDepth));
  const stallPercent = readout?.stats.stallPercent ?? 0;
  const figures = [
    pingMs === undefined ? "No ping" : `Ping ${Math.round(pingMs)} ms`,
    opponent.route,
    readout && `Delay ${readout.inputDelay}`,
    readout && `Rollback ${depth}`,
    stallPercent >= NOTICEABLE_STALL_PERCENT && `Slowed ${Math.round(stallPercent)}%`,
    room.state?.watchers && `${room.state.watchers} watching`,
    joining.keeper?.knocks.size && "Somebody asks to watch",
  ];
  // Out of the tab order, since a focused button would take Space and Enter from the fight.
  const opensMenu = { tabIndex: -1, onMouseDown: (event: Event) => event.preventDefault(), onClick: onMenu };
  return (
    <div class="readout" data-rollbacks={readout?.stats.rollbacks} data-stalls={readout?.stats.stalledFrames}>
      {/* Reads has no touch controls to hold one. */}
      {setup.rules.reads && (
        <button type="button" class="menu-button" {...opensMenu}>
          Menu
        </button>
      )}
      <button type="button" title="Match menu" {...opensMenu}>
        {mayCallOff(match) ? TOO_SLOW : figures.filter(Boolean).join(" · ")}
      </button>
      {readout && showsGraphs.value && <Graphs samples={history.samples} />}
    </div>
  );
}
