// Chat and mail programs wrap, escape and quote the links that pass through them. This undoes that.

import { orUndefined } from "./bad-input.ts";

/** The pages whose addresses players send to each other. Each is followed by a code. */
const SHARED_PAGES = ["replay/link", "creator/shared", "join", "host", "watch", "stream"] as const;
/** Far more lines than mail makes of a fighter's link. It bounds the work that a link can ask for. */
const MAX_GAPS = 100;

export interface SharedLink {
  readonly page: (typeof SHARED_PAGES)[number];
  /** It may have gaps in it, and words after it. */
  readonly code: string;
}

/** Half a character, or a soft hyphen in another code page, becomes a gap. */
const unescaped = (escapes: string): string => orUndefined(() => decodeURIComponent(escapes)) ?? " ";

/** Leaves one space for each gap, because a gap may also be where the link ends. */
function mended(text: string): string {
  return text
    .replace(/%(25)+/g, "%")
    .replace(/(%[\da-f]{2})+/gi, unescaped)
    .normalize("NFKC")
    .replace(/[\r\n][> ]+/g, " ")
    .replace(/[\\\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/\p{Dash}/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** Finds a link in an address, or in a whole message. */
export function sharedLinkIn(text: string): SharedLink | undefined {
  const message = mended(text);
  for (const page of SHARED_PAGES) {
    const code = new RegExp(`# ?/? ?${[...page].join(" ?")} ?/ ?([^/]*)`, "i").exec(message)?.[1];
    if (code !== undefined) return { page, code };
  }
  return undefined;
}

/** For a code that states its own length. */
export function withoutGaps(code: string): string {
  return mended(code).replaceAll(" ", "");
}

/** For one that does not: gives it to `read` up to each gap in turn, until that makes something of it. */
export function readAcrossGaps<Value>(
  code: string,
  read: (code: string) => Value | undefined,
): Value | undefined {
  let joined = "";
  for (const piece of mended(code).split(" ", MAX_GAPS)) {
    joined += piece;
    const value = read(joined);
    if (value !== undefined) return value;
  }
  return undefined;
}

export function toBase64Url(bytes: Uint8Array): string {
  const text = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  return btoa(text).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Throws if the text is not base64. */
export function fromBase64Url(text: string): Uint8Array {
  return Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (character) =>
    character.charCodeAt(0),
  );
}
