// What outlasts a match: signed results, and signed replays. They vouch for themselves, so anybody may pass
// them on, and two copies of an archive are merged by taking all that is in either.
import * as v from "valibot";
import { TimeSchema } from "../../parsing/fields.ts";
import { isSignedByBoth, type SignedResult } from "../match/result.ts";
import {
  type Cryptography,
  DigestSchema,
  type Identity,
  idOf,
  KeySchema,
  SignatureSchema,
} from "../signalling/keys.ts";

/** Some twenty weekly evenings of a hundred matches. */
export const MAX_RESULTS = 2000;
const MAX_REPLAYS = 300;
const MAX_REPLAY_CHARACTERS = 65_000;

export const SharedReplaySchema = v.strictObject({
  /** `code` is the replay as a link holds it. */
  replay: v.strictObject({
    match: DigestSchema,
    at: TimeSchema,
    code: v.pipe(v.string(), v.maxLength(MAX_REPLAY_CHARACTERS), v.regex(/^[\w.-]*$/)),
  }),
  key: KeySchema,
  signature: SignatureSchema,
});
export type SharedReplay = v.InferOutput<typeof SharedReplaySchema>;

export function shareReplay(me: Identity, replay: SharedReplay["replay"]): SharedReplay {
  return { replay, key: me.key, signature: me.sign(["replay", replay]) };
}

export interface Archive<Item> {
  /** Oldest first. A new list after each change. */
  readonly items: readonly Item[];
  ids(): string[];
  /** Compares with the ids in another copy. */
  compare(theirs: readonly string[]): { readonly theyLack: Item[]; readonly weLack: string[] };
  withIds(ids: readonly string[]): Item[];
  /** For what has been checked already. */
  add(items: readonly Item[]): void;
  /** Queues items for `checkOne`. The first forgery among them voids the rest. */
  offer(items: readonly Item[], onForgery: () => void): void;
  /** Checking takes milliseconds, so the caller spreads it out. False if nothing was waiting. */
  checkOne(): boolean;
}

interface ArchiveRules<Item> {
  readonly most: number;
  readonly idOf: (item: Item) => string;
  readonly timeOf: (item: Item) => number;
  readonly isGenuine: (item: Item) => boolean;
  /** Whose it is. A full archive drops the oldest of whoever has most, so a flood only pushes out its own. */
  readonly ownerOf: (item: Item) => string;
  /** What it is about. Only one item is kept for each subject: the one that is least in doubt. */
  readonly subjectOf: (item: Item) => string;
  readonly doubtOf: (item: Item) => number;
}

const MAX_WAITING_OFFERS = 256;

/** Oldest first. Every copy keeps the same ones, in whatever order it got them. */
function worthKeeping<Item>(items: readonly Item[], rules: ArchiveRules<Item>): Item[] {
  const { most, idOf, timeOf, ownerOf, subjectOf, doubtOf } = rules;
  const oldestFirst = (a: Item, b: Item): number => timeOf(a) - timeOf(b) || (idOf(a) < idOf(b) ? -1 : 1);
  const mostDoubtedFirst = items.toSorted((a, b) => doubtOf(b) - doubtOf(a) || oldestFirst(a, b));
  const distinct = [...new Map(mostDoubtedFirst.map((item) => [subjectOf(item), item])).values()].sort(
    oldestFirst,
  );
  if (distinct.length <= most) return distinct;
  const counts = new Map<string, number>();
  const ranked = distinct.reverse().map((item) => {
    const laterOnes = counts.get(ownerOf(item)) ?? 0;
    counts.set(ownerOf(item), laterOnes + 1);
    return { item, laterOnes };
  });
  return ranked
    .sort((a, b) => a.laterOnes - b.laterOnes)
    .slice(0, most)
    .map(({ item }) => item)
    .sort(oldestFirst);
}

function createArchive<Item>(
  rules: ArchiveRules<Item>,
  onAdded: (item: Item) => void,
  saved: readonly Item[] = [],
): Archive<Item> {
  const { idOf, isGenuine } = rules;
  const items: readonly Item[] = worthKeeping(saved, rules);
  const byId = new Map(items.map((item) => [idOf(item), item]));
  const offers: { readonly items: Item[]; readonly onForgery: () => void }[] = [];
  const archive = {
    items,
    ids: () => [...byId.keys()],
    withIds: (ids: readonly string[]) => [...new Set(ids)].flatMap((id) => byId.get(id) ?? []),
    compare(theirs: readonly string[]) {
      const theyHave = new Set(theirs);
      return {
        theyLack: archive.items.filter((item) => !theyHave.has(idOf(item))),
        weLack: theirs.filter((id) => !byId.has(id)),
      };
    },
    add(items: readonly Item[]) {
      const fresh = items.filter((item) => !byId.has(idOf(item)) && byId.set(idOf(item), item));
      if (fresh.length === 0) return;
      const all = [...archive.items, ...fresh];
      const kept = new Set(worthKeeping(all, rules));
      for (const item of all) if (!kept.has(item)) byId.delete(idOf(item));
      archive.items = [...kept];
      for (const item of fresh) if (byId.has(idOf(item))) onAdded(item);
    },
    offer(items: readonly Item[], onForgery: () => void) {
      if (offers.push({ items: [...items], onForgery }) > MAX_WAITING_OFFERS) offers.shift();
    },
    checkOne() {
      // The latest first: a match that has just ended must not wait behind last month's.
      for (let offer = offers.at(-1); offer; offer = offers.at(-1)) {
        const item = offer.items.pop();
        if (!item) offers.pop();
        if (!item || byId.has(idOf(item))) continue;
        if (isGenuine(item)) archive.add([item]);
        else offers.pop()?.onForgery();
        return true;
      }
      return false;
    },
  };
  return archive;
}

export interface Archives {
  readonly results: Archive<SignedResult>;
  readonly replays: Archive<SharedReplay>;
}

export function createArchives(
  cryptography: Cryptography,
  roomId: string,
  onAdded: { readonly results: (item: SignedResult) => void; readonly replays: (item: SharedReplay) => void },
  savedResults?: readonly SignedResult[],
): Archives {
  const results: ArchiveRules<SignedResult> = {
    most: MAX_RESULTS,
    idOf: ({ result }) => idOf(result),
    timeOf: ({ result }) => result.match.at,
    ownerOf: ({ result }) => String(result.match.players.toSorted()),
    // A loser may get the witness to sign for a winner who has left. What both signed themselves comes first.
    subjectOf: ({ result }) => idOf(result.match),
    doubtOf: ({ signatures }) => signatures.filter((signature) => typeof signature !== "string").length,
    isGenuine: (signed) => signed.result.match.room === roomId && isSignedByBoth(cryptography, signed),
  };
  const replays: ArchiveRules<SharedReplay> = {
    most: MAX_REPLAYS,
    idOf,
    timeOf: ({ replay }) => replay.at,
    ownerOf: ({ key }) => key,
    subjectOf: ({ key, replay }) => key + replay.match,
    doubtOf: () => 0,
    isGenuine: ({ replay, key, signature }) => cryptography.isSignedBy(key, ["replay", replay], signature),
  };
  return {
    results: createArchive(results, onAdded.results, savedResults),
    replays: createArchive(replays, onAdded.replays),
  };
}

/** A match's replay, as one of its two players shared it. */
export function replayCodeOf({ replays }: Archives, { result: { match } }: SignedResult): string | undefined {
  return replays.items.find(({ replay, key }) => replay.match === match.id && match.players.includes(key))
    ?.replay.code;
}
