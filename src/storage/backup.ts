// Everything in kept/, as one file.

import * as v from "valibot";
import { BadInput } from "../content/bad-input.ts";
import { readJson } from "../content/reading/json.ts";
import { placeIn } from "../content/reading/place.ts";
import { isFields } from "../content/reading/tidy.ts";
import { validate } from "../content/reading/validate.ts";
import { mergeFighters } from "../profile/own-fighters.ts";
import { fighters } from "./kept/fighters.ts";
import { mergeProfiles, profile } from "./kept/profile.ts";
import { contentsOf, type Label } from "./labelled.ts";
import type { Stored } from "./stored.ts";

/** More than a browser's storage holds. */
export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;

const LABEL: Label = { format: "maai-backup", version: 1 };
const BackupSchema = v.object({ kept: v.record(v.string(), v.unknown(), "a group of fields in { }") });

function isStored(value: unknown): value is Stored<unknown> {
  return isFields(value) && "seal" in value;
}

const KEPT = Object.values(import.meta.glob<object>("./kept/*.ts", { eager: true }))
  .flatMap((module): unknown[] => Object.values(module))
  .filter(isStored);

export function writeBackup(): string {
  const kept = Object.fromEntries(KEPT.map((value) => [value.name, value.seal()]));
  return `${JSON.stringify({ ...LABEL, kept }, null, 2)}\n`;
}

/** Tries the change now, so that whatever is wrong with it is known before anything is changed. */
function prepare<Value>(
  value: Stored<Value>,
  envelope: unknown,
  merge: (ours: Value, theirs: Value) => Value,
): () => void {
  const theirs = value.open(envelope);
  merge(value.current.peek(), theirs);
  return () => value.update((ours) => merge(ours, theirs));
}

function restoreOf(value: Stored<unknown>, envelope: unknown): () => void {
  if (value.name === profile.name) return prepare(profile, envelope, mergeProfiles);
  if (value.name === fighters.name) return prepare(fighters, envelope, mergeFighters);
  return prepare(value, envelope, (_ours, theirs) => theirs);
}

export interface Backup {
  /** The names of what it holds, and of what this version of the game has no place for. */
  readonly parts: readonly string[];
  readonly unknownParts: readonly string[];
  /** Adds its progress and fighters to those here, and replaces everything else. */
  restore(): void;
}

/** Checks the whole file, and changes nothing. */
export function readBackup(bytes: Uint8Array, fileName: string): Backup {
  const place = placeIn(fileName);
  const contents = contentsOf(readJson(bytes, fileName, MAX_BACKUP_BYTES), LABEL, place);
  const { kept } = validate(BackupSchema, contents, place);
  const held = KEPT.filter(({ name }) => Object.hasOwn(kept, name));
  if (held.length === 0) throw new BadInput(`${fileName} holds nothing that this Maai can import.`);
  try {
    const restores = held.map((value) => restoreOf(value, kept[value.name]));
    const parts = held.map(({ name }) => name);
    return {
      parts,
      unknownParts: Object.keys(kept).filter((name) => !parts.includes(name)),
      restore() {
        for (const restore of restores) restore();
      },
    };
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${fileName} was not imported. ${error.message}`) : error;
  }
}
