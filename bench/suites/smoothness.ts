// What a player sees of the netcode: how evenly frames are shown, and how far a rollback makes a fighter jump.
import seedrandom from "seedrandom";
import {
  createFrameClock,
  createSession,
  createSimulatedLinks,
  FRAME_MS,
  type LinkConditions,
} from "../../netcode/index.ts";
import { createMotion } from "../../src/browser/picture/motion.ts";
import { DISTANCE_SCALE, type Match, Phase, pairOf, type Snapshot, xOf } from "../../src/engine/index.ts";
import { createCpu } from "../../src/play/cpu/index.ts";
import { endlessDuels } from "../../src/tools/cli/link-trial.ts";
import { printTable, target } from "../measure.ts";

export function run(): void {
  const rates = [59.94, 119.88, 120, 180, 239.76, 240, 360, 480];
  const uneven = rates.map((hertz) =>
    [plainClock(), createFrameClock().tick].map((tick) => unevenPercent(tick, hertz)),
  );
  console.log(
    "Frames shown too long or too short, with timestamps up to 2 ms late and in whole milliseconds.",
  );
  printTable([
    ["Hz", "by the timestamps", "frame clock"],
    ...uneven.map((row, index) => [rates[index], ...row.map((percent) => `${percent.toFixed(2)}%`)]),
  ]);
  target(
    "under 1% at every multiple of 60",
    uneven.every(([, percent]) => percent < 1),
  );

  const links: [string, LinkConditions][] = [
    ["150 ± 20 ms, 5% loss", { roundTripMs: 150, jitterMs: 20, lossPercent: 5 }],
    ["60 ms, a 300 ms spike every 5 s", { roundTripMs: 60, spikeMs: 300 }],
    ["350 ± 20 ms", { roundTripMs: 350, jitterMs: 20 }],
  ];
  const jumps = links.map(([, link]) => jumpsOver(link));
  console.log(
    `\nPictures a minute in which the opponent jumps over ${SEEN_JUMP} units, and the longest jump.`,
  );
  printTable([
    ["link", "as simulated", "as drawn"],
    ...jumps.map((row, index) => [
      links[index][0],
      ...row.map(({ seen, longest }) => `${seen.toFixed(1)}, ${longest.toFixed(2)}`),
    ]),
  ]);
  target(
    "fewer jumps on every link",
    jumps.every(([simulated, drawn]) => drawn.seen < simulated.seen),
  );
}

function plainClock(): (nowMs: number) => number {
  let frames = 0;
  return (nowMs) => {
    const before = frames;
    frames = Math.floor(nowMs / FRAME_MS);
    return frames - before;
  };
}

function unevenPercent(tick: (nowMs: number) => number, hertz: number): number {
  const random = seedrandom.alea("noise");
  const due = Array.from({ length: hertz * 120 }, (_, count) =>
    tick(Math.floor((count * 1000) / hertz + 2 * random())),
  );
  const even = `1${"0".repeat(Math.round(hertz / 60) - 1)}`;
  const shown = due.join("").match(/[^0]0*/g) ?? [];
  return (100 * shown.filter((ticks) => ticks !== even).length) / shown.length;
}

/** A twelfth of a fighter's height. */
const SEEN_JUMP = 0.16;
const MINUTES = 5;

/** A jump is the movement between two pictures, less what the last frame moved the fighter by itself. */
function jumpsOver(conditions: LinkConditions): { seen: number; longest: number }[] {
  let nowMs = 0;
  const links = createSimulatedLinks(() => nowMs, conditions);
  const sides = pairOf((player) => {
    const { match, game } = endlessDuels(1)();
    return {
      match,
      cpu: createCpu("hard", player, 1),
      session: createSession({ game, link: links[player], player }),
    };
  });
  const [{ match, session }] = sides;
  const earlier = endlessDuels(1)();
  const placeIn = ({ fighters }: Match): number => xOf(fighters[1]) / DISTANCE_SCALE;
  const offsetsAt = createMotion();
  const results = [0, 1].map(() => ({ seen: 0, longest: 0, place: 0 }));
  for (; nowMs < MINUTES * 60_000; nowMs += FRAME_MS) {
    const [{ frame }, wasFighting] = [session, match.flow.phase === Phase.fight];
    for (const side of sides) side.session.update(nowMs, side.cpu(side.match));
    earlier.game.load(session.snapshotAt(frame) as Snapshot);
    const ownMovement = placeIn(match) - placeIn(earlier.match);
    const places = [placeIn(match), placeIn(match) + offsetsAt(match, nowMs)[1]];
    results.forEach((result, index) => {
      const jump = Math.abs(places[index] - result.place - ownMovement);
      result.place = places[index];
      if (!wasFighting || match.flow.phase !== Phase.fight) return;
      if (jump > SEEN_JUMP) result.seen += 1 / MINUTES;
      result.longest = Math.max(result.longest, jump);
    });
  }
  return results;
}
