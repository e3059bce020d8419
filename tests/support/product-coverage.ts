// Vitest measures only the code that runs in its own workers. This measures the built page and command.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { mergeProcessCovs } from "@bcoe/v8-coverage";
import { convert } from "ast-v8-to-istanbul";
import { parseAstAsync } from "vite";

const PRODUCT_COVERAGE = "coverage/product.json";

/** Maps the counts that V8 left in `folder` back to the source, in Istanbul's format. */
export async function writeProductCoverage(productFolder, folder) {
  const bundles = readdirSync(productFolder, { recursive: true }).filter((path) => path.endsWith(".js.map"));
  const pathsByName = new Map(
    bundles.map((path) => [basename(path, ".map"), join(productFolder, path.slice(0, -4))]),
  );
  const runs = readdirSync(folder).map((name) => ({
    result: JSON.parse(readFileSync(join(folder, name), "utf8")).result.flatMap((script) => {
      const path = pathsByName.get(basename(script.url));
      return path ? [{ ...script, url: path }] : [];
    }),
  }));

  const coverages = [];
  for (const { url: path, functions } of mergeProcessCovs(runs).result) {
    const code = readFileSync(path, "utf8");
    const sourceMap = JSON.parse(readFileSync(`${path}.map`, "utf8"));
    sourceMap.sources = sourceMap.sources.map((source) => pathToFileURL(resolve(dirname(path), source)).href);
    if (sourceMap.sources.every((source) => source.includes("node_modules"))) continue;
    const coverage = { url: pathToFileURL(path).href, functions };
    coverages.push(await convert({ ast: parseAstAsync(code), code, coverage, sourceMap }));
  }
  mkdirSync(dirname(PRODUCT_COVERAGE), { recursive: true });
  writeFileSync(PRODUCT_COVERAGE, JSON.stringify(coverages));
}
