// A tournament's live bracket: a tree where there is width for one, and a list of rounds on a phone.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SIDES, type Side } from "../../../engine/index.ts";
import {
  type BracketKind,
  type BracketPart,
  type BracketSet,
  bracketOf,
  type Decision,
  type Entrant,
  type Tournament,
} from "../../../online/room/bracket.ts";
import { isHost, request } from "../../../online/room/room.ts";
import { memberOf } from "../../../online/room/state.ts";
import { watch } from "../../../online/room/watching.ts";
import { ColumnHeadings } from "../../parts/column-headings.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { Name } from "../../parts/name.tsx";
import { Portrait, type RoomProps } from "./members.tsx";
import { scoreAt } from "./tables.tsx";
import "./bracket.css";

export const KIND_TITLES: Readonly<Record<BracketKind, string>> = {
  single: "Single elimination",
  double: "Double elimination",
  roundRobin: "Round robin",
};

const HOW_WORDS: Readonly<Record<Decision["how"], string>> = {
  played: "",
  "no-show": "No-show",
  dropped: "Walkover",
  host: "By the host",
};

/** The final stands at the end of the winners' side. */
const SHEETS: readonly (readonly BracketPart[])[] = [["winners", "final", "reset"], ["losers"], ["group"]];

interface BracketProps extends RoomProps {
  readonly tournament: Tournament;
}

interface SetProps extends RoomProps {
  readonly set: BracketSet;
}

function roundTitle({ part, round }: BracketSet, setsInRound: number, kind: BracketKind): string {
  if (part === "final" || part === "reset") return part === "final" ? "Grand final" : "Second final";
  if (part !== "winners") return `${part === "losers" ? "Losers' round" : "Round"} ${round}`;
  const last = kind === "double" ? "Winners' final" : "Final";
  return { 1: last, 2: "Semifinals", 4: "Quarterfinals" }[setsInRound] ?? `Round ${round}`;
}

function Correction({ live: { room }, set }: SetProps): VNode {
  const [isOpen, setOpen] = useState(false);
  const players = set.players as readonly Entrant[];
  const decide = (winner: string): void => {
    request(room, { type: "correct", set: set.id, winner });
    setOpen(false);
  };
  return (
    <>
      <button
        type="button"
        aria-label={`Correct ${players[0].name} against ${players[1].name}`}
        onClick={() => setOpen(true)}
      >
        Correct
      </button>
      {isOpen && (
        <Dialog title="Who takes this set?">
          <p>
            Later sets that depend on it are played again. The standings keep the matches as they were signed.
          </p>
          <div class="row">
            {players.map(({ key, name }) => (
              <button key={key} type="button" onClick={() => decide(key)}>
                <Name>{name}</Name>
              </button>
            ))}
            <button type="button" class="primary" data-autofocus data-back onClick={() => setOpen(false)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

function SetBox(props: SetProps): VNode {
  const { live, state, set } = props;
  const { room, ui } = live;
  const { players, decision, winner, status, id } = set;
  const table = state.tables.find((each) => each.set === id);
  const isOwn = (side: Side): boolean => players[side]?.key === room.me.key;
  const mayWatch = table?.ticket && !SIDES.some(isOwn) && ui.page !== "stream";
  const scoreOf = (side: Side): number | undefined =>
    decision ? decision.score?.[players[side] === winner ? 0 : 1] : table && scoreAt(room, table)[side];
  const note = decision ? HOW_WORDS[decision.how] : table && (table.ticket ? "Fighting" : "Called");
  return (
    <div class="bracket-set" data-status={status} data-called={table !== undefined}>
      {SIDES.map((side) => {
        const player = players[side];
        const fate = status !== "decided" ? "" : player === winner ? "won" : "lost";
        return (
          <p key={side} class={`bracket-player ${fate} ${isOwn(side) ? "own" : ""}`}>
            {player ? (
              <Name>{memberOf(state, player.key)?.name ?? player.name}</Name>
            ) : (
              <i>{player === null ? "Bye" : "To come"}</i>
            )}
            {fate === "won" && <span class="unseen">won</span>}
            <b>{scoreOf(side) ?? (fate === "won" && "✓")}</b>
          </p>
        );
      })}
      <div class="bracket-foot">
        {note && <span>{note}</span>}
        {mayWatch && (
          <button type="button" onClick={() => watch(room, id)}>
            Watch
          </button>
        )}
        {id && isHost(room) && <Correction {...props} />}
      </div>
    </div>
  );
}

function Sheet({ parts, ...props }: BracketProps & { readonly parts: readonly BracketPart[] }): VNode | null {
  const { tournament } = props;
  // A second final is shown once it is sure to be played, and a round robin's bye is only a rest.
  const isShown = ({ part, status, id }: BracketSet): boolean =>
    parts.includes(part) && (part === "reset" ? id !== "" : part !== "group" || status !== "skipped");
  const rounds = new Map<string, BracketSet[]>();
  for (const set of bracketOf(tournament).sets.filter(isShown)) {
    const round = `${set.part} ${set.round}`;
    rounds.set(round, [...(rounds.get(round) ?? []), set]);
  }
  const played = [...rounds.values()].filter((sets) => sets.some(({ status }) => status !== "skipped"));
  if (played.length === 0) return null;
  return (
    <div class={`bracket-sheet ${parts[0]}`}>
      {played.map((sets, index) => (
        <div
          key={index}
          class="bracket-round"
          data-part={sets[0].part}
          data-joins={(played[index + 1]?.length ?? sets.length) < sets.length}
        >
          <h3>{roundTitle(sets[0], sets.length, tournament.kind)}</h3>
          <ol>
            {sets.map((set, place) => (
              <li key={place} data-status={set.status}>
                {set.players.some((player) => player !== null) && <SetBox {...props} set={set} />}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </div>
  );
}

export function Bracket(props: BracketProps): VNode {
  const { state, tournament } = props;
  const { champion, places } = bracketOf(tournament);
  const member = champion && memberOf(state, champion.key);
  return (
    <section class="panel paper stack bracket" data-large={places.length > 8}>
      <h2>{KIND_TITLES[tournament.kind]}</h2>
      {champion && (
        <p class="champion" role="status">
          {member && <Portrait state={state} member={member} />}
          <span>
            <Name>{member?.name ?? champion.name}</Name> wins the tournament
          </span>
          <span class="seal" aria-hidden="true">
            Champion
          </span>
        </p>
      )}
      {tournament.kind === "roundRobin" && (
        <table class="bracket-places">
          <ColumnHeadings headings={["Place", "Player", "Won", "Lost"]} />
          <tbody>
            {places.map(({ entrant, wins, losses }, index) => (
              <tr key={entrant.key}>
                <td>{index + 1}</td>
                <td>
                  <Name>{entrant.name}</Name> {entrant.isDropped && "(dropped)"}
                </td>
                <td>{wins}</td>
                <td>{losses}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {SHEETS.map((parts) => (
        <Sheet key={parts[0]} {...props} parts={parts} />
      ))}
    </section>
  );
}
