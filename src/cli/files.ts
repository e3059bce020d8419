import { closeSync, mkdirSync, openSync, readSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { BadInput } from "../content/bad-input.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

function explain(verb: string, path: string, error: unknown): BadInput {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return new BadInput(`Cannot ${verb} ${path}: ${CAUSES[code] ?? message}.`);
}

/** Reads at most one byte past `maxBytes`, so that a parser can refuse a huge file that was never loaded. */
export function readUserFile(path: string, maxBytes: number): Uint8Array {
  const bytes = new Uint8Array(maxBytes + 1);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    let length = 0;
    for (let got = -1; got !== 0 && length < bytes.length; length += got) {
      got = readSync(descriptor, bytes, length, bytes.length - length, null);
    }
    return bytes.slice(0, length);
  } catch (error) {
    throw explain("read", path, error);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function writeUserFile(path: string, contents: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, contents);
  } catch (error) {
    throw explain("write", path, error);
  }
}
