import type { ComponentType, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { dismissUndos } from "../../browser/notices.ts";
import { resetOptions } from "../../browser/storage/kept/training.ts";
import { ControlsCard } from "../parts/controls-card.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { goBack } from "../route.ts";
import { MoveTable } from "../setup/move-table.tsx";
import type { PanelProps } from "./panels/binding.ts";
import { ConnectionPanel } from "./panels/connection.tsx";
import { DummyPanel } from "./panels/dummy.tsx";
import { FightersPanel } from "./panels/fighters.tsx";
import { SituationPanel } from "./panels/situation.tsx";
import { StudyPanel } from "./panels/study.tsx";

const PANELS: Readonly<Record<string, ComponentType<PanelProps>>> = {
  Dummy: DummyPanel,
  Situation: SituationPanel,
  Study: StudyPanel,
  Connection: ConnectionPanel,
  Fighters: FightersPanel,
  Moves: ({ desk }) => (
    <>
      <MoveTable player={desk.training.setup.players[0]} />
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
      <div class="row">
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
    </Dialog>
  );
}
