// `cpu:LEVEL` and `bot:FILE`, wherever a command takes a player.

import { existsSync } from "node:fs";
import { register } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { InvalidArgumentError, Option } from "commander";
import { BadInput } from "../../parsing/bad-input.ts";
import { findName } from "../../parsing/names.ts";
import { createCpu } from "../../play/bots/index.ts";
import { describeThrown, MAX_LATE_FRAMES, type NamedBot } from "../../play/bots/seat.ts";
import { CPU_LEVELS, type CpuLevel } from "../../play/cpu/index.ts";
import { wholeNumber } from "./arguments.ts";

/** Plain data, so that it can be sent to a worker thread. */
export type PlayerChoice = { readonly level: CpuLevel } | { readonly file: string };

const PLAYERS = `${CPU_LEVELS.map((level) => `cpu:${level}`).join(", ")}, bot:FILE`;
export const LATE_FLAG = [
  "--late <frames>",
  "how late bots see the match",
  wholeNumber(0, MAX_LATE_FRAMES),
  0,
] as const;

function playerChoice(typed: string): PlayerChoice {
  const file = /^\s*bot\s*:\s*(.+)$/i.exec(typed)?.[1];
  if (file !== undefined) return { file };
  const level = findName(typed.replace(/^\s*cpu\s*:/i, ""), CPU_LEVELS);
  if (level === undefined) throw new InvalidArgumentError(`Give one of ${PLAYERS}.`);
  return { level };
}

export function playerOption(flag: string): Option {
  return new Option(`${flag} <player>`, PLAYERS)
    .argParser(playerChoice)
    .default({ level: "normal" }, "cpu:normal");
}

/** A bot's `maai/engine` is the one built beside this command, so a bot needs no project around it. */
function lendEngine(): void {
  const path = fileURLToPath(import.meta.url);
  const built = resolve(path, "../../engine/index.js");
  if (!existsSync(built)) return;
  const engine = JSON.stringify(pathToFileURL(built));
  const hook = `export const resolve = (name, context, next) => next(name === "maai/engine" ? ${engine} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

function explainLoading(file: string, thrown: unknown): string {
  const { code } = Object(thrown);
  if (code === "ERR_UNKNOWN_FILE_EXTENSION") return "a bot's name must end in .js or .mjs, in small letters.";
  // Node keeps the line of a mistake in a module to itself.
  const advice =
    thrown instanceof SyntaxError ? `. For the line of a typing mistake, run: node --check ${file}` : "";
  return describeThrown(thrown) + advice;
}

export async function loadBot(choice: PlayerChoice): Promise<NamedBot> {
  if ("level" in choice)
    return { name: `CPU ${choice.level}`, create: (options) => createCpu(choice.level, options) };
  const { file } = choice;
  if (!existsSync(file)) throw new BadInput(`Cannot read ${file}: there is no such file.`);
  lendEngine();
  const { default: create } = await import(/* @vite-ignore */ pathToFileURL(resolve(file)).href).catch(
    (thrown) => {
      throw new BadInput(`Cannot load ${file}: ${explainLoading(file, thrown)}`);
    },
  );
  if (typeof create === "function") return { name: file, create };
  throw new BadInput(
    `${file} is not a bot: its default export must be ({ player, seed }) => (match) => buttons.`,
  );
}
