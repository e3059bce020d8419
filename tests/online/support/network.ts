// A server, a relay and WebRTC in memory and in virtual time. They fail as the real ones were seen to.
import { TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { createWitness } from "../../../src/online/match/witness.ts";

/** How long each notices nothing of a path that has died in silence. */
const RELAY_NOTICES_MS = 8000;
const WEBRTC_NOTICES_MS = 16_000;
const STOCK_SERVER_NOTICES_MS = 60_000;
const PAGE_NOTICES_MS = 10_000;
const CALL_WAITS_MS = 1500;

function upload({ uploaded }, bytes) {
  uploaded.bytes += bytes;
  uploaded.packets += Math.ceil(bytes / 1200);
}

/** `rig` gives the time, chance, `hosting` ("serve" or "static"), `roundTripMs` and `lossPercent`. */
export function createNetwork(rig) {
  const listings = new Map();
  let wires = [];
  let calls = [];
  let witness;

  const reachesServer = (page) => network.isServerUp && page.isRunning && page.machine.isOnline;
  const server = { isRunning: true, machine: { isOnline: true }, uploaded: { bytes: 0, packets: 0 } };
  const haveDirectPath = (a, b) =>
    [a, b].every(({ machine }) => machine.isOnline && machine.hasUdp) && !network.isCut(a.machine, b.machine);

  function connect(kind, pages) {
    const wire = { kind, upAtMs: rig.nowMs };
    wire.isUp = () =>
      kind === "relay"
        ? network.isServerUp && pages.every(({ machine }) => machine.isOnline)
        : haveDirectPath(...pages);
    wire.ends = pages.map((page, index) => {
      const end = { page, inbox: [], packets: [], isOpen: true };
      const other = () => wire.ends[1 - index];
      const dueMs = () => rig.nowMs + (rig.roundTripMs / 2) * (kind === "relay" ? rig.relaySlowness : 1);
      end.closed = new Promise((resolve) => {
        end.finish = (reason) => {
          end.isOpen = false;
          resolve(reason);
        };
      });
      end.deliver = (bytes) => end.isOpen && other().inbox.push({ bytes, dueMs: dueMs() });
      return Object.assign(end, {
        link: {
          send(packet) {
            if (!end.isOpen) return;
            upload(page, packet.length);
            page.packetsBy[kind]++;
            const isLost = !wire.isUp() || (kind !== "relay" && rig.random() * 100 < rig.lossPercent);
            if (!isLost && other().packets.length < 256)
              other().packets.push({ bytes: packet.slice(), dueMs: dueMs() });
          },
          receive: () => (end.packets[0]?.dueMs <= rig.nowMs + 0.01 ? end.packets.shift().bytes : undefined),
        },
        send(bytes) {
          upload(page, bytes.length);
          end.deliver(page.tamper?.(bytes) ?? bytes);
        },
        onMessage: (handler) => Object.assign(end, { handler }),
        route: async () => (kind === "direct" ? "direct" : "relayed"),
        close() {
          end.deliver(undefined);
          end.finish("closed");
        },
      });
    });
    wires.push(wire);
    return wire;
  }

  /** As in a browser, a reliable message outlasts a short outage, and a close comes after what was sent. */
  function deliver(wire) {
    const isUp = wire.isUp();
    // The relay hangs up on a page that does not answer, even if its socket lives.
    if (isUp && (wire.kind !== "relay" || wire.ends.every(({ page }) => page.isRunning)))
      wire.upAtMs = rig.nowMs;
    const isDead = rig.nowMs - wire.upAtMs >= (wire.kind === "relay" ? RELAY_NOTICES_MS : WEBRTC_NOTICES_MS);
    for (const end of wire.ends) {
      if (isDead && end.page.isRunning) end.finish("lost");
      while (
        isUp &&
        end.isOpen &&
        end.page.isRunning &&
        end.handler &&
        end.inbox[0]?.dueMs <= rig.nowMs + 0.01
      ) {
        const { bytes } = end.inbox.shift();
        if (bytes) end.handler(bytes);
        else end.finish("left");
      }
    }
  }

  function unlist(name, listing) {
    if (listings.get(name) === listing) listings.delete(name);
    for (const { ends } of listing.wires) ends[1].close();
  }

  /** `poll` gives an outcome once there is one. */
  const later = (page, signal, poll) =>
    new Promise((resolve, reject) => calls.push({ page, signal, poll, resolve, reject, atMs: rig.nowMs }));

  function transportOf(page, kind) {
    const nameOf = (id) => `${kind === "relay" ? "relay" : "peerjs"} ${id}`;
    return {
      listen: (id, options) =>
        later(page, options.signal, () => {
          if (!reachesServer(page)) return new TransportFailure("signalling-down");
          const earlier = listings.get(nameOf(id));
          if (earlier && earlier.page.tab !== page.tab) return new TransportFailure("id-taken");
          if (earlier) unlist(nameOf(id), earlier);
          const listing = { page, kind, options, wires: [], upAtMs: rig.nowMs };
          listings.set(nameOf(id), listing);
          page.listings.set(listing, nameOf(id));
          return {
            close() {
              page.listings.delete(listing);
              if (reachesServer(page)) unlist(nameOf(id), listing);
            },
          };
        }),
      dial: (id, { signal, timeoutMs, greeting }) =>
        later(page, signal, (waitedMs) => {
          if (!reachesServer(page)) return new TransportFailure("signalling-down");
          const listing = listings.get(nameOf(id));
          if (!listing) return waitedMs >= CALL_WAITS_MS ? new TransportFailure("no-such-room") : undefined;
          if (kind === "direct")
            network.disclosed.add(`${page.machine.name} to ${listing.page.machine.name}`);
          const isAnswered =
            reachesServer(listing.page) &&
            listing.page.listings.has(listing) &&
            (listing.options.admits?.(greeting) ?? true);
          if (isAnswered && listing.kind === "direct")
            network.disclosed.add(`${listing.page.machine.name} to ${page.machine.name}`);
          const isThrough =
            kind === "relay" || (haveDirectPath(page, listing.page) && waitedMs >= 4 * rig.roundTripMs);
          if (!isAnswered || !isThrough)
            return waitedMs >= timeoutMs ? new TransportFailure("not-connected") : undefined;
          const wire = connect(kind === "direct" ? listing.kind : kind, [page, listing.page]);
          if (kind === "relay") listing.wires.push(wire);
          listing.options.onConnection(wire.ends[1]);
          return wire.ends[0];
        }),
      sendToMany(connections, bytes) {
        if (kind === "relay") upload(page, bytes.length + 2 * connections.length);
        for (const connection of connections) {
          if (kind === "relay") connection.deliver(page.tamper?.(bytes) ?? bytes);
          else connection.send(bytes);
        }
      },
    };
  }

  function startWitness() {
    witness = createWitness(rig.now, rig.cryptography, rig.cryptography.identityFrom(rig.randomToken()));
  }

  const network = {
    isServerUp: true,
    /** Whether the direct path between two machines is broken. */
    isCut: () => false,
    /** "A to B" for each machine whose address has been sent to another. */
    disclosed: new Set(),

    for(page) {
      Object.assign(page, {
        listings: new Map(),
        uploaded: { bytes: 0, packets: 0 },
        packetsBy: { relay: 0, direct: 0, turn: 0 },
      });
      const webRtc = {
        direct: transportOf(page, "direct"),
        turn: rig.hasTurn ? transportOf(page, "turn") : undefined,
      };
      if (rig.hosting === "static") return webRtc;
      const callWitness = (_id, signal) =>
        later(page, signal, () => {
          if (!reachesServer(page)) return new TransportFailure("signalling-down");
          const { ends } = connect("relay", [page, server]);
          witness(ends[1]);
          return ends[0];
        });
      return { ...webRtc, relay: transportOf(page, "relay"), callWitness };
    },

    /** Its system closes the page's sockets. WebRTC just falls silent. */
    drop(page) {
      for (const wire of wires) {
        const end = wire.ends.find((each) => each.page === page);
        if (end && wire.kind === "relay") end.close();
        end?.finish("closed");
      }
      if (page.machine.isOnline) for (const [listing, name] of page.listings) unlist(name, listing);
    },

    stopServer() {
      network.isServerUp = false;
      for (const wire of wires) if (wire.kind === "relay") for (const end of wire.ends) end.finish("lost");
      listings.clear();
    },
    startServer() {
      network.isServerUp = true;
      startWitness();
    },

    update(pages) {
      for (const wire of wires) deliver(wire);
      wires = wires.filter(({ ends }) => ends.some(({ isOpen }) => isOpen));
      for (const [name, listing] of listings) {
        if (reachesServer(listing.page) && listing.page.listings.has(listing)) listing.upAtMs = rig.nowMs;
        const noticesMs = rig.hosting === "static" ? STOCK_SERVER_NOTICES_MS : RELAY_NOTICES_MS;
        if (rig.nowMs - listing.upAtMs >= noticesMs) unlist(name, listing);
      }
      for (const page of pages) {
        for (const [listing, name] of page.isRunning ? page.listings : []) {
          const isGone = listings.get(name) !== listing && page.machine.isOnline;
          if (!isGone && rig.nowMs - listing.upAtMs < PAGE_NOTICES_MS) continue;
          page.listings.delete(listing);
          listing.options.onLost();
        }
      }
      const waiting = calls;
      calls = [];
      for (const call of waiting) {
        const waitedMs = rig.nowMs - call.atMs;
        const isDue = call.page.isRunning && waitedMs >= rig.roundTripMs;
        const outcome = call.signal.aborted
          ? new TransportFailure("cancelled")
          : isDue
            ? call.poll(waitedMs)
            : undefined;
        if (outcome instanceof Error) call.reject(outcome);
        else if (outcome) call.resolve(outcome);
        else if (pages.has(call.page)) calls.push(call);
      }
    },
  };
  startWitness();
  return network;
}
