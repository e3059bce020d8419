// Installs what is committed, outside the checkout. Needs the npm registry; the last test also root and debootstrap.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { inBareRoot } from "../support/bare-root.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { scratchFolder } from "../support/maai.ts";
import { peer } from "../tools/server/start.ts";

/** A user's shell has neither the test runner's settings nor this checkout's tools. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV)/.test(name)),
  ),
  PATH: process.env.PATH.replace(/[^:]*node_modules[^:]*:/g, ""),
};
const run = (cwd, program, ...rest) =>
  execFileSync(program, rest, { cwd, env, encoding: "utf8", stdio: "pipe" });
const install = (cwd, ...rest) => run(cwd, "npm", "install", "--no-audit", "--no-fund", ...rest);
const ON_LOOPBACK = ["--host", "127.0.0.1", "--port", "0"];

async function newPage(url) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  return openPage(browser, url);
}

function newProject() {
  const folder = scratchFolder();
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  return folder;
}

async function expectPlayable(program, programArguments, options) {
  const server = spawn(program, programArguments, {
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  const exited = once(server, "close");
  onTestFinished(() => server.exitCode === null && process.kill(-server.pid) && exited);
  const url = await new Promise((found, failed) => {
    server.stdout.on("data", (output) => /http:\S+/.test(output) && found(/http:\S+/.exec(output)[0]));
    exited.then(() => failed(new Error(`${program} stopped before it served.`)));
  });
  expect((await peer(url, "room")).greeting).toBe("OPEN");
  const page = await newPage(url);
  await playAgainstCpu(page);
  expect(page.errors).toEqual([]);
  await page.context().close();
}

async function playAgainstCpu(page) {
  await page.getByRole("link", { name: "Play the CPU" }).click();
  await page.getByRole("button", { name: "Fight", exact: true }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Fight", exact: true }).click();
  const frame = async () =>
    Number(await page.locator("main:not(.title) .match-view").getAttribute("data-frame"));
  await expect.poll(frame, { timeout: 60_000 }).toBeGreaterThan(180);
}

async function expectWorkingCommand(command, cwd) {
  const played = JSON.parse(
    run(cwd, command, ..."match --p1 cpu:hard --p2 cpu:easy --seed 1 --out a.maai --json".split(" ")),
  );
  const verified = JSON.parse(run(cwd, command, "replay", "verify", "a.maai", "--json"));
  expect(verified).toMatchObject([{ ok: true, checksum: played.checksum }]);
  await expectPlayable(command, ["serve", ...ON_LOOPBACK], { cwd });
}

const CONSUMER = `
import { createSession, createSimulatedLinks, type Game } from "maai/netcode";
import { dial, TransportFailure } from "maai/netcode/peerjs";

function counter(): Game<{ sum: number }> {
  let sum = 0;
  return {
    step: (a, b) => void (sum += a + b),
    createSnapshot: () => ({ sum: 0 }),
    save: (into) => void (into.sum = sum),
    load: (from) => void (sum = from.sum),
    checksum: (snapshot) => snapshot.sum,
  };
}
let nowMs = 0;
const links = createSimulatedLinks(() => nowMs, { seed: 1, roundTripMs: 50 });
const sessions = ([0, 1] as const).map((player) => createSession({ game: counter(), link: links[player], player }));
for (; nowMs < 3000; nowMs += 16) for (const session of sessions) session.update(nowMs, 1);
// @ts-expect-error With the types lost, this would pass.
sessions[0].noSuchField;
const failure = await dial("room", { signalling: "http://127.0.0.1:2/", iceServers: [] }).catch((error) => error);
console.log(sessions[0].status, sessions[0].confirmedFrame > 100, failure instanceof TransportFailure && failure.kind);
`;

async function expectWorkingLibrary(project) {
  writeFileSync(join(project, "main.ts"), CONSUMER);
  writeFileSync(join(project, "index.html"), '<script type="module" src="main.ts"></script>');
  const tool = (name, flags) => run(project, resolve("node_modules/.bin", name), ...flags.split(" "));
  tool("tsc", "main.ts --strict --target es2022 --module nodenext --outDir out");
  expect(run(project, "node", "out/main.js")).toBe("running true no-webrtc\n");

  tool("tsc", "main.ts --strict --target es2022 --module esnext --moduleResolution bundler --noEmit");
  tool("vite", "build");
  const page = await newPage();
  await page.route("http://localhost/**", (route) =>
    route.fulfill({ path: join(project, "dist", new URL(route.request().url()).pathname) }),
  );
  const printed = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto("http://localhost/index.html");
  expect((await printed).text()).toBe("running true signalling-down");
  await page.context().close();
}

test("a package packed from a fresh clone holds only what it needs, and all of it works", async () => {
  const clone = scratchFolder();
  run(".", "git", "clone", "--quiet", ".", clone);
  const [{ filename, files }] = JSON.parse(run(clone, "npm", "pack", "--json"));
  const paths = files.map(({ path }) => path);
  const needed =
    /^(package\.json|README\.md|LICENSE|(deploy|netcode)\/.*|dist\/web\/.*|dist\/(cli|netcode)\/.*\.(js|d\.ts|md))$/;
  expect(paths.filter((path) => !needed.test(path) || path.endsWith(".map"))).toEqual([]);
  const promised = ["LICENSE", "dist/cli/licenses.md", "netcode/README.md", "netcode/example/main.ts"];
  expect(paths).toEqual(expect.arrayContaining(promised));
  // What only the page uses is bundled into it, and need not be installed.
  const read = (path) => readFileSync(join(clone, path), "utf8");
  const code = paths
    .filter((path) => /^dist\/(cli|netcode)\/.*\.js$/.test(path))
    .map(read)
    .join("\n");
  const installed = Object.keys(JSON.parse(read("package.json")).dependencies);
  expect(installed.filter((name) => !RegExp(`(from |import\\()"${name}["/]`).test(code))).toEqual([]);

  const project = newProject();
  install(project, join(clone, filename));
  const { packages } = JSON.parse(readFileSync(join(project, "node_modules/.package-lock.json"), "utf8"));
  expect(Object.keys(packages).length).toBeLessThanOrEqual(20);
  await expectWorkingCommand(join(project, "node_modules/.bin/maai"), project);
  await expectWorkingLibrary(project);
});

test("an install from a git URL builds itself, and all of it works", async () => {
  const project = newProject();
  install(project, `git+file://${resolve(".")}`);
  await expectWorkingCommand(join(project, "node_modules/.bin/maai"), project);
  await expectWorkingLibrary(project);
});

test("npm start works on a fresh clone in a root file system with only Node and git", async () => {
  await expectPlayable(...inBareRoot(scratchFolder(), `npm start -- ${ON_LOOPBACK.join(" ")}`));
});
