import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";

const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
/** What ships holds every library that is not installed with it. */
const SELF_CONTAINED = { noExternal: true, external: Object.keys(dependencies) };

/** Bundles one TypeScript entry for Node. */
export async function bundleForNode(entry, outDir, options = {}, ssr = {}) {
  const output = { banner: (chunk) => (chunk.isEntry ? "#!/usr/bin/env node" : "") };
  await build({
    logLevel: "warn",
    ssr,
    build: {
      ssr: entry,
      outDir,
      emptyOutDir: true,
      copyPublicDir: false,
      rolldownOptions: { output },
      ...options,
    },
  });
}

/** Builds the page and the `maai` command side by side, as `maai serve` expects them. */
export async function buildProduct(outDir, options = {}) {
  await build({ logLevel: "warn", build: { outDir: join(outDir, "web"), emptyOutDir: true, ...options } });
  await bundleForNode("src/tools/cli/maai.ts", join(outDir, "cli"), options, SELF_CONTAINED);
}
