import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build, preview } from "vite";

const PAGE = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Probe</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<link rel="stylesheet" href="probe.css"><main></main><script type="module" src="probe.js"></script></html>`;

export interface ProbeServer {
  readonly url: string;
  stop(): Promise<void>;
}

const SHARED = { configFile: false, logLevel: "warn", publicDir: false, base: "./" } as const;

/** Serves a folder on loopback, and removes it when stopped. */
export async function serveFolder(outDir: string): Promise<ProbeServer> {
  const server = await preview({ ...SHARED, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  return {
    url: server.resolvedUrls?.local[0] ?? "",
    async stop() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/** Builds a bare page around one script, and serves it. */
export async function serveProbe(entry: string): Promise<ProbeServer> {
  const outDir = mkdtempSync(join(tmpdir(), "maai-probe-"));
  const output = { entryFileNames: "probe.js", assetFileNames: "[name][extname]" };
  await build({
    ...SHARED,
    build: { outDir, emptyOutDir: false, rolldownOptions: { input: { probe: entry }, output } },
  });
  writeFileSync(join(outDir, "index.html"), PAGE);
  return serveFolder(outDir);
}
