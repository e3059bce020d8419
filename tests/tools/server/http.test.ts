import { once } from "node:events";
import { mkdirSync, rmSync, utimesSync, writeFileSync } from "node:fs";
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
  writeFileSync(join(webFolder, "index.html"), '<meta property="og:image" content="./preview.png">');
  writeFileSync(join(webFolder, "assets/game-1a2b.js"), SCRIPT);
  writeFileSync(join(webFolder, ".env"), "private");
  writeFileSync(join(folder, "outside.txt"), "private");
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
  const { get, port } = await serveSite();
  const page = await get("/?from=chat");
  expect(page.headers).toMatchObject({
    "cache-control": "no-cache",
    "content-type": "text/html; charset=utf-8",
  });
  expect((await get("/assets/game-1a2b.js")).headers["cache-control"]).toBe(
    "public, max-age=31536000, immutable",
  );
  const config = await get("/config.json");
  expect(config.headers["cache-control"]).toBe("no-store");
  expect(JSON.parse(config.body)).toEqual({
    version: 1,
    signalling: "./",
    quickMatch: true,
    iceServers: [{ urls: [`stun:127.0.0.1:${port}`] }],
  });
});

test("a changed file is sent again, even with the same size and date", async () => {
  const { get, webFolder } = await serveSite();
  const deploy = (text) => {
    writeFileSync(join(webFolder, "service-worker.js"), text);
    utimesSync(join(webFolder, "service-worker.js"), 1000, 1000);
  };
  deploy("old");
  const { etag = "none", "last-modified": date } = (await get("/service-worker.js")).headers;
  deploy("new");
  const asked = { "If-None-Match": etag, ...(date && { "If-Modified-Since": date }) };
  expect(String((await get("/service-worker.js", asked)).body)).toBe("new");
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
  paths.push("/.env", "//", "/%", "/%00", "/assets", "/__proto__", "*", "http://[/", "//a@[/#");
  for (const path of paths) expect([400, 404], path).toContain((await get(path)).status);
  expect((await get("/", {}, "POST")).status).toBe(405);
  expect((await get("/assets/game-1a2b.js", { Range: "bytes=9-2" })).status).toBe(200);
});

test("a server outlives a rebuild of its files", async () => {
  const { get, webFolder } = await serveSite();
  rmSync(webFolder, { recursive: true });
  for (const path of ["/", "/assets/game-1a2b.js"]) expect((await get(path)).status).toBe(404);
  expect((await get("/healthz")).status).toBe(200);
});

test.each([
  [[], { Host: "den.local:8080" }, "http://den.local:8080/"],
  [["127.0.0.1"], { Host: "example.org", "X-Forwarded-Proto": "https" }, "https://example.org/"],
  [
    ["127.0.0.1"],
    { "X-Forwarded-Host": "example.org", "X-Forwarded-Proto": "https,http" },
    "https://example.org/",
  ],
  [[], { Host: "example.org", "X-Forwarded-Host": "example.net" }, "http://example.org/"],
  [[], { Host: 'a"b' }, "./"],
])("behind %j and with %j, a chat finds the picture at %s", async (proxies, headers, site) => {
  const { get } = await serveSite({ proxies });
  expect(String((await get("/", headers)).body)).toBe(
    `<meta property="og:image" content="${site}preview.png">`,
  );
});

test("garbage, odd upgrades and requests that never end are hung up on", async () => {
  const { get, port } = await serveSite({ limits: { requestMs: 300 } });
  const upgrade = "HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n";
  const texts = ["\0\xff", "", "GET / HTTP/1.1\r\nHost:", `GET /other ${upgrade}`, `GET /peerjs ${upgrade}`];
  texts.push("CONNECT x:1 HTTP/1.1\r\n\r\n", `GET /${"a".repeat(100_000)}`);
  await Promise.all(texts.map(async (text) => (await rawConnection(port, text)).closed));
  await expect.poll(async () => (await get("/healthz")).status, { timeout: 30_000 }).toBe(200);
});

test("one address cannot hold many more connections than the sockets it is allowed", async () => {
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
