import { chmodSync } from "node:fs";
import { join } from "node:path";
import { buildProduct } from "./bundle.mjs";

const outDir = process.argv[2] ?? "dist";
await buildProduct(outDir);
chmodSync(join(outDir, "cli/maai.js"), 0o755);
