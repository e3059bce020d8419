import type { Pen } from "../../src/browser/picture/brush.ts";
import { drawFighter } from "../../src/browser/picture/fighter/draw-fighter.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { resolveSetup } from "../../src/content/setup.ts";
import { isOver, type Journal, pairOf, SIDES, stepAndRecord } from "../../src/engine/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import { nanosecondsPerCall, printTable, target } from "../measure.ts";

const FRAME_MICROSECONDS = 1e6 / 60;
const SAMPLED_EVERY = 97;
const OPTIONS = { roundEndTime: 10, idleFrames: 0, comfort: { shake: true, flashes: true, blood: true } };

/** Draws both fighters at moments all through a CPU match, with a pen that only counts, and has every part stored. */
function measure(style: string): { microseconds: number; parts: number; shapes: number; corners: number } {
  const setup = resolveSetup(
    builtInRulebook(),
    {},
    pairOf(() => ({ name: style, pick: { style } })),
    1,
  );
  const match = matchFrom(setup);
  const journal: Journal = [];
  const scene = { setup, match, journal, confirmedFrame: 0 };
  const cpus = pairOf((side) => createCpu("normal", side, 1));
  const most = { parts: 0, shapes: 0, corners: 0 };
  const times: number[] = [];
  const drawn = { parts: 0, shapes: 0, corners: 0 };
  const pen: Pen = {
    polygon(points) {
      drawn.shapes++;
      drawn.corners += points.length / 2;
    },
    ellipse: () => void drawn.shapes++,
    cutOut: () => ++drawn.parts > 0,
  };
  const drawBoth = (): void => {
    drawn.parts = drawn.shapes = drawn.corners = 0;
    for (const side of SIDES) drawFighter(pen, scene, side, OPTIONS);
  };
  while (!isOver(match)) {
    stepAndRecord(match, journal, cpus[0](match), cpus[1](match));
    if (match.flow.frame % SAMPLED_EVERY !== 0) continue;
    times.push(nanosecondsPerCall(drawBoth, 3) / 1000);
    most.parts = Math.max(most.parts, drawn.parts);
    most.shapes = Math.max(most.shapes, drawn.shapes);
    most.corners = Math.max(most.corners, drawn.corners);
  }
  return { ...most, microseconds: times.sort((a, b) => a - b)[times.length >> 1] };
}

export function run(): void {
  // Once through unmeasured, so that every outfit is compiled.
  for (const style of builtInRulebook().fighters.keys()) measure(style);
  const results = [...builtInRulebook().fighters.keys()].map((style) => ({ style, ...measure(style) }));
  printTable([
    ["both fighters", "median µs", "% of a frame", "most cut-outs", "most shapes", "most corners"],
    ...results.map(({ style, microseconds, parts, shapes, corners }) => [
      style,
      microseconds.toFixed(0),
      ((100 * microseconds) / FRAME_MICROSECONDS).toFixed(1),
      parts,
      shapes,
      corners,
    ]),
  ]);
  target(
    "posing and shaping both fighters takes under 1 ms",
    results.every(({ microseconds }) => microseconds < 1000),
  );
}
