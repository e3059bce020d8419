// The whole library as one zip: ordinary `.maai` files, and an index of what the files do not say.

import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from "fflate";
import * as v from "valibot";
import { orUndefined } from "../../../replays/fault.ts";
import { MAX_REPLAY_BYTES, REPLAY_EXTENSION } from "../../../replays/index.ts";
import { BadInput } from "../../content/bad-input.ts";
import { type Entry, KINDS, type Marks } from "./entry.ts";

const INDEX_NAME = "library.json";
const INDEX_VERSION = 1;
/** The most that a zip without extensions holds, less the index. */
const MAX_ARCHIVE_FILES = 65_534;
/** Packed, and unpacked. */
export const MAX_ARCHIVE_BYTES = 400_000_000;
const MAX_INDEX_BYTES = 20_000_000;
/** The last day that a `Date` can be. */
const MAX_TIME_MS = 8.64e15;

const IndexSchema = v.object({
  version: v.literal(INDEX_VERSION),
  matches: v.array(
    v.object({
      file: v.string(),
      kind: v.picklist(KINDS),
      keptAt: v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_TIME_MS)),
      isFavourite: v.boolean(),
    }),
  ),
});

export function writeArchive(entries: readonly Entry[], fileNameOf: (entry: Entry) => string): Uint8Array {
  const files = entries.map((entry) => [`${entry.id}-${fileNameOf(entry)}`, entry.bytes] as const);
  const matches = entries.map(({ kind, keptAt, isFavourite }, index) => ({
    file: files[index][0],
    kind,
    keptAt,
    isFavourite,
  }));
  const index = strToU8(JSON.stringify({ version: INDEX_VERSION, matches }, null, 2));
  return zipSync(Object.fromEntries([[INDEX_NAME, index], ...files]));
}

export function isArchive(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 0x08;
}

export interface ArchivedFile {
  readonly name: string;
  /** Missing if it is larger than any replay, and so was never unpacked. */
  readonly bytes?: Uint8Array;
  readonly marks?: Marks;
}

/** Zips made by hand have folders, with either slash. */
const baseName = (path: string): string => path.replace(/^.*[/\\]/s, "");

function isReplayName(path: string): boolean {
  return path.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`) && !baseName(path).startsWith("._");
}

/** An index that cannot be read costs only dates and favourites, so the matches are taken without it. */
function marksIn(index: Uint8Array | undefined, source: string): ReadonlyMap<string, Marks> {
  const value: unknown = index && orUndefined(() => JSON.parse(strFromU8(index)));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(INDEX_VERSION)) }), value)) {
    throw new BadInput(`${source} is from a newer Maai. Update Maai to import it.`);
  }
  const matches = v.is(IndexSchema, value) ? value.matches : [];
  return new Map(
    matches.map(({ file, kind, keptAt, isFavourite }) => [file.normalize(), { kind, keptAt, isFavourite }]),
  );
}

/** The replays in any zip. Sizes are checked before anything is unpacked. */
export function readArchive(bytes: Uint8Array, source: string): ArchivedFile[] {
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
  const isWanted = ({ name, size, originalSize }: UnzipFileInfo): boolean =>
    Math.max(size, originalSize) <=
    (isReplayName(name) ? MAX_REPLAY_BYTES : baseName(name) === INDEX_NAME ? MAX_INDEX_BYTES : -1);

  if (bytes.length > MAX_ARCHIVE_BYTES) throw tooLarge;
  unzip((file) => {
    if (listed.push(file) > MAX_ARCHIVE_FILES + 1) throw tooLarge;
    return false;
  });
  const unpackedBytes = listed
    .filter(isWanted)
    .reduce((sum, file) => sum + Math.max(file.size, file.originalSize), 0);
  if (unpackedBytes > MAX_ARCHIVE_BYTES) throw tooLarge;

  const files = unzip(isWanted);
  const marks = marksIn(Object.entries(files).find(([path]) => baseName(path) === INDEX_NAME)?.[1], source);
  const replays = listed.filter(({ name }) => isReplayName(name));
  if (replays.length === 0) throw new BadInput(`There is no .${REPLAY_EXTENSION} file in ${source}.`);
  return replays.map(({ name }) => ({
    name: baseName(name),
    bytes: files[name],
    marks: marks.get(baseName(name).normalize()),
  }));
}
