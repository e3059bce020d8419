import { once } from "node:events";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { scratchFolder } from "../../support/maai.ts";
import { peer, start } from "./start.ts";

const SCRIPT = "console.log('maai');\n".repeat(200);

async function serveSite(options) {
  const folder = scratchFolder();
  const webFolder = join(folder, "web");
  mkdirSync(join(webFolder, "assets"), { recursive: true });
  writeFileSync(join(webFolder, "index.html"), "<title>Maai</title>");
  writeFileSync(join(webFolder, "assets/game-1a2b.js"), SCRIPT);
  writeFileSync(join(webFolder, ".env"), "private");
  writeFileSync(join(folder, "outside.txt"), "private");
  symlinkSync(join(folder, "outside.txt"), join(webFolder, "link.txt"));
  const server = await start({ webFolder, ...options });
  /** Unlike `fetch`, this neither tidies the path nor unpacks the body. */
  async function get(path, headers = {}, method = "GET") {
    const sent = request({ host: "127.0.0.1", port: server.port, path, headers, method, agent: false }).end();
    const [response] = await once(sent, "response");
    return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
  }
  return { ...server, webFolder, get };
}

async function rawConnection(port, text) {
  const stream = connect(port, "127.0.0.1").on("error", () => {});
  const closed = new Promise((resolve) => stream.resume().on("close", resolve));
  await new Promise((resolve) => stream.write(text, resolve));
  return { stream, closed };
}

test("the page is revalidated, hashed files are kept for a year, and the config is never kept", async () => {
  const { get } = await serveSite();
  const page = await get("/?from=chat");
  expect(page.headers).toMatchObject({
    "cache-control": "no-cache",
    "content-type": "text/html; charset=utf-8",
  });
  expect((await get("/", { "If-None-Match": page.headers.etag })).status).toBe(304);
  expect((await get("/assets/game-1a2b.js")).headers["cache-control"]).toBe(
    "public, max-age=31536000, immutable",
  );
  const config = await get("/config.json");
  expect(config.headers["cache-control"]).toBe("no-store");
  expect(JSON.parse(config.body)).toEqual({ version: 1, signalling: "./", quickMatch: true });
});

test("text is compressed the best way that the client accepts", async () => {
  const { get } = await serveSite();
  const body = async (accepted) => (await get("/assets/game-1a2b.js", { "Accept-Encoding": accepted })).body;
  expect(String(brotliDecompressSync(await body("gzip, deflate, br")))).toBe(SCRIPT);
  expect(String(gunzipSync(await body("br;q=0, gzip;q=0.5")))).toBe(SCRIPT);
  expect(String(await body("identity"))).toBe(SCRIPT);
});

test("every answer carries a policy with no inline code, eval or other origin", async () => {
  const { get } = await serveSite();
  for (const path of ["/", "/healthz", "/missing"]) {
    const { headers } = await get(path);
    expect(headers["content-security-policy"]).toContain("default-src 'none'; script-src 'self';");
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|https?:/);
    expect(headers["x-content-type-options"]).toBe("nosniff");
  }
});

test("no path reaches a file outside the build", async () => {
  const { get } = await serveSite();
  const paths = [
    "/../outside.txt",
    "/%2e%2e/outside.txt",
    "/..%2foutside.txt",
    "/assets/..\\..\\outside.txt",
  ];
  paths.push("/link.txt", "/.env", "//", "/%", "/%00", "/assets", "/__proto__", "*", "http://[/");
  for (const path of paths) expect([400, 404], path).toContain((await get(path)).status);
  expect((await get("/", {}, "POST")).status).toBe(405);
  expect((await get("/", { Range: "bytes=9-2" })).status).toBe(200);
});

test("a rebuild under a running server changes nothing", async () => {
  const { get, webFolder } = await serveSite();
  rmSync(webFolder, { recursive: true });
  expect(String((await get("/assets/game-1a2b.js")).body)).toBe(SCRIPT);
});

test("garbage, odd upgrades and requests that never end are hung up on", async () => {
  const { get, port } = await serveSite({ limits: { requestMs: 300 } });
  const upgrade = "HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";
  const texts = ["\0\xff", "", "GET / HTTP/1.1\r\nHost:", `GET /other ${upgrade}`, `GET /peerjs ${upgrade}`];
  texts.push("CONNECT x:1 HTTP/1.1\r\n\r\n", `GET /${"a".repeat(100_000)}`);
  await Promise.all(texts.map(async (text) => (await rawConnection(port, text)).closed));
  await expect.poll(async () => (await get("/healthz")).status, { timeout: 30_000 }).toBe(200);
});

test("one address cannot hold more than eight connections for each socket it is allowed", async () => {
  const { port } = await serveSite({ limits: { socketsPerAddress: 1, requestMs: 60_000 } });
  const held = [];
  for (let count = 0; count < 9; count++) held.push(await rawConnection(port, "GET"));
  await held[8].closed;
  expect(held.filter(({ stream }) => !stream.destroyed)).toHaveLength(8);
  for (const { stream } of held) stream.destroy();
});

test("stopping tells every socket that the server is going away", async () => {
  const { url, stop } = await serveSite();
  const room = await peer(url, "room");
  await stop();
  expect(await room.next()).toBe(1001);
});
