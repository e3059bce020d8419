import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Recorder } from "../../../replays/index.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { Dialog } from "../parts/dialog.tsx";
import { solveInSlices } from "./solving.ts";
import { Study } from "./study.tsx";

/** For the result of a match. */
export function StudyButton({ recorder }: { readonly recorder: Recorder }): VNode {
  const [isOpen, setOpen] = useState(false);
  const replay = useMemo(() => recorder.replay(), [recorder, isOpen]);
  // By the time that the result has been read, the wait is over.
  useEffect(() => solveInSlices(matchFrom(replay.setup), () => {}), [recorder]);
  return (
    <>
      <button type="button" class="reads-study-button" onClick={() => setOpen(true)}>
        Study the habits
      </button>
      {isOpen && (
        <Dialog title="Habits" class="reads-study-dialog">
          <button type="button" data-back data-autofocus onClick={() => setOpen(false)}>
            Close
          </button>
          <Study replay={replay} />
          <button type="button" onClick={() => setOpen(false)}>
            Back to the result
          </button>
        </Dialog>
      )}
    </>
  );
}
