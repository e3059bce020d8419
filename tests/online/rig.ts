// Rooms on a network in memory, in virtual time.
import { createSimulatedLinks, FRAME_MS } from "../../netcode/index.ts";
import { randomToken, TransportFailure } from "../../netcode/transports/peerjs.ts";
import { builtInRulebook } from "../../src/content/rulebook.ts";
import { Button } from "../../src/engine/index.ts";
import { openHost } from "../../src/online/host.ts";
import { blankSeat, emptyLobby } from "../../src/online/lobby.ts";
import { firstVisit, hostedIn, lastMemoryOf, readMemory } from "../../src/online/memory.ts";
import { decodeMessage, encodeMessage } from "../../src/online/messages.ts";
import { setReady } from "../../src/online/room.ts";
import { startBout } from "../../src/online/start-bout.ts";
import { VERSION } from "../../src/online/version.ts";
import { openVisitor } from "../../src/online/visitor.ts";

/** Made once, since a watch code is slow to make. */
const PLAYER = firstVisit("guest", "7KQ2-XM9D");

/** Walks right and throws Heavies, which wins for the host against a guest who does not fight back. */
export const attack = (tick) => Button.right | (tick % 20 < 10 ? Button.heavy : 0);
/** Changes often enough to be guessed wrong, and never strikes. */
export const pace = (tick) => (tick % 14 < 7 ? Button.left : 0);

/** As in a browser, a reliable message outlasts an outage, and a close comes after what was sent. */
function connect(rig) {
  const { conditions } = rig;
  const links = createSimulatedLinks(rig.now, {
    ...conditions,
    seed: `${conditions.seed} ${rig.wires.length}`,
  });
  const ends = links.map((link) => {
    const end = { inbox: [], isOpen: true };
    end.closed = new Promise((resolve) => {
      end.finish = (reason) => {
        end.isOpen = false;
        resolve(reason);
      };
    });
    const post = (item) => {
      const other = ends.find((each) => each !== end);
      if (end.isOpen) other.inbox.push({ ...item, dueMs: rig.nowMs + conditions.roundTripMs / 2 });
    };
    return Object.assign(end, {
      link: { send: (packet) => end.isOpen && !isDown() && link.send(packet), receive: link.receive },
      send: (bytes) => post({ bytes }),
      onMessage: (handler) => Object.assign(end, { handler }),
      route: async () => "direct",
      close() {
        post({ isLast: true });
        end.finish("closed");
      },
    });
  });
  const isDown = () => rig.isDown || wire.isCut;
  const wire = {
    ends,
    isCut: false,
    deliver() {
      for (const end of isDown() ? [] : ends) {
        while (end.isOpen && end.handler && end.inbox[0]?.dueMs <= rig.nowMs + 0.01) {
          const { bytes, isLast } = end.inbox.shift();
          if (isLast) end.finish("left");
          else end.handler(bytes);
        }
      }
    },
  };
  rig.wires.push(wire);
  return wire;
}

export function createRig(conditions = {}) {
  const rig = {
    conditions: { roundTripMs: 100, seed: 1, ...conditions },
    nowMs: 0,
    ticks: 0,
    now: () => rig.nowMs,
    wires: [],
    pages: new Set(),
    /** The page that the signalling server knows as the room's host. */
    listed: undefined,
    /** Nothing gets through, and no call can be made. */
    isDown: false,

    /** A page has `room`, the room's actions, and `play`: its buttons on each tick. */
    open(memory, { world: changes, seat, terms } = {}) {
      const world = { now: rig.now, version: VERSION, startBout, ...changes };
      const page = { memory, changes, play: () => 0, ends: [] };
      const dial = async () => {
        if (rig.isDown) throw new TransportFailure("signalling-down");
        if (!rig.listed) throw new TransportFailure("no-such-room");
        const end = rig.call();
        page.ends.push(end);
        return end;
      };
      if (memory.role === "host") {
        const lobby = {
          ...emptyLobby({ ...blankSeat("Host"), delay: 2, ...seat }),
          options: terms?.options ?? {},
        };
        const rulebook = terms?.rulebook ?? builtInRulebook("quick");
        Object.assign(page, openHost(world, { ...memory, lobby, rulebook, ...hostedIn(memory) }));
        rig.listed = page;
      } else {
        const own = memory.role === "guest" ? { ...blankSeat("Guest"), delay: 2, ...seat } : null;
        Object.assign(page, openVisitor(world, { ...memory, dial, seat: own }));
      }
      rig.pages.add(page);
      return page;
    },
    host: (choices) => rig.open({ ...PLAYER, role: "host", key: randomToken() }, choices),
    guest: (choices) => rig.open({ ...PLAYER, role: "guest", key: randomToken() }, choices),
    spectator: (choices) => rig.open(firstVisit("spectator", PLAYER.watchCode), choices),

    /** A bare connection to the host. */
    call() {
      const [ours, theirs] = connect(rig).ends;
      rig.listed.ends.push(theirs);
      rig.listed.accept(theirs);
      return ours;
    },

    /** The page goes without a word, as when its tab closes. Gives what the tab would remember. */
    kill(page) {
      const memory = readMemory(JSON.stringify(lastMemoryOf(page.memory, page.room)));
      rig.pages.delete(page);
      if (rig.listed === page) rig.listed = undefined;
      for (const end of page.ends) end.close();
      return memory;
    },

    async reload(page, awayMs = 1000) {
      const memory = rig.kill(page);
      await rig.run(awayMs);
      return Object.assign(rig.open(memory, { world: page.changes }), { play: page.play });
    },

    async tick() {
      rig.nowMs = ++rig.ticks * FRAME_MS;
      for (const wire of rig.wires) wire.deliver();
      for (const page of rig.pages) page.update(rig.nowMs, page.play(rig.ticks));
      await null;
    },
    async run(durationMs) {
      for (let left = Math.round(durationMs / FRAME_MS); left > 0; left--) await rig.tick();
    },
    /** Gives how long it took. */
    async until(isDone, limitMs = 90_000) {
      const startMs = rig.nowMs;
      while (!isDone()) {
        if (rig.nowMs - startMs > limitMs) throw new Error(`Still not so after ${limitMs} ms: ${isDone}`);
        await rig.tick();
      }
      return rig.nowMs - startMs;
    },
    async start(host, guest) {
      const earlier = guest.room.play;
      setReady(host.room, true);
      setReady(guest.room, true);
      await rig.until(() => guest.room.play !== earlier);
    },
    /** Lets the host win, and waits until each of the pages has seen the end. */
    async finish(host, guest, ...watchers) {
      host.play = attack;
      guest.play = pace;
      await rig.until(() => [host, guest, ...watchers].every(({ room }) => room.play?.ending));
      await rig.run(300);
    },
  };
  return rig;
}

/** A host and a guest in the lobby. */
export async function meet({ conditions, host: hostChoices, guest: guestChoices } = {}) {
  const rig = createRig(conditions);
  const host = rig.host(hostChoices);
  const guest = rig.guest(guestChoices);
  await rig.run(1000);
  return { rig, host, guest };
}

/** The same, a second into their first round. */
export async function fight(choices) {
  const { rig, host, guest } = await meet(choices);
  guest.play = pace;
  await rig.start(host, guest);
  await rig.run(4000);
  return { rig, host, guest };
}

export const boutOf = (page) => page.room.play.bout;

export function lastChecksumOf(page) {
  const { confirmed } = boutOf(page);
  return [confirmed.length, confirmed.checksum(confirmed.length)];
}

/** Speaks on a connection by hand, and keeps what it hears. */
export function puppet(end) {
  const heard = [];
  end.onMessage((bytes) => heard.push(decodeMessage(bytes)));
  const say = (message, bytes) => end.send(encodeMessage(message, bytes));
  return {
    end,
    say,
    hello: (code) => say({ type: "hello", version: VERSION, key: randomToken(), code }),
    last: (type) => heard.findLast((message) => message.type === type),
  };
}
