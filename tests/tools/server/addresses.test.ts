import { expect, test, vi } from "vitest";
import {
  addressesOf,
  clientAddress,
  subscriberOf,
  trustProxies,
} from "../../../src/tools/server/addresses.ts";
import { createBackend } from "../../../src/tools/server/backend.ts";
import { iceSource } from "../../../src/tools/server/ice.ts";
import { LIMITS } from "../../../src/tools/server/limits.ts";

vi.mock("../../../src/tools/server/stun.ts", () => ({
  startStun: () => ({ isAnswering: true, close() {} }),
}));

const PUBLIC_STUN = ["stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478"];
const requestFrom = (remoteAddress, forwardedFor, host) => ({
  url: "/config.json",
  socket: { remoteAddress },
  headers: { "x-forwarded-for": forwardedFor, host },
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

test.each([
  ["this machine", ["::ffff:127.0.0.1", undefined, "localhost:81"], true, ["stun:192.168.1.20:81"]],
  ["the LAN", ["192.168.1.7", undefined, "den.local:81"], false, ["stun:den.local:81"]],
  [
    "the internet",
    ["192.0.2.1", undefined, "example.org:81"],
    false,
    ["stun:example.org:81", ...PUBLIC_STUN],
  ],
  ["a tunnel", ["127.0.0.1", "192.0.2.1", "example.org"], false, ["stun:example.org:81", ...PUBLIC_STUN]],
  ["a tunnel that hides its name", ["127.0.0.1", "192.0.2.1", "localhost:81"], false, undefined],
  [
    "a tunnel with no headers",
    ["127.0.0.1", undefined, "example.org"],
    false,
    ["stun:example.org:81", ...PUBLIC_STUN],
  ],
  ["an odd host name", ["192.0.2.1", undefined, "a_b"], false, undefined],
])(
  "a page on %s is told the right STUN servers, and only our own the LAN address",
  (_, from, isOwn, stun) => {
    const server = {
      address: () => ({ address: "192.168.1.20", port: 81 }),
      once: (_, listening) => listening(),
    };
    const backend = createBackend(server, { ice: iceSource([]), isProxy: trustProxies([]), limits: LIMITS });
    const end = vi.fn();
    backend.answer(requestFrom(...from), { writeHead: () => {}, end });
    backend.close();
    const { lanUrl, iceServers } = JSON.parse(end.mock.calls[0][0]);
    expect(lanUrl).toBe(isOwn ? "http://192.168.1.20:81/" : undefined);
    expect(iceServers?.flatMap(({ urls }) => urls)).toEqual(stun);
  },
);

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

test("a range may hold every address, and none holds no address", () => {
  expect(["192.0.2.1", "10.0.0.1", "2001:db8::1"].map(trustProxies(["0.0.0.0/0"]))).toEqual([
    true,
    true,
    false,
  ]);
  expect(trustProxies(["none"])("127.0.0.1")).toBe(false);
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
