// Checks advice by brute force. It shares nothing with the coach's proof: it reads the advice as a script,
// and plays whole lines of replies to their end.

import { createPlayer } from "../../../replays/player.ts";
import { reportOf } from "../../../src/analysis/coach/report.ts";
import { reviewOf } from "../../../src/analysis/coach/review.ts";
import { ALL_BUTTONS, Button, copyOf, load, step } from "../../../src/engine/index.ts";
import { placeIn } from "../../../src/parsing/bad-input.ts";
import { pressing } from "../../../src/play/script/presses.ts";
import { mixedMatch } from "./players.ts";

const { left, right, guard, parry, light, heavy, grab, evade, special } = Button;
const INPUTS = [0, left, right].flatMap((lean) =>
  [0, guard].flatMap((held) =>
    [0, parry, light, heavy, grab, evade, special].map((press) => lean | held | press),
  ),
);
const LONGEST_FRAMES = 90;
const MASHES = 60;

/** The first run of replies that escapes the advice, or undefined. `shift` presses it that many frames late. */
export function escapeFrom(player, { frame, player: number, advice }, shift = 0) {
  const side = number - 1;
  player.seek(frame + shift);
  const match = copyOf(player.match);
  const script = pressing(advice, side, placeIn("advice"));
  const own = Array.from({ length: LONGEST_FRAMES }, (_, at) => script({ flow: { frame: frame + at } }));
  const landsAfter = (reply) => {
    load(match, player.match.cells);
    for (let at = 0; at < LONGEST_FRAMES; at++) {
      step(match, side === 0 ? own[at] : reply(at), side === 1 ? own[at] : reply(at));
      for (let index = 0; index < match.events.count; index++) {
        const event = match.events.records[index];
        if (event.type === "hit") return event.side === side ? at : undefined;
      }
    }
    return undefined;
  };
  const frames = landsAfter(() => 0);
  if (frames === undefined) return "doing nothing";
  for (const input of INPUTS) {
    for (let from = 0; from <= frames; from += shift === 0 ? 1 : frames || 1) {
      if (landsAfter((at) => (at >= from ? input : 0)) === undefined) return `${input} from frame ${from}`;
    }
  }
  let bits = frame + 1;
  const mash = () => {
    bits = (Math.imul(bits, 1103515245) + 12345) >>> 0;
    return (bits >>> 16) & ALL_BUTTONS;
  };
  for (let run = 0; run < MASHES; run++) if (landsAfter(mash) === undefined) return `mash ${run}`;
  return undefined;
}

/** Reviews that many seeded matches, and tries each certain moment on time, a frame early and two late. */
export function checkCertain(matches) {
  const result = { moments: 0, wrong: [] };
  for (let seed = 0; seed < matches; seed++) {
    const replay = mixedMatch(seed, { breaths: 1 + (seed % 2) });
    const player = createPlayer(replay);
    for (const moment of reportOf(reviewOf(replay)).moments.filter(({ kind }) => kind === "certain")) {
      result.moments++;
      const way = [0, -1, 2].map((shift) => escapeFrom(player, moment, shift)).find(Boolean);
      if (way)
        result.wrong.push(`Match ${seed}, frame ${moment.frame}: ${moment.lesson} But not against ${way}.`);
    }
  }
  return result;
}
