// A room has two addresses that say nothing about each other: one follows from its code, and is for members,
// and one is its watch code. Each comes with a key pair, so that a keeper can prove that the room is theirs.
import { readAcrossGaps, sharedLinkIn } from "../../parsing/link.ts";
import { type Cryptography, digestOf, type Identity } from "./keys.ts";

/** The prefix keeps our rooms apart from other people's peers on a shared PeerJS server. */
const PREFIX = "maai-";
const WATCH_CODE_LENGTH = 24;

export interface Address {
  /** What the keeper listens under. */
  readonly id: string;
  /** Whoever may keep the room holds it. */
  readonly identity: Identity;
}

export function memberAddress({ stretch, identityFrom }: Cryptography, code: string): Address {
  const hash = stretch(code);
  return { id: PREFIX + hash.slice(0, 16), identity: identityFrom(hash) };
}

/** A watch code is the digest of a public key, whose secret is random and known only to members. */
export function watchCodeOf(watchKey: string): string {
  return digestOf(watchKey).slice(0, WATCH_CODE_LENGTH);
}

export const watchIdOf = (watchCode: string): string => PREFIX + watchCode;

export function watchAddress({ identityFrom }: Cryptography, watchSecret: string): Address {
  const identity = identityFrom(watchSecret);
  return { id: watchIdOf(watchCodeOf(identity.key)), identity };
}

const WATCH_CODE = new RegExp(`^[\\da-f]{${WATCH_CODE_LENGTH}}(?![a-z\\d])`, "i");

/** Finds the watch code in a link, or in what a chat program has left of its last part. */
export function readWatchCode(text: string): string | undefined {
  const link = sharedLinkIn(text);
  const delivered = link?.page === "watch" || link?.page === "stream" ? link.code : text;
  return readAcrossGaps(delivered, (code) => WATCH_CODE.exec(code)?.[0].toLowerCase());
}
