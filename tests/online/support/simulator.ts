// Plays whole rooms from a seed, with every fault that real lives have, and checks what must hold through them.
import { Button } from "../../../src/engine/index.ts";
import { callOff, claimWin, giveUp, mayCallOff, mayClaim } from "../../../src/online/match/online-match.ts";
import { bracketOf } from "../../../src/online/room/bracket.ts";
import { isFighting, isHost, ownOffer, request } from "../../../src/online/room/room.ts";
import { standingsFrom } from "../../../src/online/room/standings.ts";
import { digestOf, idOf } from "../../../src/online/signalling/keys.ts";
import { createRig, pressReady, shortTerms } from "./rig.ts";

function check(isTrue, what) {
  if (!isTrue) throw new Error(what);
}

function describe({ name, page: { room, joining } }) {
  const { state, match, channel, archives } = room;
  return {
    name,
    is: [
      channel && "joined",
      joining.keeper && "keeper",
      isFighting(room) && `waiting ${match.waitedMs}`,
    ].filter(Boolean),
    version: state.version,
    away: state.members.filter(({ awaySince }) => awaySince).length,
    tables: state.tables.map(({ score, counted, ticket }) => [
      score,
      counted.length,
      ticket && idOf(ticket).slice(0, 4),
    ]),
    match: match && [
      match.header.id.slice(0, 4),
      match.saved.proposal?.result.reason,
      Boolean(match.saved.signed),
    ],
    results: archives.results.items
      .map(({ result }) => `${result.match.id.slice(0, 4)} ${result.winner}`)
      .join(),
  };
}

/** Gathers `count` players who mash, press Ready when they can, and lose patience in an outage. */
async function startEvening(seed, count, options, terms) {
  const rig = createRig({ seed, ...options });
  const anyOf = (items) => items[Math.floor(rig.random() * items.length)];
  const machines = Array.from({ length: count }, (_, index) => rig.machine(`P${index}`));
  const tally = { faults: 0, signed: new Map(), proposed: new Map() };
  const repairs = [];
  const later = (ms, repair) => repairs.push({ dueMs: rig.nowMs + ms, repair });
  const mash = () =>
    rig.random() < 0.3 ? anyOf([Button.light, Button.heavy, Button.grab, Button.parry, Button.guard]) : 0;

  for (const machine of machines) {
    machine.hasUdp = rig.hosting === "static" || rig.random() < 0.8;
    machine.clockSkewMs = Math.round((rig.random() - 0.5) * 7_200_000);
    const { saveMatch } = machine.storage;
    // Every result that any page ever holds or signs passes through here.
    machine.storage.saveMatch = (saved) => {
      const { signed, proposal } = saved;
      for (const [seen, result, name] of [
        [tally.signed, signed?.result, ""],
        [tally.proposed, proposal?.result, machine.name],
      ]) {
        if (!result) continue;
        const known = seen.get(name + result.match.id) ?? result;
        // A page that gave up may go on to sign the winner's wording.
        check(
          seen === tally.signed ? idOf(known) === idOf(result) : known.winner === result.winner,
          `Two results for one match: ${JSON.stringify([known, result])}`,
        );
        seen.set(name + result.match.id, result);
      }
      saveMatch(saved);
    };
    const isFirst = machine === machines[0];
    rig.open(machine, isFirst ? { code: "7KQ2-XM9D", terms } : undefined).play = mash;
    await rig.run(isFirst ? 500 : 100);
  }
  await rig.until(() => machines.every(({ page }) => page.room.state?.members.length === count));
  await rig.run(2500);

  const span = () => anyOf([300, 2000, 7000, 20_000, 33_000, 45_000]);
  const comeBack = (page, tab) => later(span(), () => rig.reopen(page, tab));
  const FAULTS = {
    reload: (page) => rig.close(page).then(() => later(anyOf([200, 1500]), () => rig.reopen(page))),
    closeTab: (page) => rig.close(page).then(() => comeBack(page, {})),
    crash(page) {
      rig.crash(page);
      comeBack(page, anyOf([page.tab, {}]));
    },
    freeze(page) {
      page.isRunning = false;
      later(span(), () => Object.assign(page, { isRunning: true }));
    },
    outage({ machine }) {
      machine.isOnline = false;
      later(span(), () => Object.assign(machine, { isOnline: true }));
    },
    sharedOutage() {
      const cutOff = machines.filter(() => rig.random() < 0.7);
      for (const machine of cutOff) machine.isOnline = false;
      const spanMs = span();
      for (const machine of cutOff)
        later(spanMs + rig.random() * 2000, () => Object.assign(machine, { isOnline: true }));
    },
    split() {
      const half = new Set(machines.filter(() => rig.random() < 0.5));
      rig.network.isCut = (a, b) => half.has(a) !== half.has(b);
      later(span(), () => Object.assign(rig.network, { isCut: () => false }));
    },
    serverRestart() {
      rig.network.stopServer();
      later(span(), () => rig.network.isServerUp || rig.network.startServer());
    },
    giveUp: ({ room }) => room.match && giveUp(room.match),
  };

  /** Players start no match unless `isPlaying`. */
  async function run(durationMs, { faultsAMinute = 0, isPlaying = true, isDone = () => false }) {
    for (const endMs = rig.nowMs + durationMs; rig.nowMs < endMs && !isDone(); ) {
      await rig.run(500);
      for (const due of repairs.filter(({ dueMs }) => dueMs <= rig.nowMs))
        repairs.splice(repairs.indexOf(due), 1)[0].repair();
      const running = [...rig.pages].filter(({ isRunning }) => isRunning);
      for (const page of running) {
        const { match, closed, ready } = page.room;
        check(!closed, `${page.machine.name} was put out of the room: ${closed}`);
        if (isPlaying && !ready && rig.random() < 0.6 && ownOffer(page.room)) pressReady(page);
        if (match && mayClaim(match) && rig.random() < 0.5) claimWin(match);
        else if (match && mayCallOff(match) && rig.random() < 0.1) callOff(match);
      }
      if (running.length === 0 || rig.random() >= faultsAMinute / 120) continue;
      tally.faults++;
      const keeper = running.find(({ joining }) => joining.keeper);
      await FAULTS[anyOf(Object.keys(FAULTS))]((rig.random() < 0.3 && keeper) || anyOf(running));
    }
  }

  const viewOf = ({ page: { room } }) =>
    room.channel && !isFighting(room)
      ? digestOf([
          room.state,
          standingsFrom(room.archives.results.items).map(({ key, wins, losses, rating }) => [
            key,
            wins,
            losses,
            rating,
          ]),
        ])
      : undefined;
  const isHeld = (result, { page }) => page.room.archives.results.withIds([idOf(result)]).length === 1;
  const isLevel = () =>
    repairs.length === 0 &&
    machines.every((machine) => [...tally.signed.values()].every((result) => isHeld(result, machine))) &&
    machines.every(
      ({ page }) =>
        page.room.state.members.every(({ awaySince }) => awaySince === null) &&
        !page.room.state.tables.some(({ ticket }) => ticket),
    ) &&
    machines.every((machine) => viewOf(machine) !== undefined && viewOf(machine) === viewOf(machines[0]));

  /** With every fault mended, all must come to hold the same room, and every result that anybody ever held. */
  async function settle() {
    // A Ready may still be on its way, and a result yet to be counted.
    await run(2000, { isPlaying: false });
    await run(240_000, { isPlaying: false, isDone: isLevel });
    await run(2000, { isPlaying: false });
    await run(10_000, { isPlaying: false, isDone: isLevel });
    check(isLevel(), `The members never came to agree: ${JSON.stringify(machines.map(describe))}`);
    for (const { page } of machines) {
      const ids = page.room.archives.results.items.map(({ result }) => result.match.id);
      check(new Set(ids).size === ids.length, "A match is in the standings twice.");
    }
  }
  return { rig, machines, tally, anyOf, run, settle };
}

function summaryOf({ faults, signed }) {
  const summary = { faults };
  for (const { reason } of signed.values()) summary[reason] = (summary[reason] ?? 0) + 1;
  return summary;
}

/** Two friends, on any host and any paths. Throws if they ever hold two results for one match. */
export async function simulatePair(seed) {
  const options = {
    hosting: seed % 4 === 0 ? "static" : "serve",
    tickMs: 100,
    roundTripMs: 100,
    lossPercent: seed % 7,
  };
  const terms = shortTerms(
    seed % 5 === 0
      ? { extends: "reads", health: 30 }
      : { health: 25, roundSeconds: 8, suddenDeathSeconds: 2 },
  );
  const { machines, tally, run, settle } = await startEvening(seed, 2, options, terms);
  await run(20_000, { faultsAMinute: 8 });
  await settle();
  const [table] = machines[0].page.room.state.tables;
  const wins = (key) =>
    [...tally.signed.values()].filter(
      ({ match, winner }) => match.set === table.set && match.players[winner] === key,
    );
  check(
    String(table.score) === String(table.players.map((key) => wins(key).length)),
    `The set's score is not that of its results: ${JSON.stringify(machines.map(describe))}`,
  );
  return summaryOf(tally);
}

/** Sixteen members play a tournament to its end. Throws unless all end on one bracket and one table of standings. */
export async function simulateEvening(seed) {
  const options = { hosting: seed % 3 === 0 ? "static" : "serve", tickMs: 250, roundTripMs: 100 };
  const terms = shortTerms({ roundSeconds: 2, suddenDeathSeconds: 1, health: 5 });
  const { rig, machines, tally, anyOf, run, settle } = await startEvening(seed, 16, options, terms);
  const host = machines.find(({ page }) => isHost(page.room)).page;
  const seeds = machines.map(({ me }) => me.key);
  // A round robin of sixteen is 120 sets, so it is the rarest.
  request(host.room, {
    type: "start-tournament",
    kind: seed % 20 === 0 ? "roundRobin" : anyOf(["single", "double"]),
    seeds,
  });
  await rig.run(3000);
  const isOver = () =>
    machines.every(
      ({ page: { room } }) => room.state.tournament && bracketOf(room.state.tournament).champion,
    );
  await run(45_000, { faultsAMinute: 12, isDone: isOver });
  await run(900_000, { isDone: isOver });
  await settle();
  await run(900_000, { isDone: isOver });
  await settle();
  check(isOver(), "The tournament never ended.");
  return summaryOf(tally);
}
