import { fstatSync, writeFileSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { BadInput } from "../../parsing/bad-input.ts";

export const STANDARD_OUTPUT = 1;
export const EXIT_CHECK_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

export interface OutputOptions {
  readonly json?: boolean;
}

export const JSON_FLAG = ["--json", "print one JSON document"] as const;

/** Where the system's own words are unclear. */
const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  ENOTDIR: "part of its path is not a folder",
  EEXIST: "part of its path is not a folder",
  EACCES: "permission is denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
};

/** Turns the system's refusal into one line: "Cannot ACTION: why." Any other error is given back. */
export function explainFailure(action: string, error: unknown): Error {
  const { code = "", errno, message } = error as NodeJS.ErrnoException;
  if (errno === undefined) return error as Error;
  return new BadInput(`Cannot ${action}: ${CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? message}.`);
}

/** A name from a stranger's file must not move the cursor, start a line or turn the text around. */
function printable(line: string): string {
  return line.replace(/[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu, "\ufffd");
}

/** Says something on standard error, in one line. */
export function remark(message: string): void {
  console.error(`maai: ${printable(message.trim().replace(/\s*[\r\n]+\s*/g, " "))}`);
}

/** Writes to standard output. */
export function print(data: Uint8Array | string, done?: (failure?: Error | null) => void): void {
  if (!fstatSync(STANDARD_OUTPUT).isFile()) {
    process.stdout.write(data, done);
    return;
  }
  try {
    // On a file, `process.stdout` does not notice a disk that took only part of a write.
    writeFileSync(STANDARD_OUTPUT, data);
  } catch (error) {
    throw explainFailure("write to standard output", error);
  }
  done?.();
}

/** Prints a command's result as JSON, or as the lines that `describe` gives. */
export function report<Result>(
  options: OutputOptions,
  result: Result,
  describe: (result: Result) => readonly string[],
): void {
  print(`${options.json ? JSON.stringify(result, null, 2) : describe(result).map(printable).join("\n")}\n`);
}

/** Lines up rows of cells in columns. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      widths[column] = Math.max(widths[column] ?? 0, String(cell).length);
    });
  }
  return rows.map((row) =>
    row
      .map((cell, column) => String(cell).padEnd(widths[column]))
      .join("  ")
      .trimEnd(),
  );
}

const WIDTH = 30;
/** A log gets a line for each tenth, as it cannot redraw one. */
const LOGGED_STEPS = 10;

export function createProgressBar(stream: {
  readonly isTTY?: boolean;
  write(text: string): void;
}): (done: number, total: number) => void {
  const steps = stream.isTTY ? 100 : LOGGED_STEPS;
  let shownStep = -1;
  return (done, total) => {
    const step = Math.floor((done * steps) / total);
    if (step === shownStep) return;
    shownStep = done === total ? -1 : step;
    const filled = "#".repeat(Math.floor((step * WIDTH) / steps));
    const bar = `[${filled.padEnd(WIDTH, "-")}] ${(step * 100) / steps}%`;
    if (stream.isTTY) stream.write(done === total ? `\r${" ".repeat(bar.length)}\r` : `\r${bar}`);
    else stream.write(`${bar}\n`);
  };
}
