import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/maai.ts";

const { engines } = JSON.parse(readFileSync("package.json", "utf8"));

/** Runs the first step of `npm start` in an installed clone, with a stand-in for npm and for the bundler. */
function start(version, bundler = "") {
  const cwd = scratchFolder();
  const write = (path, text) => writeFileSync(join(cwd, path), text, { mode: 0o755 });
  for (const path of ["scripts", "package.json"]) cpSync(path, join(cwd, path), { recursive: true });
  mkdirSync(join(cwd, "node_modules/vite"), { recursive: true });
  write("node_modules/.package-lock.json", "{}");
  write("node_modules/vite/index.js", bundler);
  write("npm", "#!/bin/sh\necho npm $1");
  write("npm.cmd", "@echo npm %1");
  write("version.cjs", `Object.defineProperty(process.versions, "node", { value: "${version}" });`);
  const command = ["--no-deprecation", "--require", "./version.cjs", "scripts/install-if-needed.mjs"];
  return spawnSync(process.execPath, command, { cwd, env: { ...process.env, PATH: cwd }, encoding: "utf8" });
}

test.each(["20.18.3", "21.7.3", "22.11.0", "23.11.0"])("Node %s is told at once what it needs", (version) => {
  const { status, stderr } = start(version, "throw 1");
  expect([status, stderr.split("\n")[0], stderr.includes("npm ci")]).toEqual([
    1,
    `Maai needs Node 20 (from 20.19), 22 (from 22.12), or 24 and later. This is Node ${version}.`,
    false,
  ]);
});

test.each(["20.19.0", "22.12.0", "25.0.0"])("Node %s starts, and installs nothing twice", (version) => {
  expect(start(version)).toMatchObject({ status: 0, stderr: "" });
});

test("what an older Node left half installed is installed again", () => {
  const { status, stderr } = start("24.0.0", 'throw new Error("Cannot find native binding.")');
  expect([status, stderr]).toEqual([0, expect.stringContaining("npm ci")]);
});

test("the range of Node is that of the strictest library", () => {
  const { packages } = JSON.parse(readFileSync("package-lock.json", "utf8"));
  expect(engines.node).toBe(packages["node_modules/@exodus/bytes"].engines.node);
});
