// What outlasts a match: signed results, and signed replays. They vouch for themselves, so anybody may pass
// them on, and two copies of an archive are merged by taking all that is in either.
import * as v from "valibot";
import { isSignedByBoth, type SignedResult, TimeSchema } from "../match/result.ts";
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
    code: v.pipe(v.string(), v.maxLength(MAX_REPLAY_CHARACTERS)),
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
}

const MAX_WAITING_OFFERS = 256;

function createArchive<Item>(rules: ArchiveRules<Item>, onAdded: (item: Item) => void): Archive<Item> {
  const { most, idOf, timeOf, isGenuine } = rules;
  const byId = new Map<string, Item>();
  const offers: { readonly items: Item[]; readonly onForgery: () => void }[] = [];
  const archive = {
    items: [] as readonly Item[],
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
      // Every copy drops the same ones, in whatever order it got them.
      const all = [...archive.items, ...fresh].sort(
        (a, b) => timeOf(a) - timeOf(b) || (idOf(a) < idOf(b) ? -1 : 1),
      );
      for (const oldest of all.splice(0, all.length - most)) byId.delete(idOf(oldest));
      archive.items = all;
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
): Archives {
  const results: ArchiveRules<SignedResult> = {
    most: MAX_RESULTS,
    idOf: ({ result }) => idOf(result),
    timeOf: ({ result }) => result.match.at,
    isGenuine: (signed) => signed.result.match.room === roomId && isSignedByBoth(cryptography, signed),
  };
  const replays: ArchiveRules<SharedReplay> = {
    most: MAX_REPLAYS,
    idOf,
    timeOf: ({ replay }) => replay.at,
    isGenuine: ({ replay, key, signature }) => cryptography.isSignedBy(key, ["replay", replay], signature),
  };
  return {
    results: createArchive(results, onAdded.results),
    replays: createArchive(replays, onAdded.replays),
  };
}

/** A match's replay, as one of its two players shared it. */
export function replayCodeOf({ replays }: Archives, { result: { match } }: SignedResult): string | undefined {
  return replays.items.find(({ replay, key }) => replay.match === match.id && match.players.includes(key))
    ?.replay.code;
}
