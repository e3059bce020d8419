import { defineConfig } from "vitest/config";
import { bindImports } from "./src/tools/build/bind-imports.ts";
import { devBackend } from "./src/tools/build/dev-backend.ts";
import { installableApp } from "./src/tools/build/installable-app.ts";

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
    projects: [
      {
        extends: true,
        plugins: [bindImports()],
        test: {
          name: "unit",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: ["tests/{tools/cli,journeys,system}/**"],
          maxWorkers: "100%",
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: "product",
          include: ["tests/{tools/cli,journeys}/**/*.test.ts"],
          globalSetup: "tests/support/build-product.ts",
          // Real-time matches need the processor to themselves.
          fileParallelism: false,
          sequence: { groupOrder: 1 },
          testTimeout: 180_000,
          hookTimeout: 120_000,
        },
      },
      {
        extends: true,
        test: {
          name: "system",
          include: ["tests/system/**/*.test.ts"],
          globalSetup: "tests/support/build-product.ts",
          fileParallelism: false,
          testTimeout: 600_000,
          hookTimeout: 120_000,
        },
      },
    ],
  },
});
