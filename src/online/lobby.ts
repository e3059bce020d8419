// What everyone in a room sees. The host keeps it, and sends it whole after each change.
import * as v from "valibot";
import type { Rulebook } from "../content/rulebook.ts";
import {
  DEFAULT_PICK,
  type FighterPick,
  FighterPickSchema,
  MAX_SEED,
  MatchOptionsSchema,
  type MatchSetup,
  PlayerNameSchema,
  playablePick,
  resolveSetup,
} from "../content/setup.ts";
import { pairOf, type SideOrNobody } from "../engine/index.ts";
import { whole } from "../parsing/fields.ts";
import { LONGEST_DELAY_CHOICE } from "./input-delay.ts";
import { DIGEST_LENGTH, digestOf } from "./version.ts";

export const MAX_SPECTATORS = 8;

export const U32Schema = whole("An unsigned 32-bit number.", 0, MAX_SEED);
const DigestSchema = v.pipe(v.string(), v.length(DIGEST_LENGTH));
const EntrantSchema = v.strictObject({ name: PlayerNameSchema, pick: FighterPickSchema });

export const SeatSchema = v.strictObject({
  ...EntrantSchema.entries,
  delay: v.union([v.literal("auto"), whole("Frames of input delay.", 0, LONGEST_DELAY_CHOICE)]),
  /** The offer that this player said yes to. Once anything in it changes, the yes means nothing. */
  readyFor: v.nullable(DigestSchema),
});
export type Seat = v.InferOutput<typeof SeatSchema>;
export type Delay = Seat["delay"];

/** Names a match under way. With the lobby's rules and options, it gives the whole setup. */
const TicketSchema = v.strictObject({
  matchId: U32Schema,
  seed: U32Schema,
  entrants: v.strictTuple([EntrantSchema, EntrantSchema]),
  /** Of the setup as the host resolved it. */
  digest: DigestSchema,
});
export type Ticket = v.InferOutput<typeof TicketSchema>;

export const LobbySchema = v.strictObject({
  options: MatchOptionsSchema,
  /** The host's, then the guest's. */
  seats: v.strictTuple([SeatSchema, v.nullable(SeatSchema)]),
  score: v.strictTuple([U32Schema, U32Schema]),
  /** Matches that have ended, however they did. */
  played: U32Schema,
  ticket: v.nullable(TicketSchema),
  spectators: whole("How many watch.", 0, MAX_SPECTATORS),
});
export type Lobby = Readonly<v.InferOutput<typeof LobbySchema>>;

export function emptyLobby(host: Seat): Lobby {
  return { options: {}, seats: [host, null], score: [0, 0], played: 0, ticket: null, spectators: 0 };
}

/** Stands in for a player until they introduce themselves. */
export function blankSeat(name: string): Seat {
  return { name, pick: DEFAULT_PICK, delay: "auto", readyFor: null };
}

/** A rule file can be large, and the offer is asked for often. */
const ruleDigests = new WeakMap<Rulebook, string>();

/** What a player agrees to by pressing ready: this one match, by these rules, between these fighters. */
export function offerOf(
  { played, options, seats }: Lobby,
  rulebook: Rulebook,
  players: readonly ({ readonly pick: FighterPick } | null)[] = seats,
): string {
  const rules = ruleDigests.get(rulebook) ?? digestOf(rulebook.file);
  ruleDigests.set(rulebook, rules);
  return digestOf([played, options, rules, players.map((player) => player?.pick)]);
}

export function setupOf(
  { seed, entrants }: Pick<Ticket, "seed" | "entrants">,
  { options }: Lobby,
  rulebook: Rulebook,
): MatchSetup {
  const players = pairOf((side) => ({
    ...entrants[side],
    pick: playablePick(rulebook, entrants[side].pick),
  }));
  return resolveSetup(rulebook, options, players, seed);
}

/** Throws `BadInput` unless a match could be played by these rules and options. */
export function checkTerms(lobby: Lobby, rulebook: Rulebook): void {
  const [host] = lobby.seats;
  setupOf({ seed: 0, entrants: [host, host] }, lobby, rulebook);
}

/** Counting the match makes a new offer, so a rematch needs a new yes from both. */
export function afterMatch(lobby: Lobby, winner: SideOrNobody): Lobby {
  const winsOf = (side: 0 | 1): number => lobby.score[side] + (side === winner ? 1 : 0);
  return { ...lobby, score: [winsOf(0), winsOf(1)], played: lobby.played + 1, ticket: null };
}
