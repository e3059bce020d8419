// The pairs who are playing a set: one large print for two friends, and a slip each on a fight night.
import type { VNode } from "preact";
import { STANDING } from "../../../browser/picture/fighter/preview.ts";
import { isSamePick } from "../../../content/setup.ts";
import { type Pair, pairOf, SIDES, type Side } from "../../../engine/index.ts";
import type { MatchHeader } from "../../../online/match/result.ts";
import { rulebookOf } from "../../../online/match/ticket.ts";
import type { Room } from "../../../online/room/room.ts";
import { hasDeadline } from "../../../online/room/seating.ts";
import { setScoreOf } from "../../../online/room/standings.ts";
import { playersAt, type Table } from "../../../online/room/state.ts";
import { watch } from "../../../online/room/watching.ts";
import { Name } from "../../parts/name.tsx";
import { WhyItEnded } from "../../results/why-it-ended.tsx";
import { framesInWords } from "./connection.tsx";
import { MemberMenu, Portrait, type RoomProps, usePlayer } from "./members.tsx";
import { NoShowClock } from "./ready-bar.tsx";

interface TableProps extends RoomProps {
  readonly table: Table;
}

/** From signed results alone, so every page shows the same. */
export function scoreAt({ archives }: Room, { set, players }: Pick<Table, "set" | "players">): Pair<number> {
  return setScoreOf(archives?.results.items ?? [], set, players);
}

export function SetScore({ room, match }: { readonly room: Room; readonly match: MatchHeader }): VNode {
  return (
    <p class="set-score">
      <Name>{match.names[0]}</Name> <b>{scoreAt(room, match).join(" – ")}</b> <Name>{match.names[1]}</Name>
    </p>
  );
}

/** Why the score is as it is, if the set's last match was not played out. */
function LastEnding({ live: { room }, table }: TableProps): VNode | null {
  const own = room.match?.header.set === table.set ? room.match.saved : undefined;
  const unsigned = own?.signed ? undefined : own?.proposal;
  const { result } =
    unsigned ?? room.archives?.results.items.findLast((each) => each.result.match.set === table.set) ?? {};
  if (!result || (result.reason === "finished" && !unsigned)) return null;
  return (
    <p class="panel">
      <span class="label">Last match</span> <WhyItEnded names={result.match.names} {...result} />
      {unsigned && " Only you have signed that, so it is not in the score."}
    </p>
  );
}

function Contender(props: TableProps & { readonly side: Side }): VNode {
  const { live, state, table, side } = props;
  const players = playersAt(state, table);
  const member = players[side];
  const { name, delay, awaySince } = member;
  const isDuel = !rulebookOf(state.settings.terms).rules.reads;
  const mirrorMatch = isSamePick(players[0].pick, players[1].pick);
  return (
    <div class={`contender side-${side + 1}`}>
      <Portrait state={state} member={member} side={side} framing={STANDING} mirrorMatch={mirrorMatch} />
      <div class="paper name-slip">
        <h2>
          <Name>{name}</Name>
        </h2>
        <p>
          {member.key === live.room.me.key && "You · "}
          <Name>{usePlayer(state, member).fighter.name}</Name>
          {isDuel && ` · ${delay === "auto" ? "auto delay" : framesInWords(delay)}`}
        </p>
        <MemberMenu {...props} member={member} />
      </div>
      {(table.ready[side] || awaySince !== null) && (
        <span class="seal">{table.ready[side] ? "Ready" : "Away"}</span>
      )}
    </div>
  );
}

function PathFacts({ room: { opponent } }: { readonly room: Room }): VNode {
  return (
    <p class="path-facts">
      <span>
        {opponent?.pingMs === undefined ? "Measuring the ping" : `${Math.round(opponent.pingMs)} ms`}
      </span>
      {opponent?.route && <span>{opponent.route}</span>}
    </p>
  );
}

export function Versus(props: TableProps): VNode {
  const { live, state, table } = props;
  return (
    <>
      <section class="print versus" aria-label="The set">
        <Contender {...props} side={0} />
        <div class="versus-middle">
          <p class="versus-score">{scoreAt(live.room, table).join(" – ")}</p>
          <PathFacts room={live.room} />
          {state.watchers > 0 && <p class="path-facts">{state.watchers} watching</p>}
        </div>
        <Contender {...props} side={1} />
      </section>
      <LastEnding {...props} />
    </>
  );
}

function TableSlip({ live: { room, ui }, state, table }: TableProps): VNode {
  const players = playersAt(state, table);
  const isOwn = table.players.includes(room.me.key);
  const names = pairOf((side) => players[side].name);
  return (
    <li class={`table-slip paper ${isOwn ? "own" : ""}`}>
      {SIDES.map((side) => (
        <div key={side} class={`table-player side-${side + 1}`}>
          <Portrait state={state} member={players[side]} side={side} />
          {table.ready[side] && <span class="seal">Ready</span>}
        </div>
      ))}
      <div class="table-words">
        <p class="set-score">
          <Name>{names[0]}</Name> <b>{scoreAt(room, table).join(" – ")}</b> <Name>{names[1]}</Name>
        </p>
        {isOwn && <PathFacts room={room} />}
        {!isOwn && table.ticket && ui.page !== "stream" && (
          <button
            type="button"
            aria-label={`Watch ${names.join(" against ")}`}
            onClick={() => watch(room, table.set)}
          >
            Watch
          </button>
        )}
        {!isOwn && !table.ticket && (
          <p class="hint">
            {hasDeadline(state, table) ? <NoShowClock room={room} table={table} /> : "Getting ready"}
          </p>
        )}
      </div>
    </li>
  );
}

export function Tables(props: RoomProps): VNode | null {
  const { live, state } = props;
  const own = state.tables.find(({ players }) => players.includes(live.room.me.key));
  if (state.tables.length === 0) return null;
  return (
    <>
      <ul class="tables" aria-label="Sets under way">
        {state.tables
          .toSorted((a, b) => Number(b === own) - Number(a === own))
          .map((table) => (
            <TableSlip key={table.set} {...props} table={table} />
          ))}
      </ul>
      {own && <LastEnding {...props} table={own} />}
    </>
  );
}
