import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../../replays/index.ts";
import { describeHabit, percent } from "../../analysis/reads-habits.ts";
import { inBackground } from "../../browser/background/background.ts";
import { ROLE_TITLES, readsMoveTitle } from "../../content/reads-moves.ts";
import type { Pair } from "../../engine/index.ts";
import { equilibriumOf } from "../../play/cpu/reads/equilibrium.ts";
import type { PlayerStudy, RoleStudy } from "../../play/cpu/reads/study.ts";
import { Name } from "../parts/name.tsx";
import "./study.css";
import { useMemo } from "preact/hooks";
import type { Recorder } from "../../../replays/index.ts";
import { betweenPictures } from "../../browser/scheduling.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { Dialog } from "../parts/dialog.tsx";

function Share({ share }: { readonly share: number }): VNode {
  return (
    <td>
      <i style={{ scale: `${share} 1` }} />
      {percent(share)}
    </td>
  );
}

function Mix({ role, turns, shares }: RoleStudy): VNode {
  if (turns === 0) return <p class="hint">{ROLE_TITLES[role]}: no picks.</p>;
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">
            {ROLE_TITLES[role]} ×{turns}
          </th>
          <th scope="col">Played</th>
          <th scope="col">Best mix</th>
        </tr>
      </thead>
      <tbody>
        {shares.map(({ move, played, equilibrium }) => (
          <tr key={move}>
            <th scope="row">{readsMoveTitle(move)}</th>
            <Share share={played} />
            <Share share={equilibrium} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Each player's mix beside the equilibrium's, and their most exploitable habit. */
export function Study({ replay }: { readonly replay: Replay }): VNode {
  const [studies, setStudies] = useState<Pair<PlayerStudy>>();
  useEffect(() => void inBackground("studyReplay", replay).then(setStudies), [replay]);
  if (!studies) return <p role="status">Working out the best mix…</p>;
  return (
    <div class="stack reads-study">
      <div class="columns">
        {studies.map((study, side) => (
          <section key={side} data-side={side}>
            <h2>
              <Name>{replay.setup.players[side].name}</Name>
            </h2>
            <p>{describeHabit(study)}</p>
            {study.roles.map((role) => (
              <Mix key={role.role} {...role} />
            ))}
          </section>
        ))}
      </div>
      <p class="hint">
        The best mix is the equilibrium, which no opponent can exploit, averaged over the turns that this
        player met. A few turns can look like a habit by chance.
      </p>
    </div>
  );
}

/** For the result of a match. */
export function StudyButton({ recorder }: { readonly recorder: Recorder }): VNode {
  const [isOpen, setOpen] = useState(false);
  const replay = useMemo(() => recorder.replay(), [recorder, isOpen]);
  // Starts solving while the player reads the result.
  useEffect(() => betweenPictures(equilibriumOf(matchFrom(replay.setup)).solveMore), [recorder]);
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
