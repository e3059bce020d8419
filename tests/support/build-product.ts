import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { resolve } from "node:path";

/** Builds the product once for the whole run, apart from `dist`, which `npm start` may be serving. */
export default function setup(project) {
  const folder = resolve("node_modules/.cache/maai", `test-${process.pid}`);
  execFileSync(process.execPath, ["scripts/build.mjs", folder], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });
  project.provide("productFolder", folder);
  return () => rmSync(folder, { recursive: true });
}
