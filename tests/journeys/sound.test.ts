import { build } from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { EFFECTS, MENU_SOUNDS } from "../../src/browser/sound/effects.ts";
import { MoveId } from "../../src/engine/index.ts";
import { launchChromium, openPage } from "../support/chromium.ts";
import { serve } from "../support/maai.ts";
import { newMatch } from "../support/scene.ts";

const lib = { entry: "tests/browser/sound/sound-page.ts", formats: ["iife"], name: "sounds" };
const [browser, [{ output }]] = await Promise.all([
  launchChromium(),
  build({ configFile: false, logLevel: "warn", build: { write: false, lib } }),
]);
const page = await openPage(browser);
await page.addScriptTag({ content: output[0].code });

afterAll(() => browser.close());

const measure = (...what) => page.evaluate((given) => globalThis.measure(...given), what);
const loudestOf = ({ tenths }) => Math.max(...tenths);
/** 40 dB below full scale. */
const AUDIBLE = 0.01;

test.each(Object.keys({ ...EFFECTS, ...MENU_SOUNDS }))(
  "%s is heard, dies away, and does not clip",
  async (name) => {
    const { left, right } = await measure("sound", name);
    expect(loudestOf(left)).toBeGreaterThan(AUDIBLE);
    expect(left.tenths.at(-1)).toBeLessThan(loudestOf(left) / 5);
    expect([left.bent, right.bent]).toEqual([0, 0]);
  },
);

test.each([
  ["menuMusic", 3],
  ["fightMusic", 0],
  ["fightMusic", 1],
])("%s is heard and does not clip (%#)", async (...music) => {
  const { left, right } = await measure(...music);
  expect(loudestOf(left)).toBeGreaterThan(AUDIBLE);
  expect([left.bent, right.bent]).toEqual([0, 0]);
});

test("the busiest mix stays below full scale, with under 1% of a second's samples bent", async () => {
  const { right } = await measure("busiest");
  expect(loudestOf(right)).toBeGreaterThan(0.25);
  expect(right.peak).toBeLessThan(0.98);
  expect(right.bent).toBeLessThan(320);
});

test("a sound that is cut short is gone a tenth of a second later", async () => {
  const [whole, cut] = [await measure("bell", false), await measure("bell", true)];
  expect(whole.left.tenths[6]).toBeGreaterThan(AUDIBLE);
  expect(cut.left.tenths[6]).toBeLessThan(AUDIBLE / 100);
});

test("a span of a match is rendered to its length, with each blow at its time and on its side", async () => {
  const { stage, fighters } = newMatch();
  const match = { stage, fighters: fighters.map(({ config }) => ({ config })) };
  const hit = (frame, x) => ({ frame, x, type: "hit", side: 0, move: MoveId.light });
  const journal = [hit(0, 0), hit(660, -stage.edge), hit(720, stage.edge), hit(900, 0)];
  const { seconds, left, right } = await measure("match", match, journal, 600, 780);
  expect(seconds).toBe(3);
  expect(Math.max(...left.tenths.slice(0, 10))).toBe(0);
  expect(left.tenths[10]).toBeGreaterThan(Math.max(AUDIBLE, right.tenths[10] * 2));
  expect(right.tenths[20]).toBeGreaterThan(Math.max(AUDIBLE, left.tenths[20] * 2));
});

/** Puts a meter before the speakers, and keeps the highest sample that it has seen. */
function meterTheSpeakers() {
  globalThis.speakers = { contexts: 0, peak: 0 };
  globalThis.AudioContext = class extends AudioContext {
    meter = new AnalyserNode(this, { fftSize: 32_768 });
    constructor(options) {
      super(options);
      speakers.contexts++;
      this.meter.connect(super.destination);
      const samples = new Float32Array(this.meter.fftSize);
      setInterval(() => {
        this.meter.getFloatTimeDomainData(samples);
        speakers.peak = samples.reduce((most, sample) => Math.max(most, sample), speakers.peak);
      }, 50);
    }
    get destination() {
      return this.meter;
    }
  };
}

test("the page makes no sound before the first gesture, and a match is heard through the effects volume alone", async () => {
  const server = await serve();
  onTestFinished(() => server.stop());
  const game = await openPage(browser);
  await game.addInitScript(meterTheSpeakers);
  await game.addInitScript(() => {
    localStorage["maai.settings"] = JSON.stringify({ version: 1, data: { musicVolume: 0, menuVolume: 0 } });
  });
  await game.goto(`${server.url}#/versus/local`);
  await game.locator("button.primary").waitFor();
  // The one context is made as the page opens. Kaboom must not add its own.
  await expect.poll(() => game.evaluate(() => speakers.contexts), { timeout: 45_000 }).toBe(1);
  await game.locator("button.primary").click();
  await game.getByRole("dialog").waitFor();
  expect(await game.evaluate(() => speakers)).toEqual({ contexts: 1, peak: 0 });
  await game.keyboard.press("Enter");
  await expect.poll(() => game.evaluate(() => speakers.peak), { timeout: 45_000 }).toBeGreaterThan(0.1);
  expect(game.errors).toEqual([]);
});
