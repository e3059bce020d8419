import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { installableApp } from "../../src/tools/build/installable-app.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { scratchFolder } from "../support/maai.ts";
import { start } from "../tools/server/start.ts";

const browser = await launchChromium();
afterAll(() => browser.close());

/** A tiny app with the real worker, whose `lazy()` loads a chunk that differs in each version. */
async function buildVersion(version) {
  const root = scratchFolder();
  mkdirSync(join(root, "src"));
  const main = `import * as updates from ${JSON.stringify(resolve("src/browser/install/updates.ts"))};
    Object.assign(window, updates, { version: ${version}, lazy: () => import("./lazy.js").then((m) => m.default) });
    updates.keepOffline();`;
  writeFileSync(join(root, "index.html"), '<head></head><script type="module" src="src/main.js"></script>');
  writeFileSync(join(root, "src/main.js"), main);
  writeFileSync(join(root, "src/lazy.js"), `export default "lazy ${version}";`);
  await build({ root, base: "./", configFile: false, logLevel: "warn", plugins: installableApp() });
  return join(root, "dist");
}

async function visitFirstVersion() {
  const server = await start({ webFolder: await buildVersion(1) });
  const page = await openPage(browser, `${server.url}#/join/CODE`, { serviceWorkers: "allow" });
  onTestFinished(() => page.context().close());
  await until(page, () => navigator.serviceWorker.controller !== null);
  return { server, page };
}

const until = (page, isSo) => expect.poll(() => page.evaluate(isSo), { timeout: 45_000 }).toBe(true);

async function redeploy(server, webFolder) {
  await server.stop();
  return start({ webFolder, port: server.port });
}

test("after one visit the app starts with its server gone, and its manifest and icons are sound", async () => {
  const { server, page } = await visitFirstVersion();
  const devtools = await page.context().newCDPSession(page);
  expect((await devtools.send("Page.getAppManifest")).errors).toEqual([]);
  await server.stop();
  await page.goto(`${server.url}?from=home-screen`);
  expect(await page.evaluate(async () => [version, await lazy(), isUpdateReady.value])).toEqual([
    1,
    "lazy 1",
    false,
  ]);
  const widths = await page.evaluate(async () => {
    const { icons } = await (await fetch("app.webmanifest")).json();
    const images = icons.map(({ src }) => Object.assign(new Image(), { src }));
    await Promise.all(images.map((image) => image.decode()));
    return images.slice(1).map(({ naturalWidth }) => naturalWidth);
  });
  expect(widths).toEqual([192, 512, 512]);
});

test("a new version is offered, and taking it in one tab leaves another tab's old version whole", async () => {
  const { server, page } = await visitFirstVersion();
  const inMatch = await page.context().newPage();
  await inMatch.goto(server.url);
  await redeploy(server, await buildVersion(2));
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await until(page, () => isUpdateReady.value && version === 1);

  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void updateNow())]);
  expect(await page.evaluate(() => [version, location.hash, isUpdateReady.value])).toEqual([
    2,
    "#/join/CODE",
    false,
  ]);
  await until(inMatch, () => isUpdateReady.value);
  expect(await inMatch.evaluate(async () => [version, await lazy()])).toEqual([1, "lazy 1"]);
});

test.each([
  ["nobody has noticed it yet", () => {}],
  ["it cannot be stored", (webFolder) => rmSync(join(webFolder, "icon.svg"))],
])("a friend who is behind gets the new version at once, even if %s", async (_, spoil) => {
  const { server, page } = await visitFirstVersion();
  const webFolder = await buildVersion(2);
  spoil(webFolder);
  await redeploy(server, webFolder);
  await Promise.all([page.waitForEvent("load"), page.evaluate(() => void updateNow())]);
  expect(await page.evaluate(() => version)).toBe(2);
});

test("when the address serves something else, the worker steps aside", async () => {
  const { server, page } = await visitFirstVersion();
  const otherSite = scratchFolder();
  writeFileSync(join(otherSite, "index.html"), "<title>Another site</title>");
  await redeploy(server, otherSite);
  await page.reload();
  await until(page, async () => (await navigator.serviceWorker.getRegistration()) === undefined);
  await page.reload();
  expect(await page.title()).toBe("Another site");
});
