import { Button, distanceOf } from "../../../src/engine/index.ts";

const { left, right, guard, parry, light, heavy, grab, evade, special } = Button;

const cued = ({ cue }) =>
  [...cue.matchAll(/\{(\w+)\}/g)].reduce((buttons, [, name]) => buttons | Button[name], 0);
const tap =
  (button, everyMs = 800) =>
  ({ ms }) =>
    ms % everyMs < 80 ? button : 0;
const hold = (button) => () => button;
const walkIn = (range, button) => (seen) => (seen.distance > range ? right : tap(button)(seen));
const openWith = (button) => (seen) => (seen.ms < 80 ? button : cued(seen));

/** By lesson and drill: what someone does who has read the instruction. */
const PLANS = {
  spacing: [
    walkIn(1.5, light),
    (seen) => cued(seen) || (seen.distance > 2.1 ? right : 0),
    ({ distance }) => (distance <= 2.1 ? left : 0),
  ],
  "guard-and-grab": [hold(guard), walkIn(1.1, grab), cued],
  parry: [cued, cued],
  "whiff-punish": [cued, cued],
  combo: [openWith(light), openWith(light)],
  stamina: [tap(heavy), hold(guard), tap(light, 900)],
  special: [walkIn(2, special), cued],
  "break-and-edge": [cued, hold(guard), walkIn(2, heavy)],
  "decisive-blow": [tap(heavy, 1200), walkIn(2, heavy), walkIn(1.1, grab)],
  "getting-up": [cued, cued],
  super: [tap(light, 700), cued, (seen) => cued(seen) || guard],
  reads: [light, grab, parry, heavy, evade, special].map((button) => tap(button)),
};

/** A trial cues every press. */
export const planOf = (id) => (seen) => (id.startsWith("trial") ? cued : PLANS[id][seen.drillIndex])(seen);

/** Plays in the display's time, acting on what the screen showed `reactionMs` ago. */
export function study(start, plan, { reactionMs = 0, seconds = 180, tickMs = 1000 / 60 } = {}) {
  let buttons = 0;
  const driver = start(() => buttons);
  const said = new Set();
  let [sights, match, startMs, nowMs] = [[], undefined, 0, 0];
  for (; nowMs < seconds * 1000 && !driver.guidance().isComplete; nowMs += tickMs) {
    const guidance = driver.guidance();
    if (match !== driver.match) [sights, match, startMs] = [[], driver.match, nowMs];
    sights.push({ ...guidance, distance: distanceOf(match) / 10_000, ms: nowMs - startMs });
    const seen = sights.findLast(({ ms }) => ms <= nowMs - startMs - reactionMs);
    buttons = guidance.isWaiting ? evade & ~buttons : seen ? plan(seen) : 0;
    said.add(guidance.feedback);
    driver.update(nowMs);
  }
  return { ...driver.guidance(), seconds: nowMs / 1000, said: [...said].join("\n") };
}
