import type { VNode } from "preact";
import {
  ACCESSORY_TITLES,
  ACHIEVEMENTS,
  type Achievement,
  isEarned,
  progressOf,
} from "../../analysis/achievements.ts";
import { type Counter, type Counts, countOf, type MatchKind } from "../../analysis/match-counts.ts";
import { fighters } from "../../browser/storage/player-data/fighters.ts";
import { lifetimeCounts } from "../../browser/storage/player-data/profile.ts";
import { rivals } from "../../browser/storage/player-data/rivals.ts";
import { starterFighter } from "../../content/creator/wardrobe.ts";
import { ColumnHeadings } from "../parts/column-headings.tsx";
import { PickPortrait } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import { Backups } from "./backups.tsx";
import "./profile.css";

const RECORD_ROWS: readonly (readonly [label: string, kind?: MatchKind])[] = [
  ["Online", "online"],
  ["Against the CPU", "cpu"],
  ["Two players", "local"],
  ["In all"],
];

const FEATS: readonly (readonly [label: string, counter: Counter])[] = [
  ["Rounds won", "roundsWon"],
  ["Clean hits", "hits"],
  ["Counter hits", "counterHits"],
  ["Parries", "parries"],
  ["Dodges", "dodges"],
  ["Supers landed", "supers"],
  ["Decisive Blows", "decisiveBlows"],
  ["Ring-outs", "ringOuts"],
];

function Record({ counts }: { readonly counts: Counts }): VNode {
  return (
    <section class="panel stack">
      <h2>Record</h2>
      <table>
        <ColumnHeadings headings={["Matches", "Won", "Lost", "Drawn"]} />
        <tbody>
          {RECORD_ROWS.map(([label, kind]) => {
            const [matches, wins, draws] = (["matches", "wins", "draws"] as const).map((counter) =>
              countOf(counts, counter, kind),
            );
            return (
              <tr key={label}>
                <th scope="row">{label}</th>
                <td>{wins}</td>
                <td>{matches - wins - draws}</td>
                <td>{draws}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </section>
  );
}

function Rivals(): VNode | null {
  const all = rivals.current.value;
  if (all.length === 0) return null;
  return (
    <section class="panel stack rivals">
      <h2>Rivals</h2>
      <table>
        <ColumnHeadings headings={["Against", "Won", "Lost", "Drawn"]} />
        <tbody>
          {all.map(({ key, name, won, lost, drawn }) => (
            <tr key={key}>
              <th scope="row">
                <Name>{name}</Name>
              </th>
              <td>{won.length}</td>
              <td>{lost.length}</td>
              <td>{drawn.length}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Feats({ counts }: { readonly counts: Counts }): VNode {
  return (
    <section class="panel stack">
      <h2>Feats</h2>
      <dl class="feats">
        {FEATS.map(([label, counter]) => (
          <div key={counter}>
            <dt class="label">{label}</dt>
            <dd>{countOf(counts, counter)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Card({
  achievement,
  counts,
}: {
  readonly achievement: Achievement;
  readonly counts: Counts;
}): VNode {
  const { title, task, goal, reward } = achievement;
  const model = fighters.current.value[0]?.fighter ?? starterFighter();
  const done = progressOf(achievement, counts);
  return (
    <li class={done === goal ? "achievement earned" : "achievement"}>
      <PickPortrait
        pick={{ ...model, look: { ...model.look, accessories: reward ? [reward] : [] } }}
        ink={ACHIEVEMENTS.indexOf(achievement) % 6}
      />
      {done === goal && (
        <span class="seal" aria-hidden="true">
          Earned
        </span>
      )}
      <div>
        <h3>{title}</h3>
        <p>{task}</p>
        <progress max={goal} value={done} aria-label={title} />
        <p class="hint">
          {done === goal ? "Earned" : `${done} of ${goal}`}
          {reward && ` · ${ACCESSORY_TITLES[reward]}`}
        </p>
      </div>
    </li>
  );
}

export default function Profile(): VNode {
  const counts = lifetimeCounts();
  const earned = ACHIEVEMENTS.filter((each) => isEarned(each, counts)).length;
  return (
    <Page title="Profile" stage="bridge">
      <div class="columns">
        <Record counts={counts} />
        <Feats counts={counts} />
        <Backups />
      </div>
      <Rivals />
      <section class="panel stack">
        <h2>
          Achievements: {earned} of {ACHIEVEMENTS.length}
        </h2>
        <ul class="achievements">
          {ACHIEVEMENTS.map((achievement) => (
            <Card key={achievement.title} achievement={achievement} counts={counts} />
          ))}
        </ul>
        <div class="row">
          <a class="button" href={hrefTo("creator")}>
            Dress a fighter
          </a>
          <p class="hint">
            Finished matches count, but not training or replays. With two players, Player 1 is you.
          </p>
        </div>
      </section>
    </Page>
  );
}
