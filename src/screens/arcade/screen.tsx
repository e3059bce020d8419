// `#/arcade` shows where the run stands, and `#/arcade/fight` plays its next fight, so Back returns to the ladder.

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { offerUndo } from "../../browser/notices.ts";
import { changeChoices, choices } from "../../browser/storage/player-data/choices.ts";
import { changeProgress, progress, saveClear } from "../../browser/storage/player-data/progress.ts";
import { offlineName } from "../../browser/storage/player-data/settings.ts";
import { builtInRulebook, type Rulebook } from "../../content/rulebook.ts";
import { playablePick } from "../../content/setup.ts";
import {
  afterFight,
  CONTINUES,
  ladderOf,
  newRun,
  nextFight,
  type Run,
  standingOfRun,
} from "../../play/arcade/run.ts";
import { rankOf } from "../../play/arcade/story.ts";
import type { Scene } from "../../play/driver.ts";
import { freshSeed } from "../../play/driver.ts";
import { OfflineMatchView } from "../offline/offline-match.tsx";
import { Page } from "../parts/page.tsx";
import { goBack, goTo, hrefTo, type ScreenProps } from "../route.ts";
import { FighterSelect } from "../setup/fighter-select.tsx";
import { Ending, Meeting, Road } from "./ladder.tsx";
import "./arcade.css";

interface RulebookProps {
  readonly rulebook: Rulebook;
}

function RunSetup({ rulebook }: RulebookProps): VNode {
  const { picks } = choices.current.value;
  const { clears } = progress.current.value;
  const pick = playablePick(rulebook, picks[0]);
  const run = newRun(pick);
  return (
    <>
      <div class="arcade-setup">
        <FighterSelect
          rulebook={rulebook}
          side={0}
          heading="Your fighter"
          pick={pick}
          onPick={(picked) => changeChoices({ picks: [picked, picks[1]] })}
        />
        <section class="panel stack">
          <h2>The mountain road</h2>
          <p>
            {ladderOf(rulebook, run).length} fights at rising difficulty, with {CONTINUES} continues. Your
            place is kept if you leave.
          </p>
          <table>
            <caption class="label">Your best runs</caption>
            <tbody>
              {[...rulebook.fighters].map(([style, { name }]) => {
                const clear = clears.find((each) => each.style === style);
                return (
                  <tr key={style}>
                    <th scope="row">{name}</th>
                    <td>{clear ? rankOf(clear.losses) : "Not cleared"}</td>
                    <td>{clear?.score.toLocaleString("en")}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        </section>
      </div>
      <Road rulebook={rulebook} run={run} />
      <div class="action-bar" data-pinned>
        <button type="button" class="primary" data-autofocus onClick={() => changeProgress({ run })}>
          Begin
        </button>
      </div>
    </>
  );
}

/** `run` is as it stood when the fight began. */
function Fight({ rulebook, run }: RulebookProps & { readonly run: Run }): VNode {
  const [setup] = useState(() => nextFight(rulebook, run, offlineName(), freshSeed()));
  const { level } = ladderOf(rulebook, run)[run.wins];
  const onOver = (scene: Scene): void => {
    const after = afterFight(run, level, scene);
    changeProgress({ run: after });
    if (standingOfRun(rulebook, after) === "cleared") saveClear(after);
  };
  const losses = progress.current.value.run?.losses ?? 0;
  const isContinue = losses > run.losses && losses <= CONTINUES;
  const toLadder = (): void => goBack("arcade");
  return (
    <OfflineMatchView
      setup={setup}
      contestants={[{ seat: "solo" }, { cpu: level }]}
      isIntroduced
      onOver={onOver}
      next={
        <button type="button" class="primary" onClick={toLadder}>
          {isContinue ? "Continue" : "Go on"}
        </button>
      }
    >
      <a class="button" href={hrefTo("")}>
        Menu
      </a>
    </OfflineMatchView>
  );
}

const endRun = (): void => changeProgress({ run: undefined });

/** Its Undo gives up any run that has been begun since, in the same way. */
function giveUp(inItsPlace?: Run): void {
  const { run } = progress.current.peek();
  changeProgress({ run: inItsPlace });
  if (run) offerUndo("The run is given up.", () => giveUp(run));
}

export default function Arcade({ path: [stage] }: ScreenProps): VNode {
  const rulebook = useMemo(() => builtInRulebook(), []);
  const [fighting, setFighting] = useState<Run>();
  const { run } = progress.current.value;
  const standing = run && standingOfRun(rulebook, run);

  // A reload, or Forward, arrives at a fight that is no longer there.
  useEffect(() => {
    if (stage !== "fight") setFighting(undefined);
    else if (!fighting) goBack("arcade");
  }, [stage]);
  if (stage === "fight" && fighting) return <Fight rulebook={rulebook} run={fighting} />;

  const isClimbing = standing === "climbing";
  const fight = (): void => {
    setFighting(run);
    goTo("arcade/fight");
  };
  const Standing = standing === "cleared" ? Ending : Meeting;
  return (
    <Page key={standing} title="Arcade" stage="bridge">
      {run ? (
        <>
          <Standing rulebook={rulebook} run={run} />
          <Road rulebook={rulebook} run={run} />
          <div class="action-bar" data-pinned>
            {isClimbing && (
              <button type="button" onClick={() => giveUp()}>
                Give up
              </button>
            )}
            <button type="button" class="primary" data-autofocus onClick={isClimbing ? fight : endRun}>
              {isClimbing ? "Fight" : "New run"}
            </button>
          </div>
        </>
      ) : (
        <RunSetup rulebook={rulebook} />
      )}
    </Page>
  );
}
