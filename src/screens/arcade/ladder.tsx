import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { clockTime } from "../../../replays/summary.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import { type FighterPick, playablePick, playerFrom } from "../../content/setup.ts";
import type { Side } from "../../engine/index.ts";
import { epilogueOf, rankOf } from "../../play/arcade/endings.ts";
import { CONTINUES, ladderOf, opponentName, type Run } from "../../play/arcade/run.ts";
import { CPU_TITLES } from "../../play/offline-match.ts";
import { FighterPreview } from "../parts/fighter-preview.tsx";
import "../results/victory.css";

interface RunProps {
  readonly rulebook: Rulebook;
  readonly run: Run;
  /** What to do next. */
  readonly children: ComponentChildren;
}

interface PortraitProps {
  readonly rulebook: Rulebook;
  readonly pick: FighterPick;
  readonly side: Side;
  readonly mirrorMatch?: boolean;
  readonly still?: boolean;
}

function Portrait({ rulebook, pick, ...showing }: PortraitProps): VNode {
  const player = useMemo(
    () => playerFrom(rulebook, { name: "Player", pick: playablePick(rulebook, pick) }),
    [rulebook, JSON.stringify(pick)],
  );
  return <FighterPreview player={player} class="arcade-portrait" {...showing} />;
}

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

export function Ladder({ rulebook, run, children }: RunProps): VNode {
  const ladder = ladderOf(rulebook, run);
  const next = ladder[run.wins];
  const rival = opponentName(rulebook, next);
  const hasFallen = run.losses > CONTINUES;
  return (
    <div class="columns">
      <section class="panel stack">
        <h2>{hasFallen ? `${rival} ends the run` : `Fight ${run.wins + 1} of ${ladder.length}: ${rival}`}</h2>
        <div class="arcade-pair" aria-hidden="true">
          <Portrait rulebook={rulebook} pick={run.pick} side={0} still />
          <Portrait rulebook={rulebook} pick={next.pick} side={1} mirrorMatch={next.isShadow} still />
        </div>
        <p class="hint">
          {next.isShadow
            ? "It has every move that you have."
            : rulebook.fighters.get(next.pick.style)?.description}{" "}
          {rulebook.stages.get(next.stage)?.description}
        </p>
        <Figures figures={{ Score: run.score, "Continues left": Math.max(0, CONTINUES - run.losses) }} />
        <div class="row">{children}</div>
      </section>
      <ol class="panel arcade-ladder" aria-label="The ladder">
        {ladder.map((rung, index) => (
          <li key={index} aria-current={index === run.wins ? "step" : undefined}>
            <span aria-hidden="true">
              <Portrait rulebook={rulebook} pick={rung.pick} side={1} mirrorMatch={rung.isShadow} still />
            </span>
            <p>
              <strong>{opponentName(rulebook, rung)}</strong>
              <br />
              <span class="hint">
                {CPU_TITLES[rung.level]} · {rulebook.stages.get(rung.stage)?.name}
              </span>
            </p>
            <span class="label">
              {index < run.wins ? "✓ Beaten" : index === run.wins && (hasFallen ? "Lost" : "Next")}
            </span>
          </li>
        ))}
      </ol>
    </div>
  );
}

export function Ending({ rulebook, run, children }: RunProps): VNode {
  const { score, decisiveBlows, losses, frames } = run;
  return (
    <section class="panel columns arcade-ending">
      <Portrait rulebook={rulebook} pick={run.pick} side={0} />
      <div class="stack">
        <p class="label">The ladder is climbed. Your rank:</p>
        <h2>{rankOf(losses)}</h2>
        <p class="arcade-epilogue">{epilogueOf(run)}</p>
        <Figures
          figures={{
            Score: score,
            Decisive: decisiveBlows,
            Continues: losses,
            Time: clockTime(frames),
          }}
        />
        <div class="row">{children}</div>
      </div>
    </section>
  );
}
