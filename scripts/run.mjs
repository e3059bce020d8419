// Runs a TypeScript file in Node: `node scripts/run.mjs FILE [ARGUMENT...]`.
// It is bundled first, because a module loader's indirection would distort every benchmark.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join, parse } from "node:path";
import { bundleForNode } from "./bundle.mjs";

const [entry, ...entryArguments] = process.argv.slice(2);
const outDir = join("node_modules/.cache/maai", `run-${process.pid}`);

await bundleForNode(entry, outDir);
const bundle = join(outDir, `${parse(entry).name}.js`);
const { status } = spawnSync(process.execPath, ["--expose-gc", bundle, ...entryArguments], {
  stdio: "inherit",
});
rmSync(outDir, { recursive: true });
process.exit(status ?? 1);
