import type { VNode } from "preact";
import { clockTime } from "../../../replays/summary.ts";
import { ALL_MOVES } from "../../browser/picture/fighter/preview.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { CONTINUES, ladderOf, opponentName, type Run } from "../../play/arcade/run.ts";
import { challengeOf, epilogueOf, PLACES, rankOf } from "../../play/arcade/story.ts";
import { CPU_TITLES } from "../../play/offline-match.ts";
import { FighterPreview, PickPortrait, usePlayer } from "../parts/fighter-preview.tsx";
import { Scenery } from "../parts/scenery.tsx";
import { FighterPrint } from "../setup/fighter-print.tsx";
import "../results/victory.css";

interface RunProps {
  readonly rulebook: Rulebook;
  readonly run: Run;
}

/** Room above their heads, for the words. */
const MEETING = { ...ALL_MOVES, behind: 0.9, ahead: 0.9, top: 2.75 };
const MEETING_UNITS = MEETING.top - MEETING.bottom;

function Figures({ figures }: { readonly figures: Readonly<Record<string, string | number>> }): VNode {
  return (
    <dl class="victory-figures">
      {Object.entries(figures).map(([label, figure]) => (
        <div key={label}>
          <dt class="label">{label}</dt>
          <dd>{figure.toLocaleString("en")}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The whole run as one scroll, with a panel for each place. Rivals not yet met are only shapes. */
export function Road({ rulebook, run }: RunProps): VNode {
  return (
    <ol class="panel arcade-road" aria-label="The road">
      {ladderOf(rulebook, run).map((rung, index) => (
        <li
          key={index}
          class={index > run.wins ? "ahead" : undefined}
          aria-current={index === run.wins ? "step" : undefined}
        >
          <div class="arcade-place">
            <Scenery stage={rung.stage} x={index < 3 ? -4.2 : 4.2} units={3.8} floor={0.9} />
            <PickPortrait rulebook={rulebook} pick={rung.pick} side={1} mirrorMatch={rung.isShadow} />
            {index < run.wins && <span class="seal">Won</span>}
          </div>
          <span class="arcade-milestone">
            {index === run.wins && <PickPortrait rulebook={rulebook} pick={run.pick} />}
          </span>
          <b>{opponentName(rulebook, rung)}</b>
          <span class="hint">{PLACES[index].name}</span>
        </li>
      ))}
    </ol>
  );
}

/** The next fight, or the one that ended the run. */
export function Meeting({ rulebook, run }: RunProps): VNode {
  const ladder = ladderOf(rulebook, run);
  const next = ladder[run.wins];
  const rival = opponentName(rulebook, next);
  const place = PLACES[run.wins];
  const [own, other] = [usePlayer(run.pick, rulebook), usePlayer(next.pick, rulebook)];
  return (
    <section class="panel arcade-meeting">
      <div class="arcade-print">
        <Scenery stage={next.stage} units={MEETING_UNITS} floor={MEETING.top / MEETING_UNITS} />
        <FighterPreview player={own} framing={MEETING} still />
        <FighterPreview player={other} side={1} mirrorMatch={next.isShadow} framing={MEETING} still />
        <p class="paper arcade-challenge">“{challengeOf(next)}”</p>
      </div>
      <div class="stack">
        <p class="label">
          {run.losses > CONTINUES
            ? `${rival} ends the run`
            : `Fight ${run.wins + 1} of ${ladder.length} · ${CPU_TITLES[next.level]}`}
        </p>
        <h2>{place.name}</h2>
        <p>
          {place.words} <span class="hint">{rulebook.stages.get(next.stage)?.description}</span>
        </p>
        <p>
          <strong>{rival}.</strong>{" "}
          {next.isShadow ? "It has every move that you have." : other.fighter.description}
        </p>
        <Figures figures={{ Score: run.score, "Continues left": Math.max(0, CONTINUES - run.losses) }} />
      </div>
    </section>
  );
}

export function Ending({ rulebook, run }: RunProps): VNode {
  const { score, decisiveBlows, losses, frames } = run;
  return (
    <section class="panel arcade-meeting">
      <FighterPrint player={usePlayer(run.pick, rulebook)} stage="bridge">
        <span class="seal arcade-end">The end</span>
      </FighterPrint>
      <div class="stack">
        <p class="label">The road is walked. Your rank:</p>
        <h2>{rankOf(losses)}</h2>
        <p>{epilogueOf(run)}</p>
        <Figures
          figures={{ Score: score, Decisive: decisiveBlows, Continues: losses, Time: clockTime(frames) }}
        />
      </div>
    </section>
  );
}
