import { afterAll, expect, onTestFinished, test } from "vitest";
import { serveProbe } from "../../bench/picture/probe-server.ts";
import { overflowOf, violationsOf } from "../support/accessibility.ts";
import { launchChromium, openPage } from "../support/chromium.ts";

const [browser, server] = await Promise.all([
  launchChromium(),
  serveProbe("tests/browser/picture/picture-probe.ts"),
]);
afterAll(() => Promise.all([browser.close(), server.stop()]));

/** `refused` lists the kinds of canvas context that the browser will not give. */
async function visit(refused = [], options = {}) {
  const page = await openPage(browser, undefined, options);
  await page.addInitScript((kinds) => {
    const { getContext } = HTMLCanvasElement.prototype;
    globalThis.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, attributes) {
      const context = kinds.includes(kind) ? null : getContext.call(this, kind, attributes);
      if (context && kind === "webgl") contexts.add(context);
      return context;
    };
  }, refused);
  await page.goto(server.url);
  onTestFinished(async () => {
    await page.context().close();
    expect(page.errors).toEqual([]);
  });
  return page;
}

const drawScene = (page) =>
  page.evaluate(async () => {
    await probe.show(probe.staged());
    return {
      colours: probe.coloursOf(probe.canvas()),
      isKaboom: probe.canvas().getContext("webgl") !== null,
    };
  });

function expectAlike(first, second) {
  const differences = first.map((channel, index) => Math.abs(channel - second[index]));
  expect(new Set(first).size).toBeGreaterThan(50);
  // Grain, and the odd place on an outline.
  expect(differences.reduce((sum, each) => sum + each) / differences.length).toBeLessThan(6);
}

test("Kaboom draws match after match on one context, and a lost one is replaced", async () => {
  const page = await visit();
  await page.evaluate(() => probe.nameCard("A real card"));
  const first = await drawScene(page);
  for (let match = 0; match < 3; match++) {
    await page.evaluate(() => probe.hide());
    const again = await drawScene(page);
    expect(again.isKaboom).toBe(true);
    expectAlike(again.colours, first.colours);
  }
  expect(await page.evaluate(() => contexts.size)).toBe(1);

  const afterLoss = await page.evaluate(async () => {
    const lost = probe.canvas();
    lost.getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    while (probe.canvas() === lost) await probe.drawn();
    return probe.coloursOf(probe.canvas());
  });
  expectAlike(afterLoss, first.colours);

  await page.evaluate(() => {
    probe.canvas().getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
    probe.hide();
    // Kaboom will not start without Web Audio.
    delete globalThis.OfflineAudioContext;
  });
  expect((await drawScene(page)).isKaboom).toBe(false);

  const withoutWebGl = await drawScene(await visit(["webgl"]));
  expect(withoutWebGl.isKaboom).toBe(false);
  expectAlike(withoutWebGl.colours, first.colours);
});

test("on every stage Kaboom's picture is the 2D canvas's, and its sprites are painted only once", async () => {
  const page = await visit();
  const stages = await page.evaluate(() => {
    probe.nameCard("A real card");
    const [width, height] = [384, 216];
    const surfaces = [probe.openKaboomSurface(), probe.openCanvas2dSurface()];
    const gl = surfaces[0].canvas.getContext("webgl");
    let uploads = 0;
    gl.texSubImage2D = (...given) => {
      uploads++;
      WebGLRenderingContext.prototype.texSubImage2D.apply(gl, given);
    };
    const pairs = { plateau: ["baseline", "ox"], dojo: ["magpie", "mantis"], bridge: ["swallow", "heron"] };
    return Object.entries(pairs).map(([stage, fighters]) => {
      const scene = probe
        .staged({ stage, fighters, health: [20, 100] })
        .until("hit", probe.Button.heavy)
        .run(4);
      const draw = (surface) =>
        surface.draw(width, height, (target) => probe.paintScene(target, scene, { comfort: {} }));
      let pictures = 0;
      // Software is slow to fill pixels, and only the last picture is looked at.
      gl.drawElements = () => {};
      do {
        uploads = 0;
        for (let again = 0; again < 10; again++) draw(surfaces[0]);
      } while (uploads > 0 && ++pictures < 60);
      delete gl.drawElements;
      for (const surface of surfaces) draw(surface);
      const [first, second] = surfaces.map(({ canvas }) => probe.coloursOf(canvas, width, height));
      const unlike = first.filter((channel, index) => Math.abs(channel - second[index]) > 40);
      return { pictures, uploads, unlike: unlike.length / first.length };
    });
  });
  for (const { pictures, uploads, unlike } of stages) {
    expect([pictures > 0, uploads]).toEqual([true, 0]);
    // The two antialias thin lines differently.
    expect(unlike).toBeLessThan(0.006);
  }
});

// When the first half fails, `startKaboom` or `flush` has lost its reason and should go.
test("Kaboom by itself takes a loop, listeners and a speaker and draws jagged edges, and ours does not", async () => {
  const page = await visit();
  const [stock, ours] = await page.evaluate(async () => {
    const taken = new Set();
    for (const [owner, name] of [
      [window, "requestAnimationFrame"],
      [window, "addEventListener"],
      [document, "addEventListener"],
      [window, "AudioContext"],
    ]) {
      const note =
        (use) =>
        (...given) =>
          taken.add(name) && use(...given);
      owner[name] = new Proxy(owner[name], {
        apply: note(Reflect.apply),
        construct: note(Reflect.construct),
      });
    }
    const corners = [0, 0, 16, 0, 0, 7];
    const hasGreys = (canvas) =>
      probe.coloursOf(canvas, 16, 16).some((channel) => channel > 30 && channel < 220);

    const surface = probe.openKaboomSurface();
    surface.draw(16, 16, (target) => target.fill(Float64Array.from(corners), 3, 0xffffff, 1));
    const ours = { taken: [...taken], isSmooth: hasGreys(surface.canvas) };

    const k = probe.kaboom({
      width: 16,
      height: 16,
      global: false,
      background: [0, 0, 0, 1],
      loadingScreen: false,
    });
    const stock = { taken: [...taken].sort(), hasFlush: "flush" in k };
    k.onDraw(() => k.drawPolygon({ pts: [0, 2, 4].map((at) => k.vec2(corners[at], corners[at + 1])) }));
    while (probe.coloursOf(k.canvas, 16, 16)[0] < 220) await probe.drawn();
    return [{ ...stock, isSmooth: hasGreys(k.canvas) }, ours];
  });
  const taken = ["AudioContext", "addEventListener", "requestAnimationFrame"];
  expect(stock).toEqual({ taken, hasFlush: false, isSmooth: false });
  expect(ours).toEqual({ taken: [], isSmooth: true });
});

test("emulated WebGL that cannot keep up gives way to a 2D canvas", async () => {
  const page = await visit();
  const kinds = await page.evaluate(async () => {
    probe.nameCard("SwiftShader");
    const nextFrame = requestAnimationFrame;
    let nowMs = 0;
    globalThis.requestAnimationFrame = (callback) => nextFrame(() => callback(nowMs));
    const scene = probe.staged();
    const kind = () => (probe.canvas().getContext("webgl") ? "Kaboom" : "2D");
    await probe.show(Object.assign(scene, { update: () => scene.run(1) }));
    const before = kind();
    for (; nowMs < 1_500; nowMs += 250) await probe.drawn();
    return [before, kind()];
  });
  expect(kinds).toEqual(["Kaboom", "2D"]);
});

test("with nothing to draw on, the match goes on under a plain message", async () => {
  const page = await visit(["webgl", "2d"]);
  await page.evaluate(() => probe.show(probe.staged()));
  expect(await page.getByRole("alert").innerText()).toMatch(/not letting the game draw/);
  await page.evaluate(() => probe.scene.until("hit", probe.Button.light));
  await page.getByText("92 whole").waitFor();
});

test.each([60, 144])("at %i Hz a second is 60 frames, each shown in the tick that made it", async (hertz) => {
  const page = await visit(["webgl"], { viewport: { width: 160, height: 90 } });
  const played = await page.evaluate(async (ticks) => {
    const { setup } = probe.staged();
    let due = [];
    globalThis.requestAnimationFrame = (callback) => due.push(callback);
    const driver = probe.createLocalDriver(setup, [{ controller: () => 0 }, { controller: () => 0 }]);
    void probe.show(driver);
    let late = 0;
    for (let tick = 0; tick < ticks; tick++) {
      const callbacks = due;
      due = [];
      for (const callback of callbacks) callback((tick * 1_000) / ticks);
      if (Number(probe.view().dataset.frame) !== driver.match.flow.frame) late++;
    }
    return { frames: driver.match.flow.frame, late };
  }, hertz);
  // The frame due at the end of the second may run up to three quarters of a frame early.
  expect(played).toEqual({ frames: expect.toBeOneOf(hertz === 60 ? [60] : [60, 61]), late: 0 });
});

test("a predicted knockout shows no banner, and the HUD takes it back with the rollback", async () => {
  const page = await visit(["webgl"]);
  const seen = await page.evaluate(async () => {
    const scene = probe.staged({ health: [100, 5], breaths: 1 });
    const before = scene.game.createSnapshot();
    const look = async () => {
      await probe.show(scene);
      const breaths = [...document.querySelectorAll(".hud-breaths")].map((pips) => pips.ariaLabel);
      return [document.querySelector(".hud-banners").textContent, breaths[1]];
    };
    scene.game.save(before);
    scene.unconfirmedFrom = scene.match.flow.frame;
    scene.until("roundEnd", probe.Button.light).run(120);
    const predicted = await look();
    scene.game.load(before);
    scene.run(126, probe.Button.light, probe.Button.guard);
    const corrected = await look();
    scene.unconfirmedFrom = Number.POSITIVE_INFINITY;
    scene.run(1).place(-0.5, 0.5).until("roundEnd", probe.Button.light).run(120);
    return [predicted, corrected, await look()];
  });
  expect(seen).toEqual([
    ["", "Breaths: 0 of 1"],
    ["", "Breaths: 1 of 1"],
    ["Victory!Player 1 wins the match", "Breaths: 0 of 1"],
  ]);
});

test("odd names stay text in the HUD, the scorecard and a video, on a phone, with nothing for axe", async () => {
  const page = await visit(["webgl"], { viewport: { width: 360, height: 640 } });
  const names = ["[b]<img src=x>[/b]\u200b🥷", "\u202eשלוםWWWWWWWWWWWWWWWWWWW"];
  await page.evaluate((given) => {
    const scene = probe.staged({ rules: "judged", roundSeconds: 2, breaths: 9, health: [100, 30] });
    for (const [side, name] of given.entries()) scene.setup.players[side].name = name;
    return probe.show(scene.until("hit", probe.Button.light, probe.Button.heavy).run(10));
  }, names);
  expect(await page.locator(".hud-player").allTextContents()).toEqual(names);
  for (const words of ["Danger", "Decisive Blow available", "Counter"]) await page.getByText(words).waitFor();
  expect(await violationsOf(page)).toEqual([]);

  await page.evaluate(() => probe.scene.until("roundEnd").run(300));
  await page.getByRole("row", { name: /^Damage dealt ×12 1\.2/ }).waitFor();
  expect(await page.locator(".scorecard th[data-side]").allTextContents()).toEqual(names);
  expect([await violationsOf(page), await overflowOf(page), await page.locator("img").count()]).toEqual([
    [],
    0,
    0,
  ]);

  const healthInks = await page.evaluate(async () => {
    const painter = await probe.openVideoPainter(640, 360);
    painter.paint(probe.scene);
    const inkAt = (x) => [...painter.canvas.getContext("2d").getImageData(x, 32, 1, 1).data.slice(0, 3)];
    const inks = [inkAt(30), inkAt(360), inkAt(610)];
    painter.close();
    return inks;
  });
  // Player 1's bar is full. Player 2's is vermilion near the clock, and empty at its far end.
  expect(healthInks).toEqual([
    [0xf3, 0xe7, 0xcf],
    [0xd9, 0x41, 0x2b],
    [0x1d, 0x1a, 0x24],
  ]);
});
