import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { BadInput, orUndefined } from "./bad-input.ts";
import { quote } from "./names.ts";

/** Reads UTF-8, or UTF-16 with its byte order mark. Any other encoding could only be guessed at. */
export function decodeText(bytes: Uint8Array, source: string): string {
  const decoder = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true });
  const text = orUndefined(() => decoder.decode(bytes));
  if (text !== undefined && !text.includes("\0")) return text;
  throw new BadInput(`${source} is not UTF-8 text. Open it in an editor, and save it as UTF-8.`);
}

export const MAX_FILE_BYTES = 256 * 1024;
const MAX_NESTING = 16;

const OPTIONS = { allowTrailingComma: true };

const FAULTS: Readonly<Record<string, string>> = {
  InvalidSymbol: 'is not JSON; figures go in digits, and names and text in straight "double quotes"',
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: 'a field name in "double quotes" is expected; decimals take a point, as in 1.5',
  ValueExpected: "a value is missing",
  ColonExpected: "a colon is missing",
  CommaExpected: "a comma is missing",
  CloseBraceExpected: "a closing } is missing; the file may be cut short",
  CloseBracketExpected: "a closing ] is missing; the file may be cut short",
  EndOfFileExpected: "there is more text after the closing }",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a closing quote is missing",
};

/** Stops at the first syntax error, repeated field or excess of nesting. */
function checkSyntax(text: string, source: string): void {
  const fail = (line: number, column: number, fault: string): never => {
    throw new BadInput(`${source}: line ${line + 1}, column ${column + 1}: ${fault}.`);
  };
  const openGroups: Set<string>[] = [];
  const open = (_offset: number, _length: number, line: number, column: number): void => {
    if (openGroups.push(new Set()) > MAX_NESTING)
      fail(line, column, `it nests deeper than ${MAX_NESTING} levels`);
  };
  const close = (): void => void openGroups.pop();
  visit(
    text,
    {
      onObjectBegin: open,
      onArrayBegin: open,
      onObjectEnd: close,
      onArrayEnd: close,
      onObjectProperty(name, _offset, _length, line, column) {
        const names = openGroups[openGroups.length - 1];
        if (names.has(name)) fail(line, column, `${JSON.stringify(name)} is given twice`);
        if (name === "__proto__") fail(line, column, '"__proto__" cannot be a name');
        names.add(name);
      },
      onError(code, offset, length, line, column) {
        const name = printParseErrorCode(code);
        const fault = FAULTS[name] ?? "this character is not allowed here";
        fail(
          line,
          column,
          name === "InvalidSymbol" ? `${quote(text.slice(offset, offset + length))} ${fault}` : fault,
        );
      },
    },
    OPTIONS,
  );
}

/** Reads a JSON file as people save and type it: with comments and trailing commas. */
export function readJson(bytes: Uint8Array, source: string, maxBytes = MAX_FILE_BYTES): unknown {
  if (bytes.length > maxBytes) {
    throw new BadInput(`${source}: the file is larger than the limit of ${maxBytes / 1024} kB.`);
  }
  // Text pasted from a web page brings no-break spaces with it.
  const text = decodeText(bytes, source).replaceAll("\u00a0", " ");
  if (text.trim() === "") throw new BadInput(`${source}: the file is empty.`);
  checkSyntax(text, source);
  return parse(text, [], OPTIONS);
}
