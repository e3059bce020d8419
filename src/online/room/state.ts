// What every member of a room holds. It changes only through `applyAction`, so any of them can keep the room.
import * as v from "valibot";
import { FighterPickSchema, PlayerNameSchema } from "../../content/setup.ts";
import { CountSchema, listUpTo, pairSchema, TimeSchema, upTo } from "../../parsing/fields.ts";
import { LONGEST_DELAY_CHOICE } from "../../play/driver.ts";
import { ProposalSchema, SetIdSchema } from "../match/result.ts";
import { offerOf, type Terms, TermsSchema, TicketSchema } from "../match/ticket.ts";
import { DigestSchema, KeySchema } from "../signalling/keys.ts";
import { MAX_MEMBERS, TournamentSchema } from "./bracket.ts";

export const MAX_WATCHERS = 16;
const MAX_FIRST_TO = 10;
export const MAX_REMOVED = 64;
export const PROPOSALS_KEPT = 16;
/** A host who reloads is still the host meanwhile. */
const HOST_MAY_BE_AWAY_MS = 30_000;

/** What a member says about themselves. */
export const ProfileSchema = v.strictObject({
  name: PlayerNameSchema,
  pick: FighterPickSchema,
  delay: v.union([v.literal("auto"), upTo(LONGEST_DELAY_CHOICE)]),
  /** Whether their opponent may learn their address, for a direct connection. */
  allowsDirect: v.boolean(),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

const MemberSchema = v.strictObject({
  ...ProfileSchema.entries,
  key: KeySchema,
  isJustWatching: v.boolean(),
  awaySince: v.nullable(TimeSchema),
});
export type Member = v.InferOutput<typeof MemberSchema>;

const FormatSchema = v.picklist(["challenges", "winnerStays", "tournament"]);

/** What the host chooses. */
export const SettingsSchema = v.strictObject({
  name: v.nullable(PlayerNameSchema),
  terms: TermsSchema,
  format: FormatSchema,
  /** Wins that take a set. With 0 a challenge has no end, and any other set is one match. */
  firstTo: upTo(MAX_FIRST_TO),
  /** Sets in a row after which a winner goes to the back of the queue, or 0 for no limit. */
  streakLimit: upTo(MAX_FIRST_TO),
  isLocked: v.boolean(),
});
export type Settings = v.InferOutput<typeof SettingsSchema>;

export const ReadySchema = v.strictObject({ offer: DigestSchema, nonce: DigestSchema });
export type Ready = v.InferOutput<typeof ReadySchema>;

/** Two members who are playing a set, or are about to. */
const TableSchema = v.strictObject({
  set: SetIdSchema,
  format: FormatSchema,
  players: pairSchema(KeySchema),
  score: pairSchema(CountSchema),
  /** The ids of the matches in that score. */
  counted: v.array(DigestSchema),
  /** Matches that have ended, however they did. */
  played: CountSchema,
  ready: pairSchema(v.nullable(ReadySchema)),
  /** Set while a match is under way. */
  ticket: v.nullable(TicketSchema),
  /** Since when it has waited for both to be ready. */
  calledAt: TimeSchema,
});
export type Table = v.InferOutput<typeof TableSchema>;

const StateFieldsSchema = v.strictObject({
  id: DigestSchema,
  founder: KeySchema,
  keeper: KeySchema,
  /** Counts what members have done. Of two copies, the one with more is the later. */
  version: CountSchema,
  /** The room's clock at its last action. */
  at: TimeSchema,
  settings: SettingsSchema,
  members: listUpTo(MAX_MEMBERS, MemberSchema),
  removed: listUpTo(MAX_REMOVED, KeySchema),
  watchers: upTo(MAX_WATCHERS),
  tables: listUpTo(MAX_MEMBERS / 2, TableSchema),
  challenges: listUpTo(MAX_MEMBERS, v.strictObject({ from: KeySchema, to: KeySchema })),
  /** Winner stays: who plays next, and who has won how many sets in a row. */
  queue: listUpTo(MAX_MEMBERS, KeySchema),
  streak: v.nullable(v.strictObject({ key: KeySchema, sets: CountSchema })),
  tournament: v.nullable(TournamentSchema),
  /** Results that wait for the signature of a player who was not there. */
  proposals: listUpTo(PROPOSALS_KEPT, ProposalSchema),
});
export type RoomState = v.InferOutput<typeof StateFieldsSchema>;

export const RoomStateSchema = v.pipe(
  StateFieldsSchema,
  v.check((state) => {
    const placed = [...state.tables.flatMap(({ players }) => players), ...state.queue];
    const keys = new Set(state.members.map(({ key }) => key));
    return keys.size === state.members.length && placed.every((key) => keys.delete(key));
  }),
);

/** What a room forgets from one evening to the next. */
export function emptyEvening() {
  return {
    members: [],
    tables: [],
    challenges: [],
    queue: [],
    streak: null,
    tournament: null,
    proposals: [],
  };
}

export function newRoom(id: string, founder: string, at: number, terms: Terms): RoomState {
  const settings: Settings = {
    name: null,
    terms,
    format: "challenges",
    firstTo: 0,
    streakLimit: 0,
    isLocked: false,
  };
  return {
    id,
    founder,
    keeper: founder,
    version: 0,
    at,
    settings,
    removed: [],
    watchers: 0,
    ...emptyEvening(),
  };
}

export function memberOf({ members }: RoomState, key: string): Member | undefined {
  return members.find((member) => member.key === key);
}

export function tableOf({ tables }: RoomState, key: string): Table | undefined {
  return tables.find(({ players }) => players.includes(key));
}

/** Only for a table of this state, whose players are always members. */
export function playersAt(state: RoomState, { players }: Table): readonly [Member, Member] {
  return [memberOf(state, players[0]) as Member, memberOf(state, players[1]) as Member];
}

export function awayMs({ at }: RoomState, { awaySince }: Member): number {
  return awaySince === null ? 0 : at - awaySince;
}

export function isPresent(state: RoomState, key = ""): boolean {
  return memberOf(state, key)?.awaySince === null;
}

/** Here, and willing to play. */
export function isAvailable({ awaySince, isJustWatching }: Member): boolean {
  return awaySince === null && !isJustWatching;
}

/** Whoever opened the room or, without them, whoever keeps it. */
export function hostOf(state: RoomState): string {
  const founder = memberOf(state, state.founder);
  return founder && awayMs(state, founder) < HOST_MAY_BE_AWAY_MS ? founder.key : state.keeper;
}

export function offerAt(
  state: RoomState,
  table: Table,
  picks = playersAt(state, table).map(({ pick }) => pick),
): string {
  return offerOf({ ...table, terms: state.settings.terms }, picks);
}

export type MemberStatus = "away" | "fighting" | "called" | "watching" | "waiting" | "free";

/** "called" is at a table between matches, and "waiting" in the queue or in a tournament. */
export function statusOf(state: RoomState, { key, awaySince, isJustWatching }: Member): MemberStatus {
  const table = tableOf(state, key);
  if (awaySince !== null) return "away";
  if (table) return table.ticket ? "fighting" : "called";
  if (isJustWatching) return "watching";
  return state.settings.format === "challenges" ? "free" : "waiting";
}
