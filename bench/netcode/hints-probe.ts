// One player of the real game, on the page's own display and clock, with no picture to slow it.
import { createSession, createSimulatedLinks, type Player } from "../../netcode/index.ts";
import { endlessDuels } from "../../src/tools/cli/link-trial.ts";

/** Without hints, then with them. */
export type Tally = { changes: number; rollbacks: number; redone: number }[];

/** Hints are on and off by turns, so that both meet the same load on the machine. */
const SPELL_FRAMES = 120;

const connection = new RTCPeerConnection({ iceServers: [] });
const channel = connection.createDataChannel("", {
  negotiated: true,
  id: 0,
  ordered: false,
  maxRetransmits: 0,
});
channel.binaryType = "arraybuffer";

/** Takes the other page's description, if there is one yet, and gives this page's. */
async function meet(theirs?: RTCSessionDescriptionInit): Promise<RTCSessionDescriptionInit | undefined> {
  if (theirs) await connection.setRemoteDescription(theirs);
  if (theirs?.type === "answer") return undefined;
  const gathered = new Promise((done) => {
    connection.onicecandidate = ({ candidate }) => candidate ?? done(undefined);
  });
  await Promise.all([connection.setLocalDescription(), gathered]);
  return connection.localDescription?.toJSON();
}

function play(player: Player, roundTripMs: number, frames: number): Promise<Tally> {
  // Packets are held back as they arrive, so that each still leaves the moment that it is sent.
  const [arrivals, delayed] = createSimulatedLinks(() => performance.now(), { roundTripMs });
  channel.onmessage = ({ data }) => arrivals.send(new Uint8Array(data));
  const send = (packet: Uint8Array): void => {
    if (channel.readyState === "open") channel.send(packet.slice());
  };
  const session = createSession({
    game: endlessDuels(1)().game,
    link: { send, receive: delayed.receive },
    player,
  });
  const tally = [0, 1].map(() => ({ changes: 0, rollbacks: 0, redone: 0 }));
  const spell = (): number => Math.floor(session.frame / SPELL_FRAMES) % 2;
  let input = 0;
  (function move() {
    setTimeout(move, 40 + 200 * Math.random());
    if (session.frame === 0) return;
    input ^= 1 << (Math.random() * 9);
    tally[spell()].changes++;
    if (spell() === 1) session.noteInput(input);
  })();
  return new Promise((done, fail) => {
    requestAnimationFrame(function tick(nowMs) {
      requestAnimationFrame(tick);
      session.update(nowMs, input);
      tally[spell()].rollbacks += Math.sign(session.stats.rollbackDepth);
      tally[spell()].redone += session.stats.rollbackDepth;
      if (session.agreedFrame >= frames) done(tally);
      if (session.status === "desynced" || session.status === "disconnected") fail(new Error(session.status));
    });
  });
}

export const probe = { meet, play };
Object.assign(globalThis, { probe });
