// Later releases may add fields and rows to these answers, and change none.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { maai } from "../../support/maai.ts";

const FOLDER = "tests/fixtures/release-1";

test.each(readdirSync(`${FOLDER}/answers`))("the answer in %s is still given", (file) => {
  const [name, question, format] = file.split(".");
  const replay = `${FOLDER}/corpus/${name}.maai`;
  const pinned = readFileSync(`${FOLDER}/answers/${file}`, "utf8");
  if (format === "json") {
    expect(maai("replay", question, replay, "--json").json()).toMatchObject(JSON.parse(pinned));
    return;
  }
  const pinnedRows = pinned.split("\r\n");
  const rows = maai("replay", "export", replay, "--format", "csv", "--table", question).stdout.split("\r\n");
  expect(rows.filter((row) => pinnedRows.includes(row))).toEqual(pinnedRows);
});
