import { matchFrom } from "../../src/content/compile/match.ts";
import { rulebookFrom } from "../../src/content/rulebook.ts";
import { resolveSetup } from "../../src/content/setup.ts";
import { placeIn } from "../../src/parsing/bad-input.ts";
import { readScript } from "../../src/play/script/script.ts";
import { simulate } from "../../src/tools/simulate/simulate.ts";

const place = placeIn("scene");

/** `press("light", 0, 14)` presses Light on frames 0 and 14. */
export const press = (buttons, ...frames) => frames.map((at) => ({ at, press: buttons }));
export const hold = (buttons, at = 0, frames = 100_000) => [{ at, press: buttons, for: frames }];

/** Plays a `maai simulate` script, with a trace and short ways to read it. */
export function play(script, isTraced = true) {
  const result = simulate(
    readScript(script, place),
    rulebookFrom(script.rules ?? "duel", place),
    place,
    isTraced,
  );
  const all = (type) => result.events.filter((event) => event.type === type);
  return {
    ...result,
    p1: result.fighters[0],
    p2: result.fighters[1],
    all,
    first: (type) => all(type)[0],
    /** The first frame after `after` on which a player's press would start an attack. */
    actsAt: (player, after) =>
      result.trace.findIndex((pair, frame) => frame >= after && pair[player - 1].canAct) + 1,
  };
}

/** The same, with the fighters one unit apart at the centre, where every move reaches. */
export function close({ p1, p2, frames = 120, ...rest }) {
  return play({ frames, p1: { x: -0.5, ...p1 }, p2: { x: 0.5, ...p2 }, ...rest });
}

/** Both stand against the right-hand wall, so that knockback never parts them. */
export function cornered({ p1, p2, frames = 120, ...rest }) {
  return play({ frames, stage: "dojo", p1: { x: 5, ...p1 }, p2: { x: 6, ...p2 }, ...rest });
}

export function setupOf({ rules = "duel", fighters = ["baseline", "baseline"], seed = 0, ...options } = {}) {
  const entrants = fighters.map((style, side) => ({ name: `Player ${side + 1}`, pick: { style } }));
  return resolveSetup(rulebookFrom(rules, place), options, entrants, seed);
}

export const newMatch = (choices) => matchFrom(setupOf(choices));
