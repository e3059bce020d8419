// Needs root, debootstrap, and both Debian's and npm's packages. It takes as long as `npm test`, and more.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { inBareRoot } from "../support/bare-root.ts";
import { scratchFolder } from "../support/maai.ts";

test("npm test passes on a fresh clone in a root file system with only Node and git", async () => {
  const [program, programArguments, options] = inBareRoot(scratchFolder(), "npm test");
  const [status] = await once(spawn(program, programArguments, { ...options, stdio: "inherit" }), "exit");
  expect(status).toBe(0);
}, 1_800_000);
