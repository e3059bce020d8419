// Holds coverage to its floors, after `npm test -- --coverage`. Each file is credited with the better
// of two measures, the unit tests' and the built product's, which is at most their union.
import { readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import istanbul from "istanbul-lib-coverage";

const FLOORS = { "": 85, "src/engine/": 95, "netcode/": 95, "replays/": 95 };

const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
const unit = istanbul.createCoverageMap(readJson("coverage/unit/coverage-final.json"));
const bundles = readJson("coverage/product.json").map((bundle) => istanbul.createCoverageMap(bundle));

function measure(path, kind) {
  const summaryIn = (map) => map.fileCoverageFor(path).toSummary()[kind];
  const { total } = summaryIn(unit);
  const holders = [unit, ...bundles.filter((bundle) => path in bundle.data)];
  const covered = Math.max(...holders.map((map) => summaryIn(map).covered));
  return { file: relative(".", path).replaceAll(sep, "/"), total, covered: Math.min(total, covered) };
}

for (const kind of ["lines", "branches"]) {
  const files = unit.files().map((path) => measure(path, kind));
  for (const [folder, floor] of Object.entries(FLOORS)) {
    const within = files.filter(({ file }) => file.startsWith(folder));
    const sum = (field) => within.reduce((total, file) => total + file[field], 0);
    const percent = (100 * sum("covered")) / sum("total");
    console.log(`${kind} in ${folder || "everything"}: ${percent.toFixed(1)}% (at least ${floor}%)`);
    if (percent >= floor) continue;
    process.exitCode = 1;
    const worst = within.sort((a, b) => b.total - b.covered - (a.total - a.covered)).slice(0, 25);
    for (const { file, covered, total } of worst) console.log(`  ${covered} of ${total} in ${file}`);
  }
}
