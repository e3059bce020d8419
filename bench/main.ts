// `npm run bench` runs every suite, and `npm run bench -- core netcode` only those named.
import { cpus } from "node:os";
import { parse } from "node:path";

const suites = Object.entries(
  import.meta.glob<() => void | Promise<void>>("./suites/*.ts", { import: "run" }),
).map(([path, load]) => ({ name: parse(path).name, load }));

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !suites.some((suite) => suite.name === name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". Choose from: ${suites.map(({ name }) => name).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0]?.model}`);
for (const { name, load } of suites) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n== ${name} ==`);
  await (await load())();
}
