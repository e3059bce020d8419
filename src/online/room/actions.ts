// Everything that can happen to a room, and the one pure function that makes it happen.
import * as v from "valibot";
import { listUpTo, MAX_NAME_LENGTH, pairSchema, TimeSchema, upTo } from "../../parsing/fields.ts";
import { foldName } from "../../parsing/names.ts";
import { ProposalSchema, SetIdSchema, WinnerSchema } from "../match/result.ts";
import { messageSchema } from "../signalling/channel.ts";
import { DigestSchema, digestOf, idOf, KeySchema } from "../signalling/keys.ts";
import { BracketKindSchema, bracketOf, MAX_MEMBERS, withDecision, withDropped } from "./bracket.ts";
import { closeTable, endMatchAt, openTable, seatMembers } from "./seating.ts";
import {
  awayMs,
  emptyEvening,
  hostOf,
  isAvailable,
  MAX_REMOVED,
  MAX_WATCHERS,
  type Member,
  memberOf,
  PROPOSALS_KEPT,
  type Profile,
  ProfileSchema,
  type Ready,
  ReadySchema,
  type RoomState,
  SettingsSchema,
  type Table,
  tableOf,
} from "./state.ts";

/** A room that has been still for this long starts afresh, with its name, rules and standings. */
export const EVENING_ENDS_AFTER_MS = 6 * 3_600_000;
/** In a full room, somebody who has been away this long gives their place to a newcomer. */
const PLACE_KEPT_MS = 60_000;

const MemberActionSchema = v.variant("type", [
  /** Somebody who comes to watch must not be seated, or entered in a tournament, even for a moment. */
  messageSchema("join", { profile: ProfileSchema, isJustWatching: v.optional(v.boolean()) }),
  messageSchema("profile", { profile: ProfileSchema }),
  messageSchema("just-watch", { isJustWatching: v.boolean() }),
  /** Challenging somebody who has challenged you accepts. Challenging nobody withdraws. */
  messageSchema("challenge", { to: v.nullable(KeySchema) }),
  messageSchema("decline", { from: KeySchema }),
  messageSchema("ready", { ready: v.nullable(ReadySchema) }),
  messageSchema("leave-table", {}),
  /** Frees the table of a match that has no signed result, at least for now. */
  messageSchema("end-match", { match: DigestSchema, proposal: v.optional(ProposalSchema) }),
  /** From a player whose match goes on though the room has closed it, and who therefore is no no-show. */
  messageSchema("playing-on", {}),
  messageSchema("leave", {}),
]);

const HostActionSchema = v.variant("type", [
  messageSchema("settings", { changes: v.partial(SettingsSchema) }),
  messageSchema("remove", { key: KeySchema }),
  messageSchema("start-tournament", {
    kind: BracketKindSchema,
    seeds: listUpTo(MAX_MEMBERS, KeySchema),
  }),
  messageSchema("end-tournament", {}),
  messageSchema("correct", { set: SetIdSchema, winner: KeySchema }),
  messageSchema("drop", { key: KeySchema }),
]);

const KeeperActionSchema = v.variant("type", [
  messageSchema("take-over", {}),
  messageSchema("away", { key: KeySchema }),
  messageSchema("watchers", { count: upTo(MAX_WATCHERS) }),
  /** The keeper has checked that both players signed this. */
  messageSchema("count", {
    set: SetIdSchema,
    match: DigestSchema,
    players: pairSchema(KeySchema),
    winner: WinnerSchema,
  }),
  /** Time has passed, and something was waiting for it. */
  messageSchema("tick", {}),
]);

/** What a member may ask of the keeper. */
export const RequestSchema = v.variant("type", [MemberActionSchema, HostActionSchema]);
export type Request = v.InferOutput<typeof RequestSchema>;

export const ActionSchema = v.variant("type", [RequestSchema, KeeperActionSchema]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** The keeper stamps each action with who asked for it, and when. */
export const stampFields = { by: KeySchema, at: TimeSchema };

/** Gives the next state. An action that is not `by`'s to take, or comes too late, changes nothing. */
export function applyAction(before: RoomState, action: Action, by: string, at: number): RoomState {
  // A copy of all that is changed in place below. The rest is only ever replaced.
  const state: RoomState = {
    ...before,
    at: Math.max(before.at, at),
    members: before.members.map((member) => ({ ...member })),
    tables: before.tables.map((table) => ({ ...table })),
  };
  const member = memberOf(state, by);
  if (action.type === "take-over") {
    takeOver(state, by, state.at - before.at);
  } else if (action.type === "join") {
    join(state, by, action.profile, action.isJustWatching);
  } else if (isKind(KeeperActionSchema, action)) {
    if (by === state.keeper) applyKeeperAction(state, action);
  } else if (isKind(HostActionSchema, action)) {
    if (by === hostOf(state)) applyHostAction(state, action);
  } else if (member) {
    applyMemberAction(state, action, member);
  }
  // Coming, going and the clock do not count, or a copy would grow later just by being kept alone.
  const isProgress =
    action.type === "count" || (action.type !== "join" && !isKind(KeeperActionSchema, action));
  if (isProgress) state.version = Math.min(state.version + 1, Number.MAX_SAFE_INTEGER);
  seatMembers(state);
  return state;
}

function isKind<Schema extends typeof KeeperActionSchema | typeof HostActionSchema>(
  { options }: Schema,
  action: Action,
): action is v.InferOutput<Schema> {
  return options.some(({ entries }) => entries.type.literal === action.type);
}

function takeOver(state: RoomState, keeper: string, stillMs: number): void {
  if (stillMs >= EVENING_ENDS_AFTER_MS) {
    Object.assign(state, emptyEvening(), { settings: { ...state.settings, isLocked: false } });
  }
  state.keeper = keeper;
  state.watchers = 0;
  // Everybody has yet to find the new keeper, and is not to blame for the time that it takes.
  for (const member of state.members) member.awaySince ??= state.at;
  for (const table of state.tables) table.calledAt = state.at;
}

/** Of those who are away and at no table, the one who has been away longest. */
function mostAbsent(state: RoomState): Member | undefined {
  const absent = state.members.filter(({ key, awaySince }) => awaySince !== null && !tableOf(state, key));
  const longest = absent.toSorted((a, b) => awayMs(state, b) - awayMs(state, a))[0];
  return longest && awayMs(state, longest) >= PLACE_KEPT_MS ? longest : undefined;
}

export function refusalOf(state: RoomState, key: string): "removed" | "locked" | "full" | undefined {
  if (state.removed.includes(key)) return "removed";
  if (memberOf(state, key)) return undefined;
  if (state.settings.isLocked && key !== state.founder && key !== state.keeper) return "locked";
  return state.members.length >= MAX_MEMBERS && !mostAbsent(state) ? "full" : undefined;
}

function join(state: RoomState, key: string, profile: Profile, isJustWatching = false): void {
  if (refusalOf(state, key)) return;
  let member = memberOf(state, key);
  if (!member) {
    if (state.members.length >= MAX_MEMBERS) dismiss(state, (mostAbsent(state) as Member).key);
    member = { ...profile, key, isJustWatching: false, awaySince: null };
    state.members.push(member);
  }
  member.awaySince = null;
  member.isJustWatching ||= isJustWatching;
  setProfile(state, member, profile);
  // A page that has reloaded knows nothing of its Ready. One that has not says it again.
  setReady(state, key, null);
}

/** Nobody can take a name that is in use: a second Kim is "Kim 2". */
function setProfile({ members }: RoomState, member: Member, profile: Profile): void {
  const isTaken = (name: string): boolean =>
    members.some((other) => other !== member && foldName(other.name) === foldName(name));
  let { name } = profile;
  for (let count = 2; isTaken(name); count++) name = `${profile.name.slice(0, MAX_NAME_LENGTH - 3)} ${count}`;
  Object.assign(member, profile, { name });
}

function setReady(state: RoomState, key: string, ready: Ready | null): void {
  const table = tableOf(state, key);
  if (table && !table.ticket)
    table.ready = table.players[0] === key ? [ready, table.ready[1]] : [table.ready[0], ready];
}

function dismiss(state: RoomState, key: string): void {
  const table = tableOf(state, key);
  if (table) closeTable(state, table);
  state.members = state.members.filter((member) => member.key !== key);
}

function challenge(state: RoomState, from: Member, to: string | null): void {
  const other = to === null ? undefined : memberOf(state, to);
  const isAnswer = state.challenges.some((each) => each.from === to && each.to === from.key);
  state.challenges = state.challenges.filter((each) => each.from !== from.key);
  if (!other || other === from || !isAvailable(other) || state.settings.format !== "challenges") return;
  from.isJustWatching = false;
  const tables = [other, from].flatMap(({ key }) => tableOf(state, key) ?? []);
  if (tables.length === 2 && tables[0] === tables[1]) return;
  if (!isAnswer || tables.some(({ ticket }) => ticket)) {
    state.challenges.push({ from: from.key, to: other.key });
    return;
  }
  for (const table of tables) closeTable(state, table);
  state.challenges = state.challenges.filter((each) => each.from !== other.key);
  openTable(state, [other.key, from.key]);
}

function applyMemberAction(
  state: RoomState,
  action: v.InferOutput<typeof MemberActionSchema>,
  member: Member,
): void {
  const { key } = member;
  const table = tableOf(state, key);
  if (action.type === "profile") setProfile(state, member, action.profile);
  else if (action.type === "just-watch") member.isJustWatching = action.isJustWatching;
  else if (action.type === "challenge") challenge(state, member, action.to);
  else if (action.type === "ready") setReady(state, key, action.ready);
  else if (action.type === "leave") dismiss(state, key);
  else if (action.type === "decline") {
    state.challenges = state.challenges.filter(({ from, to }) => from !== action.from || to !== key);
  } else if (action.type === "playing-on") {
    if (table) table.calledAt = state.at;
  } else if (action.type === "leave-table") {
    if (table?.format === "challenges" && !table.ticket) closeTable(state, table);
  } else if (action.type === "end-match") {
    if (table?.ticket && idOf(table.ticket) === action.match) endMatchAt(state, table);
    const { proposal } = action;
    if (proposal?.result.match.players[proposal.side] !== key) return;
    const others = state.proposals.filter(({ result, side }) => result.match.players[side] !== key);
    state.proposals = [...others, proposal].slice(-PROPOSALS_KEPT);
  }
}

function applyHostAction(state: RoomState, action: v.InferOutput<typeof HostActionSchema>): void {
  const { tournament } = state;
  if (action.type === "settings") {
    state.settings = { ...state.settings, ...action.changes };
  } else if (action.type === "remove") {
    if (action.key === hostOf(state)) return;
    dismiss(state, action.key);
    state.removed = [...state.removed, action.key].slice(-MAX_REMOVED);
  } else if (action.type === "start-tournament") {
    const seeded = [...new Set(action.seeds)].flatMap((key) => memberOf(state, key) ?? []);
    if (seeded.length < 2) return;
    const entrants = seeded.map(({ key, name }) => ({ key, name, isDropped: false }));
    state.tournament = {
      id: digestOf([state.at, state.version, action.seeds]),
      kind: action.kind,
      entrants,
      decisions: [],
    };
    state.settings = { ...state.settings, format: "tournament" };
  } else if (action.type === "end-tournament") {
    state.tournament = null;
  } else if (tournament && action.type === "drop") {
    state.tournament = withDropped(tournament, action.key);
  } else if (tournament && action.type === "correct") {
    const set = bracketOf(tournament).sets.find(({ id }) => id === action.set);
    if (!set?.players.some((player) => player?.key === action.winner)) return;
    state.tournament = withDecision(tournament, {
      set: action.set,
      winner: action.winner,
      how: "host",
      score: null,
    });
  }
}

function applyKeeperAction(state: RoomState, action: v.InferOutput<typeof KeeperActionSchema>): void {
  if (action.type === "watchers") {
    state.watchers = action.count;
  } else if (action.type === "away") {
    const member = memberOf(state, action.key);
    if (member) member.awaySince ??= state.at;
    setReady(state, action.key, null);
  } else if (action.type === "count") {
    const { match, players, winner } = action;
    const table = tableLacking(state, action);
    if (!table) return;
    const point = (side: 0 | 1): number => Number(table.players[side] === players[winner as 0 | 1]);
    table.counted = [...table.counted, match];
    table.score = [table.score[0] + point(0), table.score[1] + point(1)];
    if (table.ticket && idOf(table.ticket) === match) endMatchAt(state, table);
  }
}

/** The table that a match was played at, if its score does not have that match yet. */
export function tableLacking(
  { tables }: RoomState,
  { set, match, players }: Extract<Action, { type: "count" }>,
): Table | undefined {
  const table = tables.find((each) => each.set === set && players.every((key) => each.players.includes(key)));
  return table?.counted.includes(match) ? undefined : table;
}
