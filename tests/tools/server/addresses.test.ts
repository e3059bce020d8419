import { expect, test } from "vitest";
import { addressesOf } from "../../../src/tools/server/addresses.ts";
import { createBackend } from "../../../src/tools/server/backend.ts";
import { clientAddress, subscriberOf, trustProxies } from "../../../src/tools/server/client-address.ts";
import { iceSource } from "../../../src/tools/server/ice.ts";
import { LIMITS } from "../../../src/tools/server/limits.ts";

const requestFrom = (remoteAddress, forwardedFor) => ({
  url: "/config.json",
  socket: { remoteAddress },
  headers: { "x-forwarded-for": forwardedFor },
});

test("LAN addresses come with real interfaces first, and only when the server listens on them", () => {
  const ipv4 = (address, internal = false) => ({ family: "IPv4", address, internal });
  const interfaces = {
    lo: [ipv4("127.0.0.1", true)],
    docker0: [ipv4("172.17.0.1")],
    eth0: [ipv4("169.254.3.3")],
    wlan0: [{ family: "IPv6", address: "fe80::1" }, ipv4("192.168.1.20")],
  };
  const at = (address) => addressesOf({ address, port: 81 }, interfaces);
  expect(at("::")).toEqual({
    local: "http://localhost:81/",
    lan: ["http://192.168.1.20:81/", "http://172.17.0.1:81/"],
  });
  expect(at("::1")).toEqual({ local: "http://[::1]:81/", lan: [] });
  expect(at("192.168.1.20").lan).toEqual(["http://192.168.1.20:81/"]);
});

test("only this machine's own browser is told the LAN address", () => {
  const server = { address: () => ({ address: "192.168.1.20", port: 81 }) };
  const backend = createBackend(server, { ice: iceSource([]), isProxy: trustProxies([]), limits: LIMITS });
  const told = [];
  const response = { writeHead: () => {}, end: (body) => told.push(JSON.parse(body).lanUrl) };
  for (const from of [["::ffff:127.0.0.1"], ["::1"], ["192.0.2.1"], ["127.0.0.1", "192.0.2.1"]]) {
    backend.answer(requestFrom(...from), response);
  }
  backend.close();
  expect(told).toEqual(["http://192.168.1.20:81/", "http://192.168.1.20:81/", undefined, undefined]);
});

test.each([
  ["::ffff:127.0.0.1", "192.0.2.9, 192.0.2.1", "192.0.2.1"],
  ["127.0.0.1", "192.0.2.9, 192.0.2.1, 10.1.2.3", "192.0.2.1"],
  ["127.0.0.1", "nonsense", "127.0.0.1"],
  ["127.0.0.1", undefined, "127.0.0.1"],
  ["192.0.2.5", "192.0.2.1", "192.0.2.5"],
])("from %s, forwarded for %s, the client is %s", (remote, forwardedFor, client) => {
  const isProxy = trustProxies(["127.0.0.1", "10.0.0.0/8"]);
  expect(clientAddress(requestFrom(remote, forwardedFor), isProxy)).toBe(client);
});

test("an IPv6 household counts as one subscriber", () => {
  const spellings = ["2001:db8:0:1::5", "2001:0DB8::1:a:b:c:d", "2001:db8:0:1:1:2:3:4"];
  expect(spellings.map(subscriberOf)).toEqual(Array(3).fill("2001:db8:0:1::/64"));
  expect(subscriberOf("::ffff:192.0.2.1")).toBe("192.0.2.1");
});

test("TURN credentials last an hour, differ for each visitor, and leave other servers as given", () => {
  const ice = iceSource(["stun:example.org", "turn:example.org:3478", "turns:me:p@ss@example.org:443"], "s");
  const [stun, signed, fixed] = ice(1_000_000_000_000);
  expect(stun).toEqual({ urls: ["stun:example.org"] });
  expect(signed.username).toMatch(/^1000003600:/);
  expect(Buffer.from(signed.credential, "base64")).toHaveLength(20);
  expect(ice(1_000_000_000_000)[1].username).not.toBe(signed.username);
  expect(fixed).toEqual({ urls: ["turns:example.org:443"], username: "me", credential: "p@ss" });
  expect([iceSource([])(0), iceSource(["none"])(0)]).toEqual([undefined, []]);
});

test("bad ICE servers and proxies are refused by name", () => {
  for (const url of ["example.org", "stun://example.org", "stun:example.org:70000", "stun:a?transport=tcp"]) {
    expect(() => iceSource([url])).toThrow(`"${url}" is no ICE server`);
  }
  expect(() => iceSource(["turn:example.org"])).toThrow(/needs credentials/);
  expect(() => iceSource([], "secret")).toThrow(/no server to use it with/);
  for (const range of ["proxy", "10.0.0.0/33", "10.0.0.0/"])
    expect(() => trustProxies([range])).toThrow(range);
});
