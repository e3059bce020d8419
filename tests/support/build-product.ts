import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { findChromium } from "./find-chromium.ts";
import { writeProductCoverage } from "./product-coverage.ts";

/** Builds the product once for the whole run, apart from `dist`, which `npm start` may be serving. */
export default function setup(project) {
  if (process.env.MAAI_PRODUCT) return project.provide("productFolder", process.env.MAAI_PRODUCT);
  // A browser that must be fetched is fetched now, outside any test's time limit.
  findChromium();
  const folder = resolve("node_modules/.cache/maai", `test-${process.pid}`);
  const isMeasured = project.vitest.config.coverage.enabled;
  execFileSync(process.execPath, ["scripts/build.mjs", folder, ...(isMeasured ? ["--readable"] : [])], {
    env: { ...process.env, NODE_ENV: "production" },
    stdio: "inherit",
  });
  if (isMeasured) {
    // Pages and processes leave V8's counts here.
    process.env.MAAI_COUNTS = resolve(folder, "counts");
    mkdirSync(process.env.MAAI_COUNTS);
  }
  // Each project runs this, and the later ones find the build here.
  process.env.MAAI_PRODUCT = folder;
  project.provide("productFolder", folder);
  return async () => {
    if (isMeasured) await writeProductCoverage(folder, process.env.MAAI_COUNTS);
    delete process.env.MAAI_PRODUCT;
    rmSync(folder, { recursive: true });
  };
}
