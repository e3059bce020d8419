// What two players agree to when they press Ready, and the match that follows from it.
import { utf8ToBytes } from "@noble/hashes/utils.js";
import * as v from "valibot";
import { type Rulebook, rulebookFrom } from "../../content/rulebook.ts";
import {
  DEFAULT_PICK,
  type Entrant,
  type FighterPick,
  FighterPickSchema,
  type MatchOptions,
  MatchOptionsSchema,
  type MatchSetup,
  PlayerNameSchema,
  playablePick,
  resolveSetup,
} from "../../content/setup.ts";
import { type Pair, pairOf } from "../../engine/index.ts";
import { orUndefined, placeIn } from "../../parsing/bad-input.ts";
import { CountSchema, pairSchema, TimeSchema } from "../../parsing/fields.ts";
import { readJson } from "../../parsing/json.ts";
import { DigestSchema, digestOf, idOf, KeySchema } from "../signalling/keys.ts";
import { type MatchHeader, SetIdSchema } from "./result.ts";

export interface Terms {
  /** A rule file, or a built-in rule set's id, as JSON text. */
  readonly rules: string;
  readonly options: MatchOptions;
}

const ROOM_RULES = "The room's rules";
/** A room holds its terms and those of eight matches, and must fit one message. */
const MAX_SENT_RULES_BYTES = 400_000;
const RULEBOOKS_KEPT = 4;
/** Reading a rule file takes milliseconds, and screens ask for it at every change. */
const rulebooks = new Map<string, Rulebook>();

export function termsOf({ file }: Rulebook, options: MatchOptions): Terms {
  return { rules: JSON.stringify(file), options };
}

export function rulebookOf({ rules }: Terms): Rulebook {
  const rulebook =
    rulebooks.get(rules) ?? rulebookFrom(readJson(utf8ToBytes(rules), ROOM_RULES), placeIn(ROOM_RULES));
  rulebooks.set(rules, rulebook);
  if (rulebooks.size > RULEBOOKS_KEPT) rulebooks.delete([...rulebooks.keys()][0]);
  return rulebook;
}

function resolve(terms: Terms, entrants: Pair<Entrant>, seed: number): MatchSetup {
  const rulebook = rulebookOf(terms);
  const playable = pairOf((side) => ({
    ...entrants[side],
    pick: playablePick(rulebook, entrants[side].pick),
  }));
  return resolveSetup(rulebook, terms.options, playable, seed);
}

/** Every state that arrives has the terms in it, and they seldom change. */
let lastPlayable: string | undefined;

function isPlayable(terms: Terms): boolean {
  if (idOf(terms) === lastPlayable) return true;
  const anybody = pairOf(() => ({ name: "Anybody", pick: DEFAULT_PICK }));
  if (!orUndefined(() => resolve(terms, anybody, 0))) return false;
  lastPlayable = idOf(terms);
  return true;
}

export const TermsSchema: v.GenericSchema<Terms> = v.pipe(
  v.strictObject({
    rules: v.pipe(
      v.string(),
      v.check((rules) => utf8ToBytes(JSON.stringify(rules)).length <= MAX_SENT_RULES_BYTES),
    ),
    options: MatchOptionsSchema,
  }),
  v.check((terms) => isPlayable(terms)),
);

export const TicketSchema = v.strictObject({
  room: DigestSchema,
  set: SetIdSchema,
  /** How many matches the set has had before this one. */
  played: CountSchema,
  at: TimeSchema,
  players: pairSchema(KeySchema),
  entrants: pairSchema(v.strictObject({ name: PlayerNameSchema, pick: FighterPickSchema })),
  terms: TermsSchema,
  /** Each player's share of the seed. */
  nonces: pairSchema(DigestSchema),
});
export type Ticket = v.InferOutput<typeof TicketSchema>;

/** What Ready names: this one match, on these terms, between these fighters. Any change makes another. */
export function offerOf(
  { set, played, players, terms }: Pick<Ticket, "set" | "played" | "players" | "terms">,
  picks: readonly FighterPick[],
): string {
  return digestOf([set, played, players, idOf(terms), picks]);
}

const numberFrom = (matchId: string, start: number): number =>
  Number.parseInt(matchId.slice(start, start + 8), 16);

/** A match's replay has it too, and can be found by it. */
export const seedOf = (matchId: string): number => numberFrom(matchId, 0);

/** Marks the match's packets. */
export const sessionIdOf = (ticket: Ticket): number => numberFrom(idOf(ticket), 8);

export function setupOf(ticket: Ticket): MatchSetup {
  return resolve(ticket.terms, ticket.entrants, seedOf(idOf(ticket)));
}

export function headerOf(ticket: Ticket, setup: MatchSetup): MatchHeader {
  const { room, set, at, players } = ticket;
  const names = pairOf((side) => setup.players[side].name);
  const fighters = pairOf((side) => setup.players[side].fighter.name);
  return { id: idOf(ticket), room, set, at, players, names, fighters };
}
