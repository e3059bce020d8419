import { answerKnock } from "../../../src/online/room/keeper/listeners.ts";
import { FEATURED, watch } from "../../../src/online/room/watching.ts";
import { randomInputs } from "../../replays/samples.ts";
import { gather, shortTerms } from "./rig.ts";

const MEASURED_MS = 60_000;

/** A minute of busy play, with everybody else watching. The fighter is the worst placed: they keep the room and feed the match. */
export async function measureFighter(hosting, members, watchers) {
  const { rig, pages } = await gather(members, {
    hosting,
    tickMs: 1000 / 60,
    roundTripMs: 100,
    terms: shortTerms({ health: 1000, stages: { plateau: { walls: true } } }),
  });
  const [keeper, opponent, ...others] = pages;
  for (let index = 0; index < watchers; index++) others.push(rig.watcher(`W${index}`, keeper));
  await rig.until(() => {
    for (const pass of [...keeper.joining.keeper.knocks.keys()])
      answerKnock(keeper.joining.keeper, pass, true);
    return keeper.room.state.watchers === watchers;
  });
  for (const { room } of others) watch(room, FEATURED);
  await rig.start(keeper, opponent);
  const inputs = randomInputs(1, 4000);
  for (const side of [0, 1])
    pages[side].play = () => inputs[side][pages[side].room.match.runner.match.flow.frame];
  const before = { ...keeper.uploaded };
  await rig.run(MEASURED_MS);
  if (others.some(({ room }) => room.watched.runner.confirmedFrame < 3200))
    throw new Error("Not everybody saw the match.");
  const perSecond = (name) => ((keeper.uploaded[name] - before[name]) * 1000) / MEASURED_MS;
  return {
    bytesPerSecond: perSecond("bytes"),
    packetsPerSecond: perSecond("packets"),
    ...keeper.room.match.runner.readout.stats,
  };
}
