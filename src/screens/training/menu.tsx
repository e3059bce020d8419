import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dismissUndos } from "../../browser/notices.ts";
import { resetOptions } from "../../browser/storage/player-data/training.ts";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { goBack } from "../route.ts";
import { MoveTable } from "../setup/move-table.tsx";
import type { PanelProps } from "./panels.tsx";
import { ConnectionPanel, DummyPanel, FightersPanel, SituationPanel, StudyPanel } from "./panels.tsx";

const PANELS: Readonly<Record<string, ComponentType<PanelProps>>> = {
  Dummy: DummyPanel,
  Situation: SituationPanel,
  Study: StudyPanel,
  Connection: ConnectionPanel,
  Fighters: FightersPanel,
  Moves: ({ controls }) => (
    <>
      <MoveTable player={controls.training.setup.players[0]} rules={controls.training.setup.rules} />
      <ControlsCard seat="solo" />
    </>
  ),
};

/** The menu opens where it was last closed. */
let lastTitle = "Dummy";

export function TrainingMenu(props: PanelProps): VNode {
  const [title, setTitle] = useState(lastTitle);
  const Panel = PANELS[title];
  lastTitle = title;
  useEffect(() => dismissUndos, []);
  return (
    <Dialog title="Training" class="training-menu" isPause>
      <nav class="choice-options" aria-label="Options">
        {Object.keys(PANELS).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === title}
            data-autofocus={each === title || undefined}
            onClick={() => setTitle(each)}
          >
            {each}
          </button>
        ))}
      </nav>
      <Panel {...props} />
      <div class="row" data-pinned>
        <button type="button" class="primary" data-back onClick={props.onResume}>
          Resume
        </button>
        <button type="button" onClick={resetOptions}>
          Defaults
        </button>
        <button type="button" onClick={() => goBack()}>
          Leave
        </button>
      </div>
    </Dialog>
  );
}
