// Everything in player-data/, as one JSON file. A backup's zip holds it beside the replays.

import * as v from "valibot";
import { readAfterHeader } from "../../content/file-kind.ts";
import { BadInput, placeIn } from "../../parsing/bad-input.ts";
import { isFields, validate } from "../../parsing/validate.ts";
import type { Stored } from "./stored.ts";

/** More than a browser's storage holds. */
export const MAX_BACKUP_BYTES = 16 * 1024 * 1024;

const HEADER = { format: "maai-backup", version: 1 };
const BackupSchema = v.object({ kept: v.record(v.string(), v.unknown(), "a group of fields in { }") });

function isStored(value: unknown): value is Stored<unknown> {
  return isFields(value) && "backUp" in value;
}

const PLAYER_DATA = Object.values(import.meta.glob<object>("./player-data/*.ts", { eager: true }))
  .flatMap((module): unknown[] => Object.values(module))
  .filter(isStored)
  // The choices point at fighters and rule files, so they are restored after those.
  .sort((a, b) => Number(a.name === "choices") - Number(b.name === "choices"));

export function writeBackup(): string {
  const kept = Object.fromEntries(PLAYER_DATA.map((value) => [value.name, value.backUp()]));
  return `${JSON.stringify({ ...HEADER, kept }, null, 2)}\n`;
}

export interface Backup {
  /** What this version of the game has no place for. */
  readonly unknownParts: readonly string[];
  /** Adds its record, fighters and progress to those here, and replaces the rest. Gives the parts that storage refused. */
  restore(): string[];
}

/** Checks the whole file, and changes nothing. */
export function readBackup(bytes: Uint8Array, fileName: string): Backup {
  const contents = readAfterHeader(bytes, fileName, "backup", HEADER.version, MAX_BACKUP_BYTES);
  const { kept } = validate(BackupSchema, contents, placeIn(fileName));
  const held = PLAYER_DATA.filter(({ name }) => Object.hasOwn(kept, name));
  if (held.length === 0) throw new BadInput(`${fileName} holds nothing that this Maai can import.`);
  try {
    const restores = held.map((value) => value.prepareRestore(kept[value.name]));
    return {
      unknownParts: Object.keys(kept).filter((part) => !held.some(({ name }) => name === part)),
      restore() {
        for (const restore of restores) restore();
        return held.filter((value) => !value.isSaved()).map(({ name }) => name);
      },
    };
  } catch (error) {
    throw error instanceof BadInput ? new BadInput(`${fileName} was not imported. ${error.message}`) : error;
  }
}
