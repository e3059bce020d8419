export const EXIT_CHECK_FAILED = 1;
export const EXIT_BAD_INPUT = 2;

export interface OutputOptions {
  readonly json?: boolean;
}

export const JSON_FLAG = ["--json", "print one JSON document"] as const;

/** Prints a command's result as JSON, or as the lines that `describe` gives. */
export function report<Result>(
  options: OutputOptions,
  result: Result,
  describe: (result: Result) => readonly string[],
): void {
  console.log(options.json ? JSON.stringify(result, null, 2) : describe(result).join("\n"));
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
