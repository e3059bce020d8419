import { defineConfig } from "vitest/config";
import { bindImports } from "./src/tools/build/bind-imports.ts";
import { devBackend } from "./src/tools/build/dev-backend.ts";
import { installableApp } from "./src/tools/build/installable-app.ts";

/** These fake globals, modules or timers, so each gets a process of its own. */
const WITH_FAKED_GLOBALS = [
  "tests/browser/!(picture)/**/*.test.ts",
  "tests/{browser,tools/server}/*.test.ts",
  "tests/screens/**/*.test.{ts,tsx}",
  "tests/online/hosting.test.ts",
];
/** Matches between pages need the processor to themselves. */
const IN_REAL_TIME = ["tests/journeys/{online,online-rooms,fight-night,networks,hidden-tab}.test.ts"];

const UNIT = { maxWorkers: "100%", testTimeout: 60_000 };
const BUILT = {
  globalSetup: "tests/support/build-product.ts",
  testTimeout: 180_000,
  hookTimeout: 120_000,
  // The usual second is too little for a page on a busy machine.
  expect: { poll: { timeout: 60_000 } },
};

export default defineConfig({
  // Relative addresses let the built folder live under any sub-path.
  base: "./",
  plugins: [devBackend(), installableApp()],
  build: { target: "es2022", license: { fileName: "licenses.md" } },
  // Its ES build has imports that Node cannot resolve.
  ssr: { noExternal: ["jsonc-parser"] },
  test: {
    coverage: {
      include: ["{src,netcode,replays}/**/*.{ts,tsx}"],
      // Its browser test builds the example apart from the product, where nothing is measured.
      exclude: ["netcode/example/{main,draw}.ts"],
      reporter: ["json"],
      reportsDirectory: "coverage/unit",
    },
    // Importing and compiling the source anew costs more than most files' tests do.
    isolate: false,
    projects: [
      {
        extends: true,
        plugins: [bindImports()],
        test: {
          ...UNIT,
          name: "unit",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [...WITH_FAKED_GLOBALS, "tests/{tools/cli,journeys,system}/**"],
        },
      },
      {
        extends: true,
        plugins: [bindImports()],
        test: { ...UNIT, name: "unit-isolated", include: WITH_FAKED_GLOBALS, isolate: true },
      },
      {
        extends: true,
        test: {
          ...BUILT,
          name: "product",
          include: ["tests/{tools/cli,journeys}/**/*.test.ts"],
          exclude: IN_REAL_TIME,
          // A browser keeps about a core busy.
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
        },
      },
      {
        extends: true,
        test: {
          ...BUILT,
          name: "product-alone",
          include: IN_REAL_TIME,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
      {
        extends: true,
        test: {
          ...BUILT,
          name: "system",
          include: ["tests/system/**/*.test.ts"],
          isolate: true,
          fileParallelism: false,
          testTimeout: 600_000,
        },
      },
    ],
  },
});
