// Every file that a command reads or writes goes through here. "-" is standard input or output.

import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  createWriteStream,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
} from "node:fs";
import { dirname } from "node:path";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { BadInput } from "../../parsing/bad-input.ts";
import { explainFailure, print, STANDARD_OUTPUT } from "./output.ts";

const BATCH_CHARACTERS = 16 * 1024;
/** How long to wait for a file that another program holds, as virus scanners do on Windows. */
const BUSY_MS = 1000;

/** The name that each file was read under, by what stays the same under all of its names. */
const filesRead = new Map<string, string>();
const identityOf = ({ dev, ino }: BigIntStats): string => `${dev}:${ino}`;

/** Reads at most one byte past `maxBytes`, so that a parser can refuse a huge file that was never loaded. */
export function readUserFile(path: string, maxBytes: number): Uint8Array {
  const bytes = new Uint8Array(maxBytes + 1);
  let descriptor = 0;
  try {
    if (path !== "-") descriptor = openSync(path, "r");
    const file = fstatSync(descriptor, { bigint: true });
    if (file.isFile()) filesRead.set(identityOf(file), path);
    let length = 0;
    for (let got = -1; got !== 0 && length < bytes.length; length += got) {
      got = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
    refuseIfRead(fstatSync(STANDARD_OUTPUT, { bigint: true }), "Standard output");
    return bytes.slice(0, length);
  } catch (error) {
    throw explainFailure(`read ${path}`, error);
  } finally {
    if (descriptor !== 0) closeSync(descriptor);
  }
}

function refuseIfRead(file: BigIntStats, name: string): void {
  const readAs = filesRead.get(identityOf(file));
  if (readAs === undefined) return;
  throw new BadInput(`${name} would write over ${readAs}, which this command reads. Choose another file.`);
}

function fileAt(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true, throwIfNoEntry: false });
  } catch (error) {
    throw explainFailure(`write ${path}`, error);
  }
}

/** True of "-", and of other names for the same file or pipe, such as /dev/stdout. */
export function isStandardOutput(path: string): boolean {
  if (path === "-") return true;
  const file = fileAt(path);
  const output = fstatSync(STANDARD_OUTPUT, { bigint: true });
  return file !== undefined && !file.isCharacterDevice() && identityOf(file) === identityOf(output);
}

function* batchesOf(contents: Uint8Array | Iterable<string>): Generator<Uint8Array | string> {
  if (contents instanceof Uint8Array) return yield contents;
  let batch = "";
  for (const piece of contents) {
    batch += piece;
    if (batch.length < BATCH_CHARACTERS) continue;
    yield batch;
    batch = "";
  }
  yield batch;
}

async function writeWhole(path: string, stream: Readable): Promise<void> {
  // The folder comes first, since "new/../a.maai" names nothing until "new" is there.
  mkdirSync(dirname(path), { recursive: true });
  const file = fileAt(path);
  // A device or a pipe must not be replaced by a file, and a folder fails here for what it is.
  if (file ? !file.isFile() : /[\\/]$/.test(path)) return pipeline(stream, createWriteStream(path));
  if (file) {
    refuseIfRead(file, `--out ${path}`);
    // Replacing a file needs only the right to write in its folder, which would get round a read-only one.
    accessSync(path, constants.W_OK);
  }
  // Loaded late, because it takes over the signals that `serve` handles itself.
  const { writeFile } = await import("atomically");
  // At a limit on the size of files, `atomically` would raise this signal again, and exit with no message.
  process.on("SIGXFSZ", () => {});
  // Always a stream: given bytes, it writes once, and does not notice a disk that took only some of them.
  await writeFile(path, stream, { timeout: BUSY_MS });
}

/** Writes a file whole or not at all, and never one that was read. Text is taken only as fast as it is written. */
export async function writeUserFile(path: string, contents: Uint8Array | Iterable<string>): Promise<void> {
  if (path.trim() === "") throw new BadInput("--out is empty. Give a file, or - for standard output.");
  if (isStandardOutput(path)) {
    for (const batch of batchesOf(contents)) {
      const failure = await new Promise((resolve) => print(batch, resolve));
      if (failure) return;
    }
    return;
  }
  await writeWhole(path, Readable.from(batchesOf(contents), { objectMode: false })).catch((error) => {
    throw explainFailure(`write ${path}`, error);
  });
}
