// One seed decides a whole match and everything that goes wrong in it.
import seedrandom from "seedrandom";
import {
  createSession,
  createSimulatedLinks,
  createSpectator,
  createSpectatorFeed,
} from "../../../netcode/index.ts";
import { matchKey, termsOf } from "../../../netcode/wire/envelope.ts";
import { forgedHint } from "./forgery.ts";
import { assertMatchesOffline, masher } from "./pair.ts";
import { checksumNow } from "./toy-game.ts";

const GIVE_UP_MS = 3_600_000;

const emptyTally = () => ({
  rollbacks: 0,
  stalledFrames: 0,
  rejoins: 0,
  interruptions: 0,
  notes: 0,
  lies: 0,
});

/** Gives a tally of what happened, or throws an error that names the seed. */
export function simulate(seed, createGame, frames) {
  try {
    return playAndCheck(seed, createGame, frames);
  } catch (cause) {
    throw new Error(`Seed ${seed} failed: ${cause.message}`, { cause });
  }
}

function createDice(seed) {
  const random = seedrandom.alea(`simulator ${seed}`);
  const upTo = (most) => Math.floor(random() * (most + 1));
  const pick = (...choices) => choices[upTo(choices.length - 1)];
  const some = (most, make) => Array.from({ length: upTo(most) }, make);
  return { upTo, pick, some };
}

/** However the troubles line up, together they last under the 30 s that a session waits. */
function planMatch(seed, spanMs) {
  const { upTo, pick, some } = createDice(seed);
  const spell = (longestMs) => ({ startMs: upTo(spanMs), durationMs: upTo(longestMs) });
  const delay = () => pick(upTo(8), upTo(8), upTo(8), upTo(60));
  const side = () => ({
    inputDelay: delay(),
    maxRollback: pick(undefined, undefined, 8, upTo(12), upTo(12), upTo(120)),
    tickMs: 1000 / pick(60, 60, 59.94, 30, 75, 144, 10 + upTo(230)),
    clockRate: 1 + (upTo(40) - 20) / 1000,
    originMs: pick(0, 1.8e12, -5000, upTo(1e6) / 7),
    startMs: upTo(1000),
    meanHoldTicks: pick(1, 6, 40),
    hintPercent: pick(0, 100, 100, upTo(100)),
    liePercent: pick(0, 0, upTo(30)),
    tapMask: pick(0, upTo(0xffff)),
    predict: pick(undefined, undefined, undefined, (previous) => previous & 7),
    pauses: some(2, () => spell(1500)),
    delayChanges: some(4, () => ({ atMs: upTo(spanMs), frames: delay() })),
  });
  const ordered = pick(false, false, false, true);
  return {
    matchId: upTo(0xffff_ffff),
    saveEvery: pick(1, 1, 1, 1, 2 + upTo(8)),
    link: {
      seed,
      roundTripMs: pick(0, upTo(100), upTo(400)),
      jitterMs: pick(0, upTo(60)),
      ordered,
      lossPercent: ordered ? upTo(5) : pick(0, upTo(10), upTo(50)),
      burstMs: pick(0, upTo(200)),
      spikeMs: pick(0, upTo(400)),
      spikeEveryMs: 1000 + upTo(5000),
      duplicatePercent: pick(0, upTo(30)),
      reorderPercent: pick(0, upTo(30)),
      outages: some(2, () => spell(5000)),
    },
    sides: [side(), side()],
    reloads: some(2, () => ({
      atMs: 1000 + upTo(spanMs),
      player: upTo(1),
      awayMs: upTo(2000),
      handOverMs: upTo(300),
      hasNewLink: pick(true, false),
    })),
    newLinksAtMs: some(1, () => upTo(spanMs)),
    spectatorJoinsAtMs: upTo(spanMs),
  };
}

function playAndCheck(seed, createGame, frames) {
  const plan = planMatch(seed, (frames * 1000) / 60);
  const { matchId, saveEvery } = plan;
  const { upTo } = createDice(`hints ${seed}`);
  const tally = emptyTally();
  let admitted = 0;
  let nowMs = 0;
  let links = createSimulatedLinks(() => nowMs, plan.link);
  let agenda = [];
  const at = (atMs, act) => {
    agenda = [...agenda, { atMs, act }].sort((first, second) => first.atMs - second.atMs);
  };

  const sides = plan.sides.map((side, player) => ({
    ...side,
    player,
    nextTickMs: side.startMs,
    input: 0,
    nextInput: masher(`${seed} ${player}`, side.meanHoldTicks),
  }));
  function startSession(side, rejoin) {
    const { player, inputDelay, maxRollback, tapMask, predict } = side;
    side.game = createGame();
    const link = links[player];
    side.session = createSession({
      game: side.game,
      link,
      player,
      inputDelay,
      maxRollback,
      tapMask,
      predict,
      matchId,
      saveEvery,
      rejoin,
    });
    side.session.finish(frames);
    side.feed = createSpectatorFeed(side.session);
  }
  function replaceLinks() {
    links = createSimulatedLinks(() => nowMs, { ...plan.link, seed: `${seed} ${nowMs}`, outages: [] });
    for (const { session, player } of sides) session?.replaceLink(links[player]);
  }
  function reload({ player, awayMs, handOverMs, hasNewLink }) {
    if (sides.some(({ session }) => !session)) return;
    sides[player].session = undefined;
    tally.rejoins++;
    at(nowMs + awayMs, () => {
      if (hasNewLink) replaceLinks();
      const rejoin = sides[1 - player].session.admitRejoin();
      admitted++;
      at(nowMs + handOverMs, () => startSession(sides[player], rejoin));
    });
  }

  for (const side of sides) {
    startSession(side);
    for (const change of side.delayChanges) at(change.atMs, () => side.session?.setInputDelay(change.frames));
  }
  for (const each of plan.reloads) at(each.atMs, () => reload(each));
  for (const atMs of plan.newLinksAtMs) at(atMs, replaceLinks);
  const spectator = createSpectator({ game: createGame(), matchId, saveEvery });

  /** Half way to a side's tick its hands move, and it may say so, or say something false. */
  function betweenTicks(side) {
    const { session, player } = side;
    const before = side.input;
    side.input = side.nextInput();
    if (side.input !== before && upTo(99) < side.hintPercent) {
      session.noteInput(side.input);
      tally.notes++;
    }
    if (upTo(99) >= side.liePercent) return;
    const lie = { frame: session.frame + upTo(24) - 12, serial: upTo(255), input: upTo(0xffff) };
    links[player].send(forgedHint(lie, termsOf(60, 16, saveEvery) | player, matchKey(matchId, admitted)));
    tally.lies++;
  }

  function tick(side) {
    const { session } = side;
    const wasRunning = session.status === "running";
    session.update(side.originMs + nowMs * side.clockRate, side.input);
    if (session.status === "desynced") throw new Error(`A desync at frame ${session.confirmedFrame}.`);
    if (session.status === "disconnected") throw new Error(`Disconnected: ${session.disconnectReason}.`);
    if (session.frame - session.confirmedFrame > (side.maxRollback ?? 30))
      throw new Error("It ran past its window.");
    if (wasRunning && session.status === "interrupted") tally.interruptions++;
    if (side.player === 0 && nowMs >= plan.spectatorJoinsAtMs) {
      const batch = side.feed.next();
      if (batch) spectator.receive(batch);
      spectator.update(nowMs);
      if (spectator.status === "desynced" || spectator.status === "broken")
        throw new Error(`Spectator: ${spectator.status}.`);
    }
  }

  while (!(sides.every(({ session }) => session?.isFinished) && spectator.frame === frames)) {
    const side = sides[sides[0].nextTickMs <= sides[1].nextTickMs ? 0 : 1];
    nowMs = side.nextTickMs;
    side.nextTickMs += side.tickMs / 2;
    side.isBetween = !side.isBetween;
    if (nowMs > GIVE_UP_MS) throw new Error("The match never ended.");
    while (agenda.length > 0 && agenda[0].atMs <= nowMs) agenda.shift().act();
    const isPaused = side.pauses.some(
      ({ startMs, durationMs }) => nowMs >= startMs && nowMs < startMs + durationMs,
    );
    if (side.session && !isPaused) (side.isBetween ? betweenTicks : tick)(side);
  }

  // The spectator took its inputs as the match went on, so it would show one that changed later.
  const offline = createGame();
  assertMatchesOffline([spectator, sides[0].session, sides[1].session], offline, saveEvery);
  for (const { game, session } of sides) {
    if (checksumNow(game) !== checksumNow(offline)) throw new Error("The last frame on screen is wrong.");
    tally.rollbacks += session.stats.rollbacks;
    tally.stalledFrames += session.stats.stalledFrames;
  }
  return tally;
}

export function simulateMany(firstSeed, count, createGame, frames) {
  const total = emptyTally();
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    for (const [name, value] of Object.entries(simulate(seed, createGame, frames))) total[name] += value;
  }
  return total;
}
