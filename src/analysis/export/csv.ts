export type Cell = string | number | boolean;

/** Spreadsheets run text that begins with one of these, in either width, even after blanks. */
const FORMULA = /^[\s\p{Cf}]*[=+\-@＝＋－＠]/u;

function cellText(cell: Cell): string {
  // `String` gives the same, but V8 caches what it makes of numbers, and a long table piles those up.
  if (typeof cell !== "string") return JSON.stringify(cell);
  // Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell there, quoted or not.
  const text = cell.replace(/[^;\t\r\n]+/g, (piece) => (FORMULA.test(piece) ? `'${piece}` : piece));
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** As RFC 4180 has it, and with users' text kept from being run as a formula. */
export function* csvOf(rows: Iterable<readonly Cell[]>): Generator<string> {
  for (const row of rows) yield `${row.map(cellText).join(",")}\r\n`;
}
