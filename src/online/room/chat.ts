// Each line is signed, so that not even the keeper who passes it on can speak as somebody else.
import * as v from "valibot";
import {
  type Cryptography,
  DigestSchema,
  KeySchema,
  type Signable,
  SignatureSchema,
} from "../signalling/keys.ts";
import { createRateLimit, type RateLimit } from "../signalling/rate-limit.ts";

export const MAX_CHAT_LENGTH = 280;
export const CHAT_LINES_KEPT = 100;

/** For a pad or a phone, and all that strangers can say. */
export const PHRASES = [
  "Hello!",
  "Good luck!",
  "Nice one!",
  "Good game!",
  "One more?",
  "One moment.",
  "Thanks!",
  "I have to go.",
] as const;

export const ChatLineSchema = v.strictObject({
  key: KeySchema,
  nonce: DigestSchema,
  text: v.pipe(v.string(), v.minLength(1), v.maxLength(MAX_CHAT_LENGTH), v.regex(/^\P{Cc}+$/u)),
  signature: SignatureSchema,
});
export type ChatLine = v.InferOutput<typeof ChatLineSchema>;

export function lineToSign(roomId: string, { nonce, text }: Pick<ChatLine, "nonce" | "text">): Signable {
  return ["chat", roomId, nonce, text];
}

export function isGenuineLine({ isSignedBy }: Cryptography, roomId: string, line: ChatLine): boolean {
  return isSignedBy(line.key, lineToSign(roomId, line), line.signature);
}

export function isPhrase(text: string): boolean {
  return PHRASES.some((phrase) => phrase === text);
}

/** What was typed or pasted, as one line. */
export function asOneLine(typed: string): string {
  return typed.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** Five lines at once, then one every two seconds. The keeper allows some `slack`, as a network bunches them. */
export function createChatLimit(slack = 0): RateLimit {
  return createRateLimit(5 + slack, 0.5);
}
