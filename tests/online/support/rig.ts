// Browsers in rooms, on the network in memory. The same seed gives the same evening.
import seedrandom from "seedrandom";
import * as v from "valibot";
import { FRAME_MS } from "../../../netcode/index.ts";
import { DEFAULT_PICK } from "../../../src/content/setup.ts";
import { Button } from "../../../src/engine/index.ts";
import { hasEnded, resultOf, SavedMatchSchema } from "../../../src/online/match/online-match.ts";
import { openRoom } from "../../../src/online/room/open-room.ts";
import { isFighting, ownOffer, SavedRoomSchema, setReady } from "../../../src/online/room/room.ts";
import { watchAddress, watchCodeOf } from "../../../src/online/signalling/addresses.ts";
import { digestOf } from "../../../src/online/signalling/keys.ts";
import { VERSION } from "../../../src/online/version.ts";
import { createNetwork } from "./network.ts";

export const CODE = "7KQ2-XM9D";

/** A signature that fits only its key and its data, but that anybody could make. Real ones take milliseconds. */
const QUICK_CRYPTOGRAPHY = {
  identityFrom(secret) {
    const key = digestOf(secret).padEnd(43, "k");
    return {
      key,
      sign: (value) => digestOf([key, value]).padEnd(86, "s"),
      secretWith: (other) => [key, other].sort().join(),
    };
  },
  isSignedBy: (key, value, signature) => signature.startsWith(digestOf([key, value])),
  stretch: (code) => digestOf(code).repeat(2),
};

/** One short round between fighters who start within reach. */
export function shortTerms(changes = {}) {
  const flow = { countdownSeconds: 1, resultFrames: 20 };
  return {
    rules: JSON.stringify({
      breaths: 1,
      health: 10,
      roundSeconds: 0,
      space: { mark: 0.5 },
      flow,
      ...changes,
    }),
    options: {},
  };
}

/** Throws Heavies, which wins against anybody who does not fight back. */
export const attack = (nowMs) => (nowMs % 400 < 200 ? Button.heavy : 0);
/** Changes often enough to be guessed wrong, and never strikes. */
export const pace = (nowMs) => (nowMs % 240 < 120 ? Button.left : Button.right);

export function createRig({ seed = 1, ...options } = {}) {
  const random = seedrandom.alea(`rig ${seed}`);
  const rig = {
    hosting: "serve",
    hasTurn: false,
    roundTripMs: 60,
    /** How much longer the way through the relay is. */
    relaySlowness: 1.5,
    lossPercent: 0,
    tickMs: FRAME_MS,
    cryptography: QUICK_CRYPTOGRAPHY,
    ...options,
    nowMs: 0,
    now: () => rig.nowMs,
    random,
    randomToken: () => [0, 1, 2, 3].map(() => (random.int32() >>> 0).toString(16).padStart(8, "0")).join(""),
    pages: new Set(),

    /** A browser on a network of its own. What it stores outlasts its pages, and goes through JSON. */
    machine(name, profile = {}) {
      const [rooms, matches, results] = [new Map(), new Map(), []];
      const machine = {
        name,
        isOnline: true,
        hasUdp: true,
        clockSkewMs: 0,
        version: VERSION,
        me: rig.cryptography.identityFrom(`${seed} ${name}`),
        profile: { name, pick: DEFAULT_PICK, delay: 2, allowsDirect: true, ...profile },
        results,
        storage: {
          loadRoom: (code) =>
            rooms.get(code) && v.parse(SavedRoomSchema, JSON.parse(JSON.stringify(rooms.get(code)))),
          saveRoom: (room) => rooms.set(room.code, room),
          loadMatch: (id) => matches.get(id) && v.parse(SavedMatchSchema, JSON.parse(matches.get(id))),
          saveMatch: (saved) => matches.set(saved.ticket.room, JSON.stringify(saved)),
          noteResult: (signed) => results.push(signed),
        },
      };
      return machine;
    },

    /** A page has its `room`, and `play`: its buttons at each time. */
    open(machine, entrance = { code: CODE }, tab = {}) {
      const page = { machine, entrance, tab, isRunning: true, play: () => 0, key: machine.me.key };
      const world = {
        now: rig.now,
        date: () => Date.UTC(2026, 0, 1) + rig.nowMs + machine.clockSkewMs,
        randomToken: rig.randomToken,
        version: machine.version,
        network: rig.network.for(page),
        cryptography: rig.cryptography,
      };
      rig.pages.add(Object.assign(page, openRoom(world, entrance, machine)));
      machine.page = page;
      return page;
    },
    host: (name = "Host", terms = shortTerms(), profile = {}) =>
      rig.open(rig.machine(name, profile), { code: CODE, terms }),
    join: (name, profile = {}) => rig.open(rig.machine(name, profile)),
    watcher(name, { room }) {
      const watchCode = watchCodeOf(watchAddress(rig.cryptography, room.watchSecret).identity.key);
      return rig.open(rig.machine(name), { watchCode });
    },

    crash(page) {
      rig.pages.delete(page);
      page.isRunning = false;
      rig.network.drop(page);
    },
    async close(page) {
      page.suspend();
      await settle();
      rig.crash(page);
    },
    async leave(page) {
      page.leave();
      await settle();
      rig.crash(page);
    },
    /** Opens the address that the page had, in the same tab unless another is given. */
    reopen(page, tab = page.tab) {
      const { code, watchCode } = page.room;
      return Object.assign(rig.open(page.machine, code ? { code } : { watchCode }, tab), { play: page.play });
    },
    async reload(page, awayMs = 500) {
      await rig.close(page);
      await rig.run(awayMs);
      return rig.reopen(page);
    },

    async tick() {
      rig.nowMs += rig.tickMs;
      rig.network.update(rig.pages);
      for (const page of rig.pages) if (page.isRunning) page.update(rig.nowMs, page.play(rig.nowMs));
      await settle();
    },
    async run(durationMs) {
      for (const endMs = rig.nowMs + durationMs - 0.01; rig.nowMs < endMs; ) await rig.tick();
    },
    /** Gives the time that it took. */
    async until(isDone, withinMs = 30_000) {
      const startMs = rig.nowMs;
      while (!isDone()) {
        if (rig.nowMs - startMs > withinMs) throw new Error(`Not within ${withinMs} ms: ${isDone}`);
        await rig.tick();
      }
      return rig.nowMs - startMs;
    },
    async start(...pages) {
      await rig.until(() => pages.every(({ room }) => ownOffer(room)));
      for (const page of pages) pressReady(page);
      await rig.until(() => pages.every(({ room }) => isFighting(room)));
    },
    /** Plays one match, which the first wins, until the room has counted it. */
    async beat(winner, loser) {
      [winner.play, loser.play] = [attack, () => 0];
      await rig.start(winner, loser);
      await rig.until(() =>
        [winner, loser].every(({ room }) => hasEnded(room.match) && room.match.saved.signed),
      );
      await rig.run(5 * rig.roundTripMs + 2 * rig.tickMs);
      winner.play = () => 0;
    },
  };
  rig.network = createNetwork(rig);
  return rig;
}

const settle = () => new Promise(setImmediate);

export const pressReady = ({ room }) => setReady(room, ownOffer(room));

/** A host and a guest who have met. */
export async function meet({ terms, ...options } = {}) {
  const rig = createRig(options);
  const host = rig.host("Host", terms);
  await rig.run(200);
  const guest = rig.join("Guest");
  await rig.run(3000);
  return { rig, host, guest };
}

/** The same, a second into a match that nobody is winning. */
export async function fight(options = {}) {
  const { rig, host, guest } = await meet(options);
  guest.play = pace;
  await rig.start(host, guest);
  await rig.run(2500);
  return { rig, host, guest };
}

/** A room of members named A, B, C and so on, of whom A is the host. */
export async function gather(count, { terms, ...options } = {}) {
  const rig = createRig({ tickMs: 50, ...options });
  const pages = [rig.host("A", terms)];
  for (let index = 1; index < count; index++) {
    await rig.run(600);
    pages.push(rig.join(String.fromCharCode(65 + index)));
  }
  await rig.run(2000);
  return { rig, pages };
}

/** What a page says of its match: the winner's name, why, and whether both have signed. */
export function verdictAt({ room: { match } }) {
  const { winner, reason } = resultOf(match) ?? {};
  return (
    reason &&
    [match.header.names[winner] ?? "nobody", reason, match.saved.signed ? "signed" : "unsigned"].join(" ")
  );
}

export function lastChecksumOf({ confirmed }) {
  return [confirmed.length, confirmed.checksum(confirmed.length)];
}
