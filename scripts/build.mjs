// `node scripts/build.mjs [FOLDER [--readable]]`. A readable build can be mapped back to the source.
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { buildProduct } from "./bundle.mjs";

const [outDir = "dist", flag] = process.argv.slice(2);
await buildProduct(outDir, flag === "--readable" ? { minify: false, sourcemap: "hidden" } : {});
chmodSync(join(outDir, "cli/maai.js"), 0o755);
