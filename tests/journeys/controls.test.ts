import { expect, test } from "vitest";
import { ARCADE_STICK, HAT_AT_REST, installFakedPads, XBOX_PAD } from "../browser/input/faked-pads.ts";
import { violationsOf } from "../support/accessibility.ts";
import { openSite, tap } from "../support/site.ts";

const { visit } = await openSite({ prepare: installFakedPads, speed: 1 });

async function open(route, options) {
  const page = await visit(route, options);
  await page.locator("main :focus").waitFor();
  return page;
}

const eventually = (read) => expect.poll(read, { timeout: 45_000 });
const focusOf = (page) =>
  page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
const settingsOf = (page) => page.evaluate(() => JSON.parse(localStorage["maai.settings"]).data);
const dialogCloses = (page) => page.getByRole("dialog").waitFor({ state: "detached" });

async function type(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const PAD = { a: 0, b: 1, lb: 4, rb: 5, start: 9, up: 12, down: 13, left: 14, right: 15 };

async function plug(page, model) {
  await page.evaluate((given) => pads.plug(0, given), model);
  return async (...names) => {
    for (const name of names) await page.evaluate((at) => pads.tap(0, "buttons", at), PAD[name]);
  };
}

test("the keyboard alone changes settings, rebinds a key, sees the conflict and goes back", async () => {
  const page = await open("settings", { viewport: { width: 1100, height: 620 } });
  await type(page, "ArrowUp", ..."ab c", "ArrowLeft", "x", "ArrowDown", "ArrowDown", "ArrowLeft");
  expect(await settingsOf(page)).toMatchObject({ name: "ab xc", effectsVolume: 0.75 });
  expect(await violationsOf(page)).toEqual([]);

  await type(page, "ArrowUp", "Enter");
  await eventually(() => focusOf(page)).toBe("Test buttons");
  // Left alone, player 2's Grab would open Quick Find in Firefox.
  await page.evaluate(() =>
    addEventListener("keydown", (event) => Object.assign(window, { lastKey: event })),
  );
  await type(page, "/");
  expect(await page.evaluate(() => lastKey.defaultPrevented)).toBe(true);
  await type(page, "ArrowDown", "ArrowDown", "Enter");
  await page.getByRole("dialog").waitFor();
  await type(page, "ArrowDown");
  await eventually(() => focusOf(page)).toBe("Right on player 1's keyboard: ↓");
  expect(await page.locator(".problem:not(:empty)").allTextContents()).toEqual([
    "Also player 2's Guard",
    "Also player 1's Right",
  ]);
  expect(await violationsOf(page)).toEqual([]);

  await type(page, "Enter");
  await page.getByRole("dialog").waitFor();
  await type(page, "Escape");
  await dialogCloses(page);
  await type(page, ...Array(9).fill("ArrowDown"), "ArrowRight", "Enter");
  await page.getByLabel("Right on player 1's keyboard: D").waitFor();
  await type(page, "Escape");
  await page.getByRole("heading", { name: "Settings" }).waitFor();
});

test("a pad alone reaches every setting, at any width", async () => {
  const page = await open("settings");
  const press = await plug(page, XBOX_PAD);
  await press("down", "down", "right");
  expect(await settingsOf(page)).toMatchObject({ musicVolume: 0.55 });
  expect(await page.locator("html[data-navigating]").count()).toBe(1);

  for (const width of [360, 1280]) {
    await page.setViewportSize({ width, height: 640 });
    const { unreached, overflow } = await page.evaluate(() => {
      const reached = new Set([document.activeElement]);
      for (const control of reached) {
        for (const at of [12, 13, 14, 15]) {
          control.focus();
          pads.tap(0, "buttons", at);
          reached.add(document.activeElement);
        }
      }
      const all = [...document.querySelectorAll("main :is(a, button, input)")];
      return {
        unreached: all.filter((control) => !reached.has(control)).map(({ outerHTML }) => outerHTML),
        overflow: document.documentElement.scrollWidth - innerWidth,
      };
    });
    expect({ unreached, overflow }).toEqual({ unreached: [], overflow: 0 });
  }
});

test("a pad changes lists and colours, repeats a held direction, and yields to a screen that wants the arrows", async () => {
  const page = await open("settings");
  const press = await plug(page, XBOX_PAD);
  await page.evaluate(() => {
    document.querySelector("main").insertAdjacentHTML(
      "beforeend",
      `<div data-menu class="stack"><select><option>a<option disabled>b<option>c</select>
        <input type="color" value="#123456"><input type="number" value="0" max="3"><button>End</button></div>`,
    );
    globalThis.changes = [];
    addEventListener("change", ({ target }) => changes.push(target.value));
  });
  const changes = () => page.evaluate(() => globalThis.changes);
  await press("down", "right", "a", "down", "right", "down");
  await page.evaluate(() => pads.set(0, "axes", 0, 1));
  await eventually(changes).toEqual(["c", "a", expect.stringMatching(/^#(?!123456)/), "1", "2", "3"]);
  await page.evaluate(() => {
    pads.set(0, "axes", 0, 0);
    document.querySelector("[data-menu] button").focus();
    addEventListener("keydown", (event) => event.key === "ArrowUp" && event.preventDefault());
  });
  await press("up");
  await type(page, "ArrowUp");
  expect(await focusOf(page)).toBe("End");
});

test("an arcade stick, plugged in late, steers by its hat, and is rebound and tested by itself", async () => {
  const page = await open("controls", { viewport: { width: 1100, height: 620 } });
  const press = await plug(page, ARCADE_STICK);
  const hat = (sevenths) =>
    page.evaluate((given) => pads.tap(0, "axes", 9, ...given), [sevenths / 7, HAT_AT_REST]);
  await hat(-7);
  await page.getByRole("columnheader", { name: "pad" }).waitFor();
  await page.getByRole("button", { name: "Test buttons" }).focus();
  for (const direction of [1, 1, 1, -7, 1]) await hat(direction);
  expect(await focusOf(page)).toBe("Right on player 1's pad: D-pad → / Stick →");
  await press("a");
  await page.getByRole("dialog").waitFor();
  expect(await violationsOf(page)).toEqual([]);
  await page.evaluate(() => pads.tap(0, "axes", 4, 1, -1));
  await eventually(() => focusOf(page)).toBe("Right on player 1's pad: Axis 5+ / Stick →");

  await press("lb", "lb", "lb", "lb", "lb", "a");
  await page.getByRole("heading", { name: "Button test" }).waitFor();
  await page.evaluate(() => pads.set(0, "axes", 4, 1));
  await page.keyboard.down("ArrowDown");
  await eventually(() => page.locator(".button-test .down").allTextContents()).toEqual(["Right", "Guard"]);
  expect(await violationsOf(page)).toEqual([]);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await eventually(() => page.locator(".button-test .down").count()).toBe(0);
  await page.evaluate(() => dispatchEvent(new Event("focus")));
  await press("start");
  await dialogCloses(page);
});

test("a pad starts a match, pauses it and resumes it, and pulling the pad pauses it", async () => {
  const page = await open("versus/cpu", { viewport: { width: 360, height: 360 } });
  const press = await plug(page, XBOX_PAD);
  await press("start");
  await page.locator(".controls-card", { hasText: "RT" }).waitFor();
  expect(await page.$eval(".controls-card", (card) => card.scrollWidth - card.clientWidth)).toBe(0);
  await press("start");
  await dialogCloses(page);
  await press("b", "right", "start");
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  await press("start");
  await dialogCloses(page);
  await page.evaluate(() => pads.pull(0));
  await page.getByRole("heading", { name: /unplugged/ }).waitFor();
  await type(page, "Escape");
  await dialogCloses(page);
  await type(page, "Escape");
  await page.locator(".controls-card", { hasText: "keyboard" }).waitFor();
});

test("two thumbs hold buttons and slide between them, on a phone either way up", async () => {
  const page = await open("versus/local", {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  await tap(page.locator("button.primary"));
  await tap(page.locator("dialog .primary"));
  const screen = await page.context().newCDPSession(page);
  const centreOf = async (name) => {
    const { x, y, width, height } = await page.locator(`[data-button=${name}]`).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };
  const touch = async (type, ...names) => {
    const touchPoints = await Promise.all(names.map(async (name, id) => ({ id, ...(await centreOf(name)) })));
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    const down = () =>
      page.$$eval(".touch-controls .down", (all) => all.map(({ dataset }) => dataset.button));
    await eventually(down).toEqual(names);
  };
  await touch("touchStart", "right", "light");
  await touch("touchMove", "guard", "special");
  await touch("touchEnd");

  for (const size of [
    { width: 360, height: 640 },
    { width: 640, height: 360 },
  ]) {
    await page.setViewportSize(size);
    const boxes = await page.$$eval("[data-button], .touch-pause", (all) =>
      all.map((each) => each.getBoundingClientRect().toJSON()),
    );
    expect(boxes).toHaveLength(10);
    for (const box of boxes) {
      const overlapping = boxes.filter(({ x, y }) => Math.hypot(x - box.x, y - box.y) < box.width);
      expect(overlapping).toEqual([box]);
      expect([
        box.width >= 44,
        box.left >= 0,
        box.right <= size.width,
        box.bottom <= size.height,
      ]).not.toContain(false);
    }
  }
  await tap(page.getByLabel("Pause"));
  await page.getByRole("heading", { name: "Paused" }).waitFor();
});
