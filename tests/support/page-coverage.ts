import { randomUUID } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

/** Counts what a page runs until it, its context or its browser is closed. */
export async function measurePage(page, folder) {
  await page.coverage.startJSCoverage({ resetOnNavigation: false });
  const context = page.context();
  for (const owner of [page, context, context.browser()]) {
    const close = owner.close.bind(owner);
    owner.close = async (...options) => {
      const scripts = page.isClosed() ? [] : await page.coverage.stopJSCoverage().catch(() => []);
      for (const { url, functions } of scripts) {
        writeFileSync(join(folder, `${randomUUID()}.json`), JSON.stringify({ result: [{ url, functions }] }));
      }
      await close(...options);
    };
  }
}
