import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import puppeteer from "puppeteer-core";
import { build } from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { readReplay } from "../../replays/index.ts";
import { PART_FRAMES } from "../../replays/replay.ts";
import { scratchFolder } from "../support/maai.ts";
import { need } from "../tools/server/programs.ts";

const GOLDEN = "replays/golden";
const replays = readdirSync(GOLDEN)
  .filter((name) => name.endsWith(".maai"))
  .map((name) => ({ name, ...readReplay(readFileSync(join(GOLDEN, name)), name) }));

/** An expression that gives every replay's checksums as JSON, in any engine. */
let script = "";
let inV8 = [];

beforeAll(async () => {
  const lib = { entry: "tests/netcode/support/engine-probe.ts", name: "engine", formats: ["iife"] };
  const [{ output }] = await build({ configFile: false, logLevel: "warn", build: { lib, write: false } });
  const matches = replays.map(({ setup, inputs }) => ({ setup, inputs: inputs.map((run) => [...run]) }));
  script = `(() => { ${output[0].code}; return JSON.stringify(${JSON.stringify(matches)}.map(engine.probe)); })()`;
  inV8 = JSON.parse(runInNewContext(script));
});

function expectAsRecorded(results) {
  expect(results.length).toBeGreaterThanOrEqual(3);
  replays.forEach(({ name, frames, checkpoints, checksum }, index) => {
    const { checksums, online } = results[index];
    const atCheckpoints = checkpoints.map(
      (_, part) => checksums[Math.min((part + 1) * PART_FRAMES, frames) - 1],
    );
    expect(atCheckpoints, name).toEqual(checkpoints);
    expect([checksums.at(-1), ...online], name).toEqual([checksum, checksum, checksum]);
    expect(checksums, name).toEqual(inV8[index].checksums);
  });
}

test("V8 plays the golden replays to their recorded checksums", () => {
  expectAsRecorded(inV8);
});

test("so does SpiderMonkey, on every frame", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: need("firefox-esr") });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  expectAsRecorded(JSON.parse(await page.evaluate(script)));
});

test("so does JavaScriptCore, on every frame", () => {
  const file = join(scratchFolder(), "probe.js");
  writeFileSync(file, `print(${script});`);
  const jsc = need("jsc", "libjavascriptcoregtk-4.0-bin");
  const { status, stdout, stderr } = spawnSync(jsc, [file], { encoding: "utf8", maxBuffer: 1 << 28 });
  expect(status, `${stdout.slice(0, 500)}${stderr}`).toBe(0);
  expectAsRecorded(JSON.parse(stdout));
});
