import { pbkdf2Sync } from "node:crypto";
import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { loadHosting } from "../../src/browser/network/server.ts";
import { memberAddress, readWatchCode } from "../../src/online/signalling/addresses.ts";
import { readConfigFile } from "../../src/online/signalling/config-file.ts";
import { hostingOf, invitation } from "../../src/online/signalling/hosting.ts";
import { ED25519 } from "../../src/online/signalling/keys.ts";
import { newRoomCode, readRoomCode } from "../../src/online/signalling/room-code.ts";

const OWN = { version: 1, signalling: "./" };
const read = (text, encoding) => readConfigFile(Buffer.from(text, encoding));
const withFields = (fields) => JSON.stringify({ ...OWN, ...fields });

test("a version 1 config opens", () => {
  expect(
    hostingOf(readConfigFile(readFileSync("tests/fixtures/config-v1.json")), "https://example.org/"),
  ).toEqual({
    signalling: "https://signal.example.org:9000/myapp/",
    key: "dojo",
    iceServers: [
      { urls: ["stun:turn.example.org:3478"] },
      { urls: ["turn:turn.example.org:3478?transport=tcp"], username: "maai", credential: "sample" },
    ],
    pageUrl: "https://example.org/",
    lanUrl: "http://192.168.1.20:8080/",
    hasQuickMatch: true,
    hasTurn: true,
  });
  expect(readConfigFile(readFileSync("public/config.json")).signalling).toBe("https://0.peerjs.com/");
});

test("a config may have comments, trailing commas, a byte-order mark or UTF-16", () => {
  const typed = '\ufeff// ours\r\n{ "version": 1, "signalling": " ./ ", }';
  expect([read(typed), read(typed, "utf16le")]).toEqual([OWN, OWN]);
});

test.each([
  ["", "the file is empty"],
  ['{\n"version": 1\n"signalling": "./" }', "line 3, column 1: a comma is missing"],
  ["<!doctype html>", "the file is missing"],
  ["7", "in { }, not 7"],
  ['{ "version": 1 }', "signalling is missing"],
  ['{ "version": 1, "signaling": "./" }', 'Did you mean "signalling"?'],
  ['{ "version": 1, "signalling": "./", "signalling": "/a" }', '"signalling" is given twice'],
  [withFields({ version: 2 }), "version must be 1"],
  [withFields({ signalling: "0.peerjs.com" }), "signalling must be an address such as"],
  [withFields({ signalling: "https://a:b/" }), "signalling must be an address such as"],
  [withFields({ iceServers: [{ url: "stun:a" }] }), 'Did you mean "urls"?'],
  [withFields({ iceServers: [{ urls: "a:3478" }] }), "iceServers[0].urls[0] must be an address"],
  [withFields({ iceServers: [{ urls: "turn:a" }] }), "iceServers[0].username must be given for TURN."],
  [withFields({ iceServers: [{ urls: "turn:a", username: "u" }] }), "iceServers[0].credential must be given"],
  [withFields({ iceServers: [{ urls: "turn:a", username: "", credential: "c" }] }), 'for TURN, not "".'],
  [withFields({ key: "k".repeat(70_000) }), "limit of 64 kB"],
])("a faulty config names its fault (%#)", (text, fault) => expect(() => read(text)).toThrow(fault));

test("the config is fetched from beside the page, and a missing one differs from a server that is down", async () => {
  vi.stubGlobal("location", new URL("https://example.org/games/maai/index.html?a#/join/X"));
  const fetched = vi.spyOn(globalThis, "fetch");
  for (const status of [200, 404, 502]) fetched.mockResolvedValueOnce(new Response(withFields(), { status }));
  expect((await loadHosting()).signalling).toBe("https://example.org/games/maai/");
  expect(String(fetched.mock.calls[0][0])).toBe("https://example.org/games/maai/config.json");
  await expect(loadHosting()).rejects.toThrow("the file is missing");
  await expect(loadHosting()).rejects.toMatchObject({ kind: "signalling-down" });
});

test("a secure page cannot use plain signalling, and says so", () => {
  const config = { version: 1, signalling: "ws://signal.example.org" };
  expect(() => hostingOf(config, "https://example.org/")).toThrow("must start with https://");
  expect(hostingOf(config, "http://example.org/").signalling).toBe("http://signal.example.org/");
});

test("only a page on a public address falls back on public STUN", () => {
  const usesStun = (host) => hostingOf(OWN, `http://${host}/`).iceServers.length > 0;
  const near = "localhost 127.0.0.1 [::1] 10.0.0.2 172.31.0.1 192.168.1.2 100.64.0.1 [fd00::1] den den.local";
  const far = "example.org 172.32.0.1 100.128.0.1 192.0.2.1 [2001:db8::1] 10.0.0.2.example.org localhost.org";
  expect(near.split(" ").filter(usesStun)).toEqual([]);
  expect(far.split(" ").filter(usesStun)).toEqual(far.split(" "));
  expect(hostingOf({ ...OWN, iceServers: [] }, "http://example.org/").iceServers).toEqual([]);
});

test.each([
  [
    "http://localhost:8080/#/online",
    "http://10.0.0.2:8080/",
    "http://10.0.0.2:8080/#/join/X",
    "this network",
  ],
  ["http://localhost:8080/", undefined, "http://localhost:8080/#/join/X", "this machine"],
  ["https://a:b@example.org/maai/?ad=1", "http://10.0.0.2/", "https://example.org/maai/#/join/X", "anyone"],
])("from %s with LAN address %s, a friend gets %s", (pageUrl, lanUrl, url, reach) => {
  expect(invitation({ pageUrl, lanUrl }, "join/X")).toEqual({ url, reach });
});

test("codes are eight of 27 evenly used symbols, and read back as themselves", () => {
  const codes = Array.from({ length: 3000 }, newRoomCode);
  expect(codes.filter((code) => !/^\w{4}-\w{4}$/.test(code) || readRoomCode(code) !== code)).toEqual([]);
  const symbols = codes.join("").replaceAll("-", "");
  const counts = [...new Set(symbols)].map((symbol) => symbols.split(symbol).length - 1);
  // 889 are expected of each, and 650 is eight deviations short.
  expect(counts.filter((count) => count > 650)).toHaveLength(27);
});

test.each([
  "50K1-8M2D",
  " 50k1 8m2d\n",
  "SOKl–BMzD",
  "５０Ｋ１\u200b8M2D.",
  "Join me: https://example.org/maai/#/join/50K1-8M2D!",
  "http://10.0.0.2:8080/#/host/50k18m2d",
])("%j is read as 50K1-8M2D", (typed) => expect(readRoomCode(typed)).toBe("50K1-8M2D"));

test.each(["", "50K1-8M2", "50K1-8M2DD", "50K1-8M2Ä", "https://example.org/"])("%j is no code", (typed) => {
  expect(readRoomCode(typed)).toBeUndefined();
});

test("a room's id is PBKDF2-SHA-256 of its code, for ever", () => {
  expect(memberAddress(ED25519, "7KQ2-XM9D").id).toBe(
    `maai-${pbkdf2Sync("7KQ2-XM9D", "maai watch code", 8192, 8, "sha256").toString("hex")}`,
  );
});

test.each([
  ["Watch: https://example.org/#/watch/01234567AEF0A652BEAE6C54.", "01234567aef0a652beae6c54"],
  ["01234567aef0a652beae6c54)", "01234567aef0a652beae6c54"],
  ["01234567aef0a652beae6c5", undefined],
  ["01234567aef0a652beae6c541", undefined],
  ["https://example.org/#/join/7KQ2-XM9D", undefined],
])("%j has the watch code %s", (typed, code) => expect(readWatchCode(typed)).toBe(code));
