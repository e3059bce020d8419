import { build } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium, openPage } from "../support/chromium.ts";
import { scratchFolder } from "../support/maai.ts";
import { start } from "../tools/server/start.ts";

const PATIENCE = { timeout: 60_000 };

/** The top of the left paddle, as drawn. */
function leftPaddleTop() {
  const { data } = document.querySelector("canvas").getContext("2d").getImageData(10, 0, 1, 360);
  return data.findIndex((value, index) => index % 4 === 0 && value > 128) / 4;
}

test("two pages play the example over WebRTC, agree on its frames, and see each other's keys", async () => {
  const webFolder = scratchFolder();
  await build({
    root: "netcode/example",
    configFile: false,
    logLevel: "warn",
    build: { outDir: webFolder, emptyOutDir: true },
  });
  const [server, browser] = await Promise.all([start({ webFolder }), launchChromium()]);
  onTestFinished(() => browser.close());
  const host = await openPage(browser, server.url);
  const guest = await openPage(browser, await host.getByRole("link", { name: "?room=" }).textContent());

  await guest.getByText("You are on the right (running)").waitFor();
  expect(await guest.evaluate(leftPaddleTop)).toBe(180 - 32);
  await host.keyboard.down("ArrowUp");
  await expect.poll(() => guest.evaluate(leftPaddleTop), PATIENCE).toBe(0);
  await host.keyboard.up("ArrowUp");
  await host.locator("canvas").hover({ position: { x: 320, y: 300 } });
  await host.mouse.down();
  await expect.poll(() => guest.evaluate(leftPaddleTop), PATIENCE).toBe(360 - 64);
  for (const page of [host, guest]) await page.getByText(/running\): frame \d{3}/).waitFor();
  expect([...host.errors, ...guest.errors]).toEqual([]);

  await host.close();
  await guest.getByText("interrupted").waitFor();
});
