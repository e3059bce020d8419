// Needs Debian's webkit2gtk-driver and xvfb. It is Safari's engine, built without WebRTC.
// Screenshots go to the folder that MAAI_SCREENSHOTS names, if any.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test, vi } from "vitest";
import { readReplay } from "../../replays/index.ts";
import { writeLinkCode } from "../../replays/link/link.ts";
import { drawNothing, ONE_BLOW, openOneBlowRoom, sees, strikeOnce, takesPath } from "../online/pages.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { serve } from "../support/maai.ts";
import { button } from "../support/site.ts";
import { freePort, need, runUntilDone } from "../tools/server/programs.ts";

const server = await serve();
afterAll(() => server.stop());

const until = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 250 });

/** A window at `url`, driven over WebDriver. */
async function openInWebKit(url, size = { width: 640, height: 400 }) {
  const screen = spawn(need("Xvfb", "xvfb"), ["-displayfd", "1", "-nolisten", "tcp"]);
  onTestFinished(() => void screen.kill());
  const [[display], port] = await Promise.all([once(screen.stdout, "data"), freePort()]);
  const driver = [need("WebKitWebDriver", "webkit2gtk-driver"), `--port=${port}`];
  await runUntilDone("env", [`DISPLAY=:${Number(display)}`, ...driver], port);
  let base = `http://127.0.0.1:${port}/session`;
  async function send(path, body, method = body ? "POST" : "GET") {
    const response = await fetch(base + path, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}`);
    return value;
  }
  base += `/${(await send("", { capabilities: {} })).sessionId}`;
  onTestFinished(() => send("", undefined, "DELETE"));
  await send("/timeouts", { implicit: 60_000 });
  await send("/window/rect", size);
  await send("/url", { url });

  const run = (script) => send("/execute/sync", { script: `return ${script}`, args: [] });
  const find = async (value) => Object.values(await send("/element", { using: "xpath", value }))[0];
  const frame = () => run("Number(document.querySelector('.match-view')?.dataset.frame ?? 0)");
  return {
    run,
    frame,
    reaches: (wanted) => until(async () => (await frame()) >= wanted),
    sees: (text) => find(`//body[contains(., "${text}")]`),
    inFight: () => find("//*[@data-phase='fight']"),
    press: async (name, within = "") =>
      send(
        `/element/${await find(`${within}//button[normalize-space()="${name}" or @aria-label="${name}"]`)}/click`,
        {},
      ),
    pick: (text) =>
      run(`((picker, chosen) => {
        chosen.items.add(new File([${JSON.stringify(text)}], "rules.json"));
        picker.files = chosen.files;
        picker.dispatchEvent(new Event("change", { bubbles: true }));
      })(document.querySelector("input[type=file]"), new DataTransfer())`),
    type(value) {
      const actions = [
        { type: "keyDown", value },
        { type: "pause", duration: 60 },
        { type: "keyUp", value },
      ];
      return send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    async photograph(name) {
      const folder = process.env.MAAI_SCREENSHOTS;
      if (folder) writeFileSync(join(folder, `${name}.png`), await send("/screenshot"), "base64");
    },
  };
}

test("two players finish a match on one keyboard", async () => {
  const page = await openInWebKit(`${server.url}#/versus/local`);
  await page.sees("Load a rule file");
  await page.pick(JSON.stringify(ONE_BLOW));
  await page.press("Dismiss");
  await page.press("Fight");
  await page.press("Fight", "//dialog");
  await page.inFight();
  await page.photograph("offline");
  await page.type("g");
  await page.sees("Rematch");
  expect(await page.run("document.querySelector('.victory').innerText")).toMatch(/Player 1\s+wins/i);
});

test("the viewer opens a link at its frame", async () => {
  const replay = readReplay(readFileSync("replays/golden/bridge-duel.maai"), "golden");
  const page = await openInWebKit(`${server.url}#/replay/link/${writeLinkCode(replay, 400)}`);
  await page.reaches(400);
  await page.photograph("viewer");
  expect(await page.frame()).toBe(400);
});

test("training runs upright, and fits the width", async () => {
  const page = await openInWebKit(`${server.url}#/training`, { width: 390, height: 800 });
  await page.reaches(60);
  await page.photograph("training");
  expect(await page.run("document.documentElement.scrollWidth - innerWidth")).toBe(0);
  expect(await page.run("innerHeight > innerWidth")).toBe(true);
});

test("WebKit and Chromium finish a match on the relay, and both sign it", async () => {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const host = await openPage(browser);
  await host.addInitScript(drawNothing);
  const guest = await openInWebKit(await openOneBlowRoom(host, server.url));
  await guest.press("Ready");
  await button(host, "Ready").click();
  await Promise.all([takesPath([host], "relayed"), guest.inFight()]);
  await guest.photograph("relayed");
  await strikeOnce(host);
  await Promise.all([guest.sees("You lose"), guest.sees("Host 1 – 0 Guest"), sees(host, "Host 1 – 0 Guest")]);
  await guest.photograph("result");
});
