// The library's zip: ordinary `.maai` files, and an index of what they do not say. A backup adds a file with all else.

import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, Zip, ZipDeflate } from "fflate";
import * as v from "valibot";
import { MAX_REPLAY_BYTES, REPLAY_EXTENSION } from "../../../../replays/index.ts";
import { SIDES } from "../../../engine/index.ts";
import { BadInput, orUndefined } from "../../../parsing/bad-input.ts";
import { type Entry, type Metadata, REPLAY_KINDS } from "./entry.ts";

const INDEX_NAME = "library.json";
const BACKUP_NAME = "backup.json";
const INDEX_VERSION = 1;
/** The most that a zip without extensions holds, less the index. */
const MAX_ARCHIVE_FILES = 65_534;
/** How much is packed between two pauses. */
const PIECE_BYTES = 64 * 1024;
/** The limit holds both before and after unpacking. */
export const MAX_ARCHIVE_BYTES = 400_000_000;
const MAX_INDEX_BYTES = 20_000_000;
/** The last day that a `Date` can be. */
const MAX_TIME_MS = 8.64e15;

const IndexSchema = v.object({
  version: v.literal(INDEX_VERSION),
  matches: v.array(
    v.object({
      file: v.string(),
      kind: v.picklist(REPLAY_KINDS),
      keptAt: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_TIME_MS)),
      isFavourite: v.boolean(),
      side: v.optional(v.picklist(SIDES)),
    }),
  ),
});

/** Pauses often, for `inSlices`. `backupJson` is the text of `writeBackup`, for a backup. */
export function* writeArchive(
  entries: readonly Entry[],
  fileNameOf: (entry: Entry) => string,
  backupJson?: string,
): Generator<void, Blob> {
  const blobs: Blob[] = [];
  const pieces: BlobPart[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    // A blob copies its pieces, which takes long if they all come at once.
    if (pieces.push(piece as BlobPart) >= 64) blobs.push(new Blob(pieces.splice(0)));
  });
  function* add(name: string, bytes: Uint8Array): Generator<void> {
    const file = new ZipDeflate(name);
    zip.add(file);
    for (let start = 0; start === 0 || start < bytes.length; start += PIECE_BYTES) {
      file.push(bytes.subarray(start, start + PIECE_BYTES), start + PIECE_BYTES >= bytes.length);
      yield;
    }
  }
  const matches: v.InferOutput<typeof IndexSchema>["matches"] = [];
  for (const entry of entries) {
    const { id, kind, keptAt, isFavourite, side, bytes } = entry;
    const file = `${id}-${fileNameOf(entry)}`;
    matches.push({ file, kind, keptAt, isFavourite, side });
    yield* add(file, bytes);
  }
  yield* add(INDEX_NAME, strToU8(JSON.stringify({ version: INDEX_VERSION, matches }, null, 2)));
  if (backupJson) yield* add(BACKUP_NAME, strToU8(backupJson));
  zip.end();
  return new Blob([...blobs, ...pieces]);
}

export interface Archive {
  readonly replays: readonly ArchivedFile[];
  /** For `readBackup`. Missing from a zip of replays alone. */
  readonly backupJson?: Uint8Array;
}

export interface ArchivedFile {
  readonly name: string;
  /** Missing if it is larger than any replay, and so was never unpacked. */
  readonly bytes?: Uint8Array;
  readonly metadata?: Metadata;
}

/** Zips made by hand have folders, with either slash. */
const baseName = (path: string): string => path.replace(/^.*[/\\]/s, "");

function isReplayName(path: string): boolean {
  return path.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`) && !baseName(path).startsWith("._");
}

/** A stored file takes its packed size, whatever it says of the other. */
const sizeOf = ({ size, originalSize }: UnzipFileInfo): number => Math.max(size, originalSize);

function isWanted(file: UnzipFileInfo): boolean {
  if (isReplayName(file.name)) return sizeOf(file) <= MAX_REPLAY_BYTES;
  return [INDEX_NAME, BACKUP_NAME].includes(baseName(file.name)) && sizeOf(file) <= MAX_INDEX_BYTES;
}

/** An index that cannot be read costs only dates and favourites, so the matches are taken without it. */
function metadataIn(index: Uint8Array | undefined, source: string): ReadonlyMap<string, Metadata> {
  const value: unknown = index && orUndefined(() => JSON.parse(strFromU8(index)));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(INDEX_VERSION)) }), value)) {
    throw new BadInput(`${source} is from a newer Maai. Update Maai to import it.`);
  }
  const { success, output } = v.safeParse(IndexSchema, value);
  return new Map(success ? output.matches.map(({ file, ...metadata }) => [file.normalize(), metadata]) : []);
}

/** What Maai can use of any zip. Sizes are checked before anything is unpacked. */
export function readArchive(bytes: Uint8Array, source: string): Archive {
  const tooLarge = new BadInput(
    `${source} is too large: a zip may hold ${MAX_ARCHIVE_FILES} files and ${MAX_ARCHIVE_BYTES / 1e6} MB. Import it in parts.`,
  );
  const listed: UnzipFileInfo[] = [];
  const unzip = (filter: (file: UnzipFileInfo) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(bytes, { filter });
    } catch (error) {
      throw error === tooLarge
        ? error
        : new BadInput(`${source} is a damaged or cut zip, or one with a password.`);
    }
  };

  if (bytes.length > MAX_ARCHIVE_BYTES) throw tooLarge;
  unzip((file) => {
    if (listed.push(file) > MAX_ARCHIVE_FILES + 1) throw tooLarge;
    return false;
  });
  const unpackedBytes = listed.filter(isWanted).reduce((sum, file) => sum + sizeOf(file), 0);
  if (unpackedBytes > MAX_ARCHIVE_BYTES) throw tooLarge;

  const files = unzip(isWanted);
  const named = (name: string): Uint8Array | undefined =>
    Object.entries(files).find(([path]) => baseName(path) === name)?.[1];
  const metadata = metadataIn(named(INDEX_NAME), source);
  const backupJson = named(BACKUP_NAME);
  const replays = listed
    .filter(({ name }) => isReplayName(name))
    .map(({ name }) => ({
      name: baseName(name),
      bytes: files[name],
      metadata: metadata.get(baseName(name).normalize()),
    }));
  if (replays.length === 0 && !backupJson)
    throw new BadInput(`There is no .${REPLAY_EXTENSION} file in ${source}.`);
  return { replays, backupJson };
}
