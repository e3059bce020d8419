import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { BadInput } from "./bad-input.ts";

/** Reads UTF-8, or UTF-16 with its byte order mark. Any other encoding could only be guessed at. */
export function decodeText(bytes: Uint8Array, source: string): string {
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0")) return text;
  } catch {
    // Refused below, as is text with zeros in it.
  }
  throw new BadInput(`${source} is not UTF-8 text. Open it in an editor, and save it as UTF-8.`);
}
