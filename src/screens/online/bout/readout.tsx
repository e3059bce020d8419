import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { buttonsOfKey } from "../../../browser/input/seats.ts";
import { NOBODY } from "../../../engine/index.ts";
import { mayCallOff } from "../../../online/waiting.ts";
import type { Live } from "../live/live-room.ts";
import type { Recording } from "../live/recording.ts";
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
  readonly live: Live;
  readonly recording: Recording;
  readonly onMenu: () => void;
}

export function Readout({ live: { room }, recording: { bout, history }, onMenu }: ReadoutProps): VNode {
  useEffect(() => {
    addEventListener("keydown", toggleGraphs);
    return () => removeEventListener("keydown", toggleGraphs);
  }, []);
  const { readout } = bout;
  const { spectators, score } = room.lobby;
  const pingMs = readout?.stats.pingMs || room.channel?.pingMs || 0;
  const depth = Math.max(0, ...history.samples.slice(-RECENT_SAMPLES).map((sample) => sample.rollbackDepth));
  const stallPercent = readout?.stats.stallPercent ?? 0;
  const figures = [
    room.side === NOBODY ? `Set ${score.join("–")}` : `Ping ${Math.round(pingMs)} ms`,
    readout && `Delay ${readout.inputDelay}`,
    readout && `Rollback ${depth}`,
    stallPercent >= NOTICEABLE_STALL_PERCENT && `Slowed ${Math.round(stallPercent)}%`,
    spectators > 0 && `${spectators} watching`,
  ];
  return (
    <div class="readout" data-rollbacks={readout?.stats.rollbacks}>
      {/* Out of the tab order, since a focused button would take Space and Enter from the fight. */}
      <button
        type="button"
        tabIndex={-1}
        title="Match menu"
        onMouseDown={(event) => event.preventDefault()}
        onClick={onMenu}
      >
        {mayCallOff(room) ? TOO_SLOW : figures.filter(Boolean).join(" · ")}
      </button>
      {readout && showsGraphs.value && <Graphs samples={history.samples} />}
    </div>
  );
}
