import { createHmac } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createServer } from "vite";
import { expect, onTestFinished, test, vi } from "vitest";
import { devBackend } from "../../../src/tools/build/dev-backend.ts";
import { maai, scratchFolder, serve } from "../../support/maai.ts";
import { connect, peer } from "../server/start.ts";

async function serving(...flags) {
  const server = await serve(...flags);
  onTestFinished(() => server.stop());
  return server;
}

const configOf = async ({ url }) => (await fetch(`${url}config.json`)).json();

test("serve offers the game, its health and signalling on one port", async () => {
  const { url } = await serving();
  expect(await (await fetch(url)).text()).toContain("<title>Maai");
  expect(await (await fetch(`${url}healthz`)).json()).toEqual({ ok: true });
  expect((await peer(url, "room")).greeting).toBe("OPEN");
});

// On Windows one process can only end another outright.
test.skipIf(process.platform === "win32")("serve stops cleanly on SIGTERM", async () => {
  const { url, stop } = await serving();
  const room = await peer(url, "room");
  expect([await stop("SIGTERM"), await room.next()]).toEqual([0, 1001]);
});

test("the page names a picture for chats, by its whole address", async () => {
  const { url } = await serving();
  const [, picture] = /property="og:image" content="(.*?)"/.exec(await (await fetch(url)).text());
  expect([picture, (await fetch(picture)).headers.get("content-type")]).toEqual([
    `${url}preview.png`,
    "image/png",
  ]);
});

test.each([
  ["by default", [], "OPEN"],
  ["unless no proxy is trusted", ["--trust-proxy", "none"], "ERROR"],
])("players behind a tunnel on this machine have limits of their own %s", async (_, flags, second) => {
  const { url } = await serving("--per-address", "1", ...flags);
  const greet = async (id, address) =>
    (await peer(url, id, { headers: { "X-Forwarded-For": address } })).greeting;
  expect([
    await greet("a", "192.0.2.1"),
    await greet("b", "192.0.2.2"),
    await greet("c", "192.0.2.1"),
  ]).toEqual(["OPEN", second, "ERROR"]);
});

test("the TURN secret may come from a file or the environment, and only signs", async () => {
  const file = join(scratchFolder(), "secret");
  writeFileSync(file, "\ufefffrom-file\r\n");
  vi.stubEnv("MAAI_TURN_SECRET", "from-environment");
  onTestFinished(() => vi.unstubAllEnvs());
  const ice = ["--ice", "stun:127.0.0.1:3478,turn:127.0.0.1:3478"];
  for (const [secret, flags] of [
    ["from-environment", []],
    ["from-file", ["--turn-secret-file", file]],
  ]) {
    const { iceServers } = await configOf(await serving(...ice, ...flags));
    const { username } = iceServers[1];
    const credential = createHmac("sha1", secret).update(username).digest("base64");
    expect(iceServers).toEqual([
      { urls: ["stun:127.0.0.1:3478"] },
      { urls: ["turn:127.0.0.1:3478"], username, credential },
    ]);
  }
});

test("a port in use or a bad flag gets one line with the next thing to try", async () => {
  const { port } = await serving();
  for (const [flags, advice] of [
    [["--port", port], `--port ${Number(port) + 1}`],
    [["--port", "http"], "a whole number from 0 to 65535"],
    [["--host", "192.0.2.1"], "Try --host 127.0.0.1"],
    [["--ice", "example.org"], "Write stun:HOST:PORT"],
    [["--turn-secret-file", "/no/such/file"], "there is no such file"],
  ]) {
    const { status, stdout, stderr } = maai("serve", "--host", "127.0.0.1", "--port", "0", ...flags);
    expect([status, stdout, stderr.trimEnd().split("\n")]).toEqual([
      2,
      "",
      [expect.stringContaining(advice)],
    ]);
  }
});

test("the development server has the same config and signalling, beside hot reload", async () => {
  const vite = await createServer({
    root: scratchFolder(),
    configFile: false,
    mode: "development",
    logLevel: "warn",
    plugins: [devBackend()],
    server: { host: "127.0.0.1", port: 0 },
  });
  onTestFinished(() => vite.close());
  const [url] = (await vite.listen()).resolvedUrls.local;
  expect(await configOf({ url })).toEqual({
    version: 1,
    signalling: "./",
    quickMatch: true,
    iceServers: [{ urls: [`stun:${new URL(url).host}`] }],
  });
  expect((await peer(url, "room")).greeting).toBe("OPEN");
  const hotReload = connect(url, "/", "vite-hmr");
  expect(await hotReload.next()).toEqual({ type: "connected" });
  vite.ws.send({ type: "full-reload" });
  expect(await hotReload.next()).toEqual({ type: "full-reload" });
});
