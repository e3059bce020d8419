// How the evening is played: by challenges, winner stays, or a tournament.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type BracketKind, bracketOf } from "../../../online/room/bracket.ts";
import { isHost, request } from "../../../online/room/room.ts";
import { seedsByRating } from "../../../online/room/standings.ts";
import { isAvailable, type Settings } from "../../../online/room/state.ts";
import { Choice, numbered, type Option } from "../../parts/choice.tsx";
import { Question } from "../../parts/dialog.tsx";
import { KIND_TITLES } from "./bracket.tsx";
import { nameOf, type RoomProps } from "./members.tsx";

const FORMATS: readonly (Option<Settings["format"]> & { readonly hint: string })[] = [
  {
    value: "challenges",
    label: "Challenges",
    hint: "Press a member to challenge them. Several sets can run at once.",
  },
  { value: "winnerStays", label: "Winner stays", hint: "The loser of a set goes to the back of the queue." },
  { value: "tournament", label: "Tournament", hint: "It is seeded by rating, and calls each pair in turn." },
];
const SET_LENGTHS = numbered([1, 2, 3, 5, 10]);
const STREAK_LIMITS = [{ value: 0, label: "None" }, ...numbered([2, 3, 5])];
const KINDS = Object.entries(KIND_TITLES).map(([value, label]) => ({ value: value as BracketKind, label }));

export function Queue({ live, state: { queue, streak } }: RoomProps): VNode {
  return (
    <section class="panel paper queue">
      <h2>Next up</h2>
      {queue.length === 0 ? (
        <p>Nobody is waiting.</p>
      ) : (
        <ol>
          {queue.map((key) => (
            <li key={key}>{nameOf(live, key)}</li>
          ))}
        </ol>
      )}
      {streak && (
        <p>
          {nameOf(live, streak.key)} has won{" "}
          {streak.sets === 1 ? "the last set" : `${streak.sets} sets in a row`}.
        </p>
      )}
    </section>
  );
}

function TournamentControls({ live: { room }, state: { tournament, members } }: RoomProps): VNode {
  const [kind, setKind] = useState(tournament?.kind ?? "single");
  const [isEnding, setEnding] = useState(false);
  const keys = members.filter(isAvailable).map(({ key }) => key);
  const start = (): void =>
    request(room, {
      type: "start-tournament",
      kind,
      seeds: seedsByRating(room.archives?.results.items ?? [], keys),
    });
  if (!tournament || bracketOf(tournament).champion) {
    return (
      <>
        <Choice label="Bracket" options={KINDS} value={kind} onChange={setKind} />
        <button type="button" class="primary" disabled={keys.length < 2} onClick={start}>
          {tournament ? "Start another" : "Start the tournament"}
        </button>
      </>
    );
  }
  return (
    <>
      <button type="button" onClick={() => setEnding(true)}>
        End the tournament
      </button>
      {isEnding && (
        <Question
          title="End the tournament?"
          yes="End it"
          onYes={() => request(room, { type: "end-tournament" })}
          onClose={() => setEnding(false)}
        >
          Its bracket is thrown away. The matches that were played stay in the standings.
        </Question>
      )}
    </>
  );
}

export function Format(props: RoomProps): VNode {
  const { room } = props.live;
  const { format, firstTo, streakLimit } = props.state.settings;
  const { label, hint } = FORMATS.find(({ value }) => value === format) ?? FORMATS[0];
  const change = (changes: Partial<Settings>): void => request(room, { type: "settings", changes });
  if (!isHost(room)) {
    return (
      <p class="panel">
        <span class="label">{label}</span> {hint}
      </p>
    );
  }
  const isOpenEnded = format === "challenges";
  return (
    <section class="panel format" aria-label="The evening">
      <Choice
        label="Way to play"
        options={FORMATS}
        value={format}
        onChange={(format) => change({ format })}
      />
      <Choice
        label="First to"
        options={isOpenEnded ? [{ value: 0, label: "No end" }, ...SET_LENGTHS] : SET_LENGTHS}
        value={isOpenEnded ? firstTo : Math.max(1, firstTo)}
        onChange={(firstTo) => change({ firstTo })}
      />
      {format === "winnerStays" && (
        <Choice
          label="Longest streak"
          options={STREAK_LIMITS}
          value={streakLimit}
          onChange={(streakLimit) => change({ streakLimit })}
        />
      )}
      {format === "tournament" && <TournamentControls {...props} />}
      <p class="hint">{hint}</p>
    </section>
  );
}
