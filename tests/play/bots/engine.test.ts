import { expect, test } from "vitest";
import { writeReplay } from "../../../replays/index.ts";
import { builtInRulebook } from "../../../src/content/rulebook.ts";
import { step } from "../../../src/engine/index.ts";
import { Button, createCpu, createMatch, openReplay } from "../../../src/play/bots/index.ts";
import { engineMatchOf } from "../../../src/play/bots/match.ts";
import { seatBot } from "../../../src/play/bots/seat.ts";
import { golden, goldenBytes, randomReplay } from "../../replays/samples.ts";
import { newMatch, play, press, setupOf } from "../../support/scene.ts";

const ROSTER = [...builtInRulebook().fighters.keys()];

test("a match is stepped, reports as a script does, and is cloned", () => {
  const match = createMatch({ rules: { space: { mark: 0.5 } } });
  while (match.phase === "countdown") match.step();
  const clone = match.clone();
  const events = Array.from({ length: 30 }, () => match.step(Button.grab, 0)).flat();
  expect(events).toEqual([{ frame: 190, type: "hit", player: 1, move: "grab", damage: 12, counter: false }]);
  expect([match.fighters[1].health, clone.fighters[1].health, clone.frame, match.winner]).toEqual([
    88,
    100,
    180,
    undefined,
  ]);
});

test("a CPU beats a player who does nothing", () => {
  const [match, cpu] = [createMatch({ rules: "quick" }), createCpu("hard", { player: 2, seed: 7 })];
  while (match.winner === undefined) match.step(0, cpu(match));
  expect(match.winner).toBe(2);
});

test("a replay's match can be played on from any frame to the same end", () => {
  const replay = openReplay(goldenBytes("timeout"));
  const match = replay.matchAt(400);
  while (match.frame < replay.frames) match.step(...replay.inputsAt(match.frame));
  expect(match.winner).toBe(golden("timeout").result.winner);
  expect(() => replay.matchAt(-1)).toThrow("frame must be a whole number from 0 to");
});

test("a bot sees late, is shown none of its opponent's buttons, and changes nothing", () => {
  const [match, untouched] = [newMatch(), newMatch()];
  const seen = [];
  const meddler = () => (shown) => {
    const { fighters, rules } = engineMatchOf(shown);
    seen.push([shown.frame, fighters[1].held | fighters[1].buffered]);
    rules.evade.startup = fighters[1].health = 1;
    shown.step(Button.heavy, 0);
    return 0;
  };
  const setup = setupOf();
  const bot = seatBot({ name: "Meddler", create: meddler }, setup, 0, 5);
  for (let frame = 0; frame < 8; frame++) {
    step(match, bot(match), Button.light);
    step(untouched, 0, Button.light);
  }
  expect(seen).toEqual([0, 0, 0, 0, 0, 0, 1, 2].map((frame) => [frame, 0]));
  expect([match.cells, setup]).toEqual([untouched.cells, setupOf()]);
});

test.each(ROSTER)("%s has nine attacks or more, and each lands as it is listed", (fighter) => {
  const [moves] = createMatch({ p1: { fighter } }).moves;
  expect(moves.length).toBeGreaterThanOrEqual(9);
  const plain = moves.filter(
    ({ move, notes }) => !/^stance|super/.test(move) && !notes.join().includes("waits"),
  );
  for (const { move, press: buttons, startup, damage } of plain) {
    const hits = play(
      { frames: 90, p1: { fighter, x: 0, inputs: press(buttons, 0) }, p2: { x: 0.9 } },
      false,
    ).all("hit");
    expect(hits[0]).toMatchObject({ move, frame: startup });
    expect(hits.reduce((sum, hit) => sum + hit.damage, 0)).toBeCloseTo(damage);
  }
});

test("no pair of fighters makes an empty replay larger than 5 kB", () => {
  const sizes = ROSTER.flatMap((first) =>
    ROSTER.map(
      (second) => writeReplay(randomReplay(1, 1, { fighters: [first, second], stage: "bridge" })).length,
    ),
  );
  expect(Math.max(...sizes)).toBeLessThanOrEqual(5000);
});
