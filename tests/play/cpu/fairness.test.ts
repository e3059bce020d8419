import { describe, expect, test } from "vitest";
import {
  ALL_BUTTONS,
  Button,
  checksum,
  createSnapshot,
  load,
  save,
  step,
} from "../../../src/engine/index.ts";
import { createDice } from "../../../src/play/cpu/dice.ts";
import { CPU_LEVELS, createCpu } from "../../../src/play/cpu/index.ts";
import { newMatch } from "../../support/scene.ts";
import { seeds, spar } from "./sparring.ts";

/** Steps two CPUs, and gives player 1's buttons. `ask` stands between the match and that CPU. */
function watchCpu(level, seed, frames, ask = (cpu, match) => cpu(match)) {
  const match = newMatch();
  const [cpu, rival] = [createCpu(level, 0, seed), createCpu("normal", 1, seed)];
  return seeds(frames).map(() => {
    const buttons = ask(cpu, match);
    step(match, buttons, rival(match));
    return buttons;
  });
}

describe.each(CPU_LEVELS)("%s", (level) => {
  test("cannot answer anything until it has been on the screen for 14 frames", () => {
    const delays = seeds(120).flatMap((seed) => {
      const at = 20 + seed;
      const surprise = [Button.heavy, Button.light, Button.grab, Button.guard, Button.left][seed % 5];
      const run = (opponent) => spar({ level, seed, p2: { x: 0.5 }, frames: at + 60, opponent }).buttons;
      const calm = run(() => 0);
      const surprised = run(({ flow }) => (flow.frame >= at ? surprise : 0));
      const differsAt = surprised.findIndex((buttons, frame) => buttons !== calm[frame]);
      return differsAt < 0 ? [] : [differsAt - at];
    });
    expect(delays.length).toBeGreaterThan(10);
    expect(Math.min(...delays)).toBeGreaterThan(14);
  });

  test("plays the same whatever the opponent's button cells say", () => {
    const dice = createDice("noise");
    const withNoise = (cpu, match) => {
      const truth = match.cells.slice();
      const [held, buffered, bufferAge] = [dice.below(512), dice.below(512), dice.below(5)];
      Object.assign(match.fighters[1], { held, buffered, bufferAge });
      const buttons = cpu(match);
      load(match, truth);
      return buttons;
    };
    expect(watchCpu(level, 1, 3000, withNoise)).toEqual(watchCpu(level, 1, 3000));
  });

  test("presses only the nine buttons, and changes nothing in the match", () => {
    let changes = 0;
    const pressed = watchCpu(level, 2, 3000, (cpu, match) => {
      const before = checksum(match.cells);
      const buttons = cpu(match);
      if (checksum(match.cells) !== before) changes++;
      return buttons;
    });
    expect(changes).toBe(0);
    expect(pressed.filter((buttons) => (buttons & ALL_BUTTONS) !== buttons)).toEqual([]);
  });

  test("plays the same for a seed, and differently for another", () => {
    expect(watchCpu(level, 3, 1000)).toEqual(watchCpu(level, 3, 1000));
    expect(watchCpu(level, 3, 1000)).not.toEqual(watchCpu(level, 4, 1000));
  });

  test("fights on when it is started late, rewound, or moved to another match", () => {
    const cpu = createCpu(level, 1, 5);
    const hitsIn = (match, frames) => {
      let hits = 0;
      for (let frame = 0; frame < frames; frame++) {
        step(match, 0, cpu(match));
        hits += match.events.records.slice(0, match.events.count).filter(({ type }) => type === "hit").length;
      }
      return hits;
    };
    const match = newMatch();
    for (let frame = 0; frame < 400; frame++) step(match, 0, 0);
    const earlier = createSnapshot();
    save(match, earlier);

    expect(hitsIn(match, 1200)).toBeGreaterThan(0);
    load(match, earlier);
    expect(hitsIn(match, 1200)).toBeGreaterThan(0);
    expect(hitsIn(newMatch({ fighters: ["heron", "ox"] }), 1400)).toBeGreaterThan(0);
  });
});

test("asked twice about one frame, a CPU gives one answer and loses nothing", () => {
  const twice = (cpu, match) => cpu(match) & cpu(match);
  expect(watchCpu("hard", 6, 1500, twice)).toEqual(watchCpu("hard", 6, 1500));
});
