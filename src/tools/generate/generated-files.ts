import { readdirSync, readFileSync } from "node:fs";
import { bracketLayouts } from "./bracket-layouts.ts";
import { withFreshTables } from "./doc-tables.ts";
import { jsonSchemas } from "./json-schemas.ts";

/** By path, what each file that is made from the content should now hold. */
export async function generatedFiles(): Promise<[path: string, text: string][]> {
  const pages = readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`);
  return [
    ["src/online/room/bracket-layouts.json", await bracketLayouts()],
    ...Object.entries(jsonSchemas()).map(([name, schema]): [string, string] => [
      `public/schemas/${name}.json`,
      `${JSON.stringify(schema, null, 2)}\n`,
    ]),
    ...pages.map((path): [string, string] => [path, withFreshTables(readFileSync(path, "utf8"))]),
  ];
}
