import { describe, expect, test } from "vitest";
import { readLinkCode } from "../../replays/link/link.ts";
import { readFighterCode, readFighterFile } from "../../src/content/creator/fighter-file.ts";
import { readWatchCode } from "../../src/online/signalling/addresses.ts";
import { readRoomCode } from "../../src/online/signalling/room-code.ts";
import { sharedLinkIn } from "../../src/parsing/link.ts";
import { fixture, golden } from "../replays/samples.ts";

const SITE = "https://example.org/maai/";
const everyFew = (gap) => (hash) => hash.replace(/.{7}/g, (piece) => piece + gap);

const DELIVERIES = Object.entries({
  "as it was sent": (hash) => hash,
  "with spaces": everyFew(" "),
  "with %0A": everyFew("%0A"),
  "wrapped and quoted by mail": everyFew("\r\n> > "),
  "with zero-width spaces": everyFew("\u200b"),
  "with soft hyphens": everyFew("\u00ad"),
  "with soft hyphens in Latin-1": everyFew("%AD"),
  "with _ and - as escapes": (hash) => hash.replaceAll("_", "%5F").replaceAll("-", "%2d"),
  "with Markdown's backslashes": (hash) => hash.replace(/[_.-]/g, "\\$&"),
  "with hyphens that do not break": (hash) => hash.replaceAll("-", "\u2011"),
  "with its slashes escaped": (hash) => hash.replaceAll("/", "%2F"),
  "escaped twice": (hash) => hash.replaceAll("/", "%252F"),
  "in a sentence": (hash) => `${hash} and be quick`,
  "in brackets": (hash) => `${hash}). See you`,
  "with a tracker": (hash) => `${hash}?utm_source=chat`,
});

describe.each([
  [
    "replay/link",
    fixture("replay-link-v1.txt"),
    (text) => readLinkCode(sharedLinkIn(text).code).replay,
    golden("timeout"),
  ],
  [
    "creator/shared",
    fixture("fighter-link-v1.txt"),
    (text) => readFighterCode(sharedLinkIn(text).code),
    readFighterFile(fixture("fighter-v1.json"), "it"),
  ],
  ["join", "7KQ2-XM9D", readRoomCode, "7KQ2-XM9D"],
  ["watch", "aef0a652beae6c5409d7b31f", readWatchCode, "aef0a652beae6c5409d7b31f"],
])("a link to %s", (page, code, open, meant) => {
  const hash = `#/${page}/${String(code).trim()}`;

  test.each(DELIVERIES)("opens %s, pasted or from the address bar", (_, deliver) => {
    const pasted = SITE + deliver(hash);
    for (const text of [`Look: ${pasted}`, new URL(pasted.replaceAll("\r\n", "%0D%0A")).hash]) {
      expect(sharedLinkIn(text).page).toBe(page);
      expect(open(text)).toEqual(meant);
    }
  });

  test.each(DELIVERIES)("that is cut does not open %s", (_, deliver) => {
    const cut = SITE + deliver(hash.slice(0, typeof meant === "string" ? -1 : -40));
    if (typeof meant === "string") expect(open(cut)).toBeUndefined();
    else expect(() => open(cut)).toThrow("cut short");
  });

  test("opens from inside a mail scanner's own link", () => {
    expect(open(`https://scan.example/?url=${encodeURIComponent(SITE + hash)}&data=05`)).toEqual(meant);
  });
});

test.each(["", "#/replays", "#/replay/0123456789abcdef", "#/creator/a%20b", "#/join", "100% #1 %E2"])(
  "%j is no shared link",
  (text) => expect(sharedLinkIn(text)).toBeUndefined(),
);
