import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "vite";
import { expect } from "vitest";

/** Builds a bare page that holds the probe. */
export async function buildTransportPage() {
  const folder = mkdtempSync(path.join(tmpdir(), "maai-transport-"));
  await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    base: "./",
    build: {
      outDir: folder,
      emptyOutDir: false,
      rolldownOptions: {
        input: "tests/tools/server/transport-probe.ts",
        output: { entryFileNames: "probe.js" },
      },
    },
  });
  writeFileSync(
    path.join(folder, "index.html"),
    '<!doctype html><link rel="icon" href="data:,"><script type="module" src="probe.js"></script>',
  );
  return folder;
}

let lastByte = 0;

/** Waits until both channels have carried something new each way, on each page's newest connection. */
export async function expectTalk(one, other, [oneEnd, otherEnd] = [-1, -1]) {
  const [a, b] = [++lastByte % 256, ++lastByte % 256];
  const exchange = (page, ...values) => page.evaluate((given) => probe.exchange(...given), values);
  const both = ["packets", "messages"];
  await eventually(async () => [
    await exchange(one, oneEnd, a, b),
    await exchange(other, otherEnd, b, a),
  ]).toEqual([both, both]);
}

export const eventually = (read) => expect.poll(read, { timeout: 45_000 });
export const host = (page, code, options) =>
  page.evaluate((given) => probe.host(...given), [code, options ?? {}]);
export const join = (page, code, options) =>
  page.evaluate((given) => probe.join(...given), [code, options ?? {}]);
export const routeOf = (page) => page.evaluate(() => probe.ends.at(-1).connection.route());
