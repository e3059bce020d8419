import * as v from "valibot";
import { readAcrossGaps, sharedLinkIn } from "../../parsing/link.ts";

/** No two look alike, and without vowels they spell no words. */
const ALPHABET = "0123456789CDFGHJKMNPQRTVWXY";
/** Each letter that is left out is read as the symbol that it resembles. */
const LOOK_ALIKES: Readonly<Record<string, string>> = {
  O: "0",
  I: "1",
  L: "1",
  Z: "2",
  E: "3",
  A: "4",
  S: "5",
  B: "8",
  U: "V",
};
/** 27^8 is 282 billion codes. */
const LENGTH = 8;
/** Bytes from here up would favour the first symbols. */
const FAIR_BYTES = 256 - (256 % ALPHABET.length);

/** A code as it is shown and stored, such as `7KQ2-XM9D`. */
export function newRoomCode(): string {
  let symbols = "";
  while (symbols.length < LENGTH) {
    // Unlike most of `crypto`, this is also there on a plain-HTTP page.
    const [byte] = crypto.getRandomValues(new Uint8Array(1));
    if (byte < FAIR_BYTES) symbols += ALPHABET[byte % ALPHABET.length];
  }
  return withDash(symbols);
}

export const RoomCodeSchema = v.pipe(
  v.string(),
  v.check((code) => codeTypedAs(code) === code),
);

/** Finds the code in what a player typed or pasted, be it a whole invitation. */
export function readRoomCode(text: string): string | undefined {
  const link = sharedLinkIn(text);
  if (link?.page !== "join" && link?.page !== "host") return codeTypedAs(text);
  return readAcrossGaps(link.code, (code) => codeTypedAs(code.split(/[^a-z\d-]/i)[0]));
}

function codeTypedAs(text: string): string | undefined {
  const typed = text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}\u2212]/gu, "");
  const symbols = Array.from(typed, (symbol) => LOOK_ALIKES[symbol] ?? symbol);
  const isCode = symbols.length === LENGTH && symbols.every((symbol) => ALPHABET.includes(symbol));
  return isCode ? withDash(symbols.join("")) : undefined;
}

function withDash(symbols: string): string {
  return `${symbols.slice(0, LENGTH / 2)}-${symbols.slice(LENGTH / 2)}`;
}
