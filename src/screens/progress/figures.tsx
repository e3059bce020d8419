import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { clockTime } from "../../../replays/summary.ts";
import type { Occasion, Progress, ReviewedMatch } from "../../analysis/coach/progress.ts";
import { otherSide } from "../../engine/index.ts";
import { Dialog } from "../parts/dialog.tsx";
import { Name } from "../parts/name.tsx";
import { hrefTo, reviewPath } from "../route.ts";

export const when = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

interface FigureProps {
  /** What the moments are, as their list's heading. */
  readonly title: string;
  readonly places: readonly Occasion[];
  /** Their number, if left out. */
  readonly children?: ComponentChildren;
}

/** A figure that opens the list of its moments, the newest match first. */
function Figure({ title, places, children = places.length }: FigureProps): VNode {
  const [isOpen, setOpen] = useState(false);
  if (places.length === 0) return <span class="progress-figure">{children}</span>;
  const matches = [...new Set(places.map(({ match }) => match))].reverse();
  return (
    <>
      <button type="button" class="progress-figure" title={title} onClick={() => setOpen(true)}>
        {children}
      </button>
      {isOpen && (
        <Dialog title={title} class="progress-moments">
          {matches.map((match) => (
            <div key={match.id} class="row">
              <span>
                {when.format(match.playedAt)}, against{" "}
                <Name>{match.summary.names[otherSide(match.side)]}</Name>
              </span>
              {places
                .filter((place) => place.match === match)
                .map(({ frame }) => (
                  <a
                    key={frame ?? "whole"}
                    class="button"
                    href={hrefTo(
                      frame === undefined
                        ? reviewPath(match.id, match.side)
                        : `replay/${match.id}/at/${frame}`,
                    )}
                  >
                    {frame === undefined ? "Review" : clockTime(frame)}
                  </a>
                ))}
            </div>
          ))}
          <div class="row">
            <button type="button" data-back onClick={() => setOpen(false)}>
              Close
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function Table({
  headings,
  children,
}: {
  readonly headings: readonly string[];
  readonly children: ComponentChildren;
}): VNode {
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

function periodTitle(matches: readonly ReviewedMatch[]): string {
  return `${when.format(matches[0].playedAt)}${matches.length > 1 ? `, ${matches.length} matches` : ""}`;
}

function Punishes({ punishes }: Progress): VNode {
  return (
    <section class="panel stack">
      <h2>Punishes</h2>
      <p class="hint">How often you hit an opponent who was stuck, when a person had time to.</p>
      <Table headings={["From", "Share", "Taken", "Missed"]}>
        {punishes.map(({ matches, taken, missed }) => {
          const share = taken.length / (taken.length + missed.length);
          return (
            <tr key={matches[0].id}>
              <th scope="row">{periodTitle(matches)}</th>
              <td class="progress-share" style={{ "--share": share }}>
                {Math.round(100 * share)}%
              </td>
              <td>
                <Figure title="Punishes taken" places={taken} />
              </td>
              <td>
                <Figure title="Punishes missed" places={missed} />
              </td>
            </tr>
          );
        })}
      </Table>
    </section>
  );
}

function Habits({ habits }: Progress): VNode {
  return (
    <section class="panel stack">
      <h2>Habits that cost most</h2>
      <p class="hint">
        {habits.length === 0
          ? "None has shown yet."
          : "How often each one lost, in an average match. The costliest is first."}
      </p>
      {habits.length > 0 && (
        <Table headings={["Habit", ...(habits[0].periods.length > 1 ? ["Earlier", "Lately"] : ["Lost"])]}>
          {habits.map(({ situation, deed, periods }) => (
            <tr key={situation + deed}>
              <th scope="row">
                {situation}, you {deed}
              </th>
              {periods.map(({ matches, lost }) => (
                <td key={matches[0].id}>
                  <Figure title={`${situation}, you ${deed}, and lost by it`} places={lost}>
                    {Number((lost.length / matches.length).toFixed(1))}
                  </Figure>
                </td>
              ))}
            </tr>
          ))}
        </Table>
      )}
    </section>
  );
}

function Matchups({ matchups }: Progress): VNode {
  return (
    <section class="panel stack">
      <h2>Matchups</h2>
      <Table headings={["Your fighter, and theirs", "Won", "Lost"]}>
        {matchups.map(({ fighters, won, lost }) => (
          <tr key={JSON.stringify(fighters)}>
            <th scope="row">
              <Name>{fighters[0]}</Name> against <Name>{fighters[1]}</Name>
            </th>
            <td>
              <Figure title="Matches won" places={won} />
            </td>
            <td>
              <Figure title="Matches lost" places={lost} />
            </td>
          </tr>
        ))}
      </Table>
    </section>
  );
}

function Rivals({ rivals }: Progress): VNode {
  return (
    <section class="panel stack">
      <h2>What your rivals tend to do</h2>
      {rivals.map(({ name, won, lost, answers }) => (
        <div key={name} class="progress-rival">
          <div>
            <b>
              <Name>{name}</Name>
            </b>
            : you won <Figure title="Matches won" places={won} /> and lost{" "}
            <Figure title="Matches lost" places={lost} />
          </div>
          {answers.length === 0 && <p class="hint">Too little has been seen of them.</p>}
          {answers.map(({ situation, deed, times, outOf, isOfAttacks }) => (
            <div key={situation}>
              {situation}, they {deed} <Figure title={`${situation}, they ${deed}`} places={times} /> times{" "}
              {isOfAttacks ? `in ${outOf} attacks` : `out of ${outOf}`}.
            </div>
          ))}
        </div>
      ))}
    </section>
  );
}

export function Figures({ progress }: { readonly progress: Progress }): VNode {
  return (
    <div class="progress-panels">
      {progress.punishes.length > 0 && <Punishes {...progress} />}
      <Habits {...progress} />
      <Matchups {...progress} />
      <Rivals {...progress} />
    </div>
  );
}
