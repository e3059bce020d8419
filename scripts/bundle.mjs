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

/** Builds the page, the `maai` command and `maai/engine` side by side, as the command expects them. */
export async function buildProduct(outDir, options = {}) {
  await build({ logLevel: "warn", build: { outDir: join(outDir, "web"), emptyOutDir: true, ...options } });
  await bundleForNode("src/tools/cli/maai.ts", join(outDir, "cli"), options, SELF_CONTAINED);
  // One file with no imports, made as for a browser, which Node can run as well.
  const lib = { entry: "src/play/bots/index.ts", formats: ["es"], fileName: () => "index.js" };
  await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, outDir: join(outDir, "engine"), emptyOutDir: true, copyPublicDir: false, ...options },
  });
}
