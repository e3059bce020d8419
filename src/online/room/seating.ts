// Who plays whom. After every action, this brings the tables into line with the members and the clock.
import { otherSide, type Pair, pairOf, SIDES, type Side } from "../../engine/index.ts";
import { digestOf } from "../signalling/keys.ts";
import {
  type BracketSet,
  bracketOf,
  type Decision,
  MAX_MEMBERS,
  type Tournament,
  withDecision,
  withDropped,
} from "./bracket.ts";
import {
  awayMs,
  isAvailable,
  isPresent,
  type Member,
  memberOf,
  offerAt,
  playersAt,
  type RoomState,
  type Table,
  tableOf,
} from "./state.ts";

/** From a pair's call, or their last match, until one who is not ready loses their turn. */
export const NO_SHOW_AFTER_MS = 120_000;
/** Long enough for a reload. After it, somebody who is here may have the seat. */
const SEAT_KEPT_MS = 20_000;
/** A match that both players have left is given up. */
const DESERTED_AFTER_MS = 90_000;

export function seatMembers(state: RoomState): void {
  for (const table of state.tables) reviewTable(state, table);
  const { format } = state.settings;
  state.challenges =
    format === "challenges"
      ? state.challenges.filter(({ from, to }) => isPresent(state, from) && isPresent(state, to))
      : [];
  updateQueue(state);
  if (state.tournament) state.tournament = withPresentEntrants(state, state.tournament);
  if (format === "challenges") seatTheOnlyTwo(state);
  else if (format === "winnerStays") seatFromQueue(state);
  else callTournamentSets(state);
}

export function openTable(
  state: RoomState,
  players: Pair<string>,
  set = digestOf([state.at, state.version, players]),
): void {
  const { format } = state.settings;
  const table: Table = {
    set,
    format,
    players,
    score: [0, 0],
    counted: [],
    played: 0,
    ready: [null, null],
    ticket: null,
    calledAt: state.at,
  };
  state.tables = [...state.tables, table];
  state.queue = state.queue.filter((key) => !players.includes(key));
}

/** In winner stays, its players keep their place at the head of the queue. */
export function closeTable(state: RoomState, table: Table): void {
  state.tables = state.tables.filter((each) => each !== table);
  if (table.format === "winnerStays") state.queue = [...table.players, ...state.queue];
}

export function endMatchAt({ at }: RoomState, table: Table): void {
  table.ticket = null;
  table.played++;
  table.calledAt = at;
}

/** Wins that take this table's set, or 0 if it has no end. */
export function firstToAt({ settings }: RoomState, { format }: Pick<Table, "format">): number {
  return format === "challenges" ? settings.firstTo : Math.max(1, settings.firstTo);
}

/** Whether a player who is slow to press Ready keeps anybody but their opponent waiting. */
export function hasDeadline(state: RoomState, { format, ticket }: Table): boolean {
  const isAnybodyNext = state.queue.some((key) => isPresent(state, key));
  return !ticket && (format === "tournament" || (format === "winnerStays" && isAnybodyNext));
}

function reviewTable(state: RoomState, table: Table): void {
  const players = playersAt(state, table);
  if (table.ticket && players.every((player) => awayMs(state, player) >= DESERTED_AFTER_MS))
    endMatchAt(state, table);
  if (table.ticket) return;
  const { score, format } = table;
  const leader = score[0] > score[1] ? 0 : 1;
  const firstTo = firstToAt(state, table);
  const isOverdue = hasDeadline(state, table) && state.at - table.calledAt >= NO_SHOW_AFTER_MS;
  const hasStoodUp = format !== "tournament" && players.some(({ isJustWatching }) => isJustWatching);

  if (firstTo > 0 && score[leader] >= firstTo && score[0] !== score[1])
    finishSet(state, table, leader, "played");
  else if (format !== state.settings.format || hasStoodUp) closeTable(state, table);
  else if (isOverdue) callNoShow(state, table, players);
  if (state.tables.includes(table)) startIfBothReady(state, table, players);
}

function startIfBothReady(state: RoomState, table: Table, players: Pair<Member>): void {
  if (table.ready.every((ready) => ready === null)) return;
  // A Ready for other terms is dropped, so that undoing the change does not revive it.
  const offer = offerAt(state, table);
  const [first, second] = table.ready.map((ready) => (ready?.offer === offer ? ready : null));
  table.ready = first && second ? [null, null] : [first, second];
  if (!first || !second) return;
  table.ticket = {
    room: state.id,
    set: table.set,
    played: table.played,
    at: state.at,
    players: table.players,
    entrants: pairOf((side) => ({ name: players[side].name, pick: players[side].pick })),
    terms: state.settings.terms,
    nonces: [first.nonce, second.nonce],
  };
}

function finishSet(state: RoomState, table: Table, side: Side, how: Decision["how"]): void {
  const [winner, loser] = [table.players[side], table.players[otherSide(side)]];
  state.tables = state.tables.filter((each) => each !== table);
  if (table.format === "tournament" && state.tournament) {
    const score = how === "played" ? ([table.score[side], table.score[otherSide(side)]] as const) : null;
    // The host's word on a set stands, even if its players went on to finish it.
    const isOpen = bracketOf(state.tournament).sets.some(
      ({ id, status }) => id === table.set && status === "open",
    );
    if (isOpen) state.tournament = withDecision(state.tournament, { set: table.set, winner, how, score });
  } else if (table.format === "winnerStays") {
    const sets = state.streak?.key === winner ? state.streak.sets + 1 : 1;
    const { streakLimit } = state.settings;
    const mustRest = streakLimit > 0 && sets >= streakLimit;
    state.streak = mustRest ? null : { key: winner, sets };
    state.queue = mustRest ? [...state.queue, loser, winner] : [winner, ...state.queue, loser];
  }
}

function callNoShow(state: RoomState, table: Table, players: Pair<Member>): void {
  if (table.format === "winnerStays") {
    for (const side of SIDES) players[side].isJustWatching ||= table.ready[side] === null;
    closeTable(state, table);
    return;
  }
  const [first, second] = SIDES.map((side) => (table.ready[side] ? 2 : Number(isAvailable(players[side]))));
  // Two who are both here and both slow are left to the host.
  if (first !== second || first === 0) finishSet(state, table, first >= second ? 0 : 1, "no-show");
}

function closeIfForsaken(state: RoomState, table: Table): void {
  const isForsaken = playersAt(state, table).some((player) => awayMs(state, player) >= SEAT_KEPT_MS);
  if (isForsaken && !table.ticket) closeTable(state, table);
}

/** Two friends need no challenge. */
function seatTheOnlyTwo(state: RoomState): void {
  const keys = state.members.filter(isAvailable).map(({ key }) => key);
  if (keys.length !== 2) return;
  for (const table of state.tables) closeIfForsaken(state, table);
  if (keys.every((key) => !tableOf(state, key))) openTable(state, [keys[0], keys[1]]);
}

function updateQueue(state: RoomState): void {
  const waiting = state.members.filter(({ key, isJustWatching }) => !isJustWatching && !tableOf(state, key));
  const keys = state.settings.format === "winnerStays" ? waiting.map(({ key }) => key) : [];
  state.queue = [...new Set([...state.queue.filter((key) => keys.includes(key)), ...keys])];
}

function seatFromQueue(state: RoomState): void {
  for (const table of state.tables) if (hasDeadline(state, table)) closeIfForsaken(state, table);
  if (state.tables.some(({ format }) => format === "winnerStays")) return;
  const [first, second] = state.queue.filter((key) => isPresent(state, key));
  if (second !== undefined) openTable(state, [first, second]);
}

/** Drops those who have left the room, and enters those who came late if that undoes no set. */
function withPresentEntrants(state: RoomState, running: Tournament): Tournament {
  if (bracketOf(running).champion) return running;
  const leavers = running.entrants.filter(({ key, isDropped }) => !isDropped && !memberOf(state, key));
  let tournament = leavers.map(({ key }) => key).reduce(withDropped, running);
  const begun = state.tables.filter(
    ({ format, ticket, played }) => format === "tournament" && (ticket || played > 0),
  );
  for (const { key, name } of state.members.filter(isAvailable)) {
    if (tournament.entrants.length === MAX_MEMBERS || tournament.entrants.some((each) => each.key === key))
      continue;
    const larger = { ...tournament, entrants: [...tournament.entrants, { key, name, isDropped: false }] };
    const kept = new Set(bracketOf(larger).sets.map(({ id }) => id));
    const isLost = ({ id, decision }: BracketSet): boolean =>
      !kept.has(id) && (decision !== undefined || begun.some(({ set }) => set === id));
    if (!bracketOf(tournament).sets.some(isLost)) tournament = larger;
  }
  return tournament;
}

function callTournamentSets(state: RoomState): void {
  const open = state.tournament
    ? bracketOf(state.tournament).sets.filter(({ status }) => status === "open")
    : [];
  for (const table of state.tables) {
    if (!table.ticket && !open.some(({ id }) => id === table.set)) closeTable(state, table);
  }
  for (const { id, players } of open) {
    const keys = pairOf((side) => players[side]?.key ?? "");
    if (keys.every((key) => memberOf(state, key) && !tableOf(state, key))) openTable(state, keys, id);
  }
}
