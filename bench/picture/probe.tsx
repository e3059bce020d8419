// The benchmark's side of the page.

import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/kaisei-tokumin/latin-800.css";
import "../../src/screens/theme.css";
import kaboom from "kaboom";
import { render } from "preact";
import { paintScene } from "../../src/browser/picture/picture.ts";
import { audioTime, wakeSpeakers } from "../../src/browser/sound/speakers.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { resolveSetup } from "../../src/content/setup.ts";
import { isOver, type Journal, pairOf } from "../../src/engine/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import type { MatchDriver } from "../../src/play/driver.ts";
import { gameOf } from "../../src/play/rollback-game.ts";
import { MatchView } from "../../src/screens/match/match-view.tsx";

const MATCHES = [
  { stage: "plateau", styles: ["baseline", "ox"] },
  { stage: "bridge", styles: ["swallow", "heron"] },
  { stage: "dojo", styles: ["ox", "heron"] },
];
const LOOP_FRAMES = 180;
const main = document.querySelector("main") as HTMLElement;

/** A match between two CPUs, which makes `framesATick` steps for each picture. */
function cpuMatch(number: number, framesATick: number): MatchDriver {
  const { stage, styles } = MATCHES[number % MATCHES.length];
  const entrants = pairOf((side) => ({ name: `Player ${side + 1}`, pick: { style: styles[side] } }));
  const setup = resolveSetup(builtInRulebook(), { stage }, entrants, number);
  const match = matchFrom(setup);
  const journal: Journal = [];
  const game = gameOf(match, journal);
  const [first, second] = pairOf((side) => createCpu("hard", side, number));
  const update = (): void => {
    for (let frame = 0; frame < framesATick && !isOver(match); frame++)
      game.step(first(match), second(match));
  };
  return { setup, match, journal, confirmedFrame: Number.POSITIVE_INFINITY, update };
}

function cornersIn(driver: MatchDriver): number {
  let corners = 0;
  const count = (_points: Float64Array, more: number): void => {
    corners += more;
  };
  const sprite = (): boolean => {
    corners += 4;
    return true;
  };
  const comfort = { shake: true, flashes: true, blood: true };
  const target = {
    width: innerWidth,
    height: innerHeight,
    fill: count,
    shade: count,
    sprite,
    cutOut: sprite,
  };
  paintScene(target, driver, { comfort });
  return corners;
}

/** Loops the three seconds around the picture with the most corners, out of a match on each stage. */
function busiestScene(): MatchDriver & { readonly corners: number } {
  const peaks = MATCHES.map((_, number) => {
    const driver = cpuMatch(number, 12);
    let peak = { number, corners: 0, frame: 0 };
    while (!isOver(driver.match)) {
      driver.update(0);
      const corners = cornersIn(driver);
      if (corners > peak.corners) peak = { number, corners, frame: driver.match.flow.frame };
    }
    return peak;
  });
  const { number, corners, frame } = peaks.sort((one, other) => other.corners - one.corners)[0];
  const driver = cpuMatch(number, 1);
  while (driver.match.flow.frame < frame - LOOP_FRAMES / 2) driver.update(0);
  const states = Array.from({ length: LOOP_FRAMES }, () => {
    driver.update(0);
    return driver.match.cells.slice();
  });
  let shown = 0;
  return { ...driver, corners, update: () => driver.match.cells.set(states[shown++ % LOOP_FRAMES]) };
}

// The page's animation callbacks wait for `runFrames`, so that two pages can take turns.
const nextFrame = requestAnimationFrame.bind(window);
const waiting = new Map<number, FrameRequestCallback>();
let lastHandle = 0;
window.requestAnimationFrame = (callback) => {
  waiting.set(++lastHandle, callback);
  return lastHandle;
};
window.cancelAnimationFrame = (handle) => void waiting.delete(handle);

/** Microtasks run after each animation callback, so the two time stamps take in the HUD's rendering too. */
async function runFrames(frames: number, label = "untimed"): Promise<void> {
  for (let frame = 0; frame < frames; frame++) {
    const due = [...waiting.values()];
    waiting.clear();
    nextFrame(() => console.timeStamp(label));
    for (const callback of due) nextFrame(callback);
    await new Promise((resolve) => nextFrame(() => resolve(console.timeStamp(label))));
  }
}

const probe = {
  runFrames,

  /** Resolves to a description of what is drawn. */
  async showBusiestScene(): Promise<string> {
    const driver = busiestScene();
    wakeSpeakers();
    render(<MatchView driver={driver} />, main);
    await runFrames(LOOP_FRAMES);
    const drawnWith = document.querySelector("canvas")?.getContext("webgl") ? "Kaboom" : "a 2D canvas";
    const sound = audioTime() === undefined ? "no sound" : "sound";
    return `${driver.setup.stage.name}, ${driver.corners} corners, HUD and ${sound}, on ${drawnWith}`;
  },

  showEmptyKaboom: (): void => void kaboom({ global: false, background: [0, 0, 0] }),

  /** Mounts a view, plays a whole match in it at speed, and takes it down. */
  async playMatch(number: number): Promise<void> {
    const driver = cpuMatch(number, 150);
    render(<MatchView driver={driver} />, main);
    while (!isOver(driver.match)) await runFrames(1);
    render(null, main);
  },
};

declare global {
  var pictureProbe: typeof probe;
}
globalThis.pictureProbe = probe;
