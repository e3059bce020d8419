import { describe, expect, test } from "vitest";
import {
  callOff,
  claimWin,
  giveUp,
  hasEnded,
  hearProposal,
  mayCallOff,
  mayClaim,
} from "../../../src/online/match/online-match.ts";
import {
  countersigned,
  isSignedByBoth,
  mandateToSign,
  propose,
  resultToSign,
} from "../../../src/online/match/result.ts";
import { reportToWitness } from "../../../src/online/match/witness.ts";
import { isFighting } from "../../../src/online/room/room.ts";
import { ED25519 } from "../../../src/online/signalling/keys.ts";
import { attack, fight, verdictAt } from "../support/rig.ts";
import { simulatePair } from "../support/simulator.ts";

const QUICKLY = { tickMs: 50 };
const scoreAt = ({ room }) => room.state.tables[0].score;

test("an outage shows after half a second, and the match goes on after 29 s", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  guest.machine.isOnline = false;
  await rig.run(400);
  expect(host.room.match.waitedMs).toBe(0);
  await rig.run(28_600);
  expect([host.room.match.waitedMs > 28_000, mayClaim(host.room.match), mayCallOff(host.room.match)]).toEqual(
    [true, false, false],
  );
  guest.machine.isOnline = true;
  await rig.until(() => host.room.match.waitedMs === 0, 5000);
  expect([host, guest].map(({ room }) => isFighting(room))).toEqual([true, true]);
});

describe.each([0, 1])("when player %i stays and the other", (side) => {
  const WAYS = {
    "goes offline": ({ machine }, isBack) => Object.assign(machine, { isOnline: isBack }),
    "is frozen": (page, isBack) => Object.assign(page, { isRunning: isBack }),
  };
  test.each(Object.keys(WAYS))("%s, only they can claim, and both come to say the same", async (how) => {
    const { rig, host, guest } = await fight(QUICKLY);
    const [stayer, absent] = side === 0 ? [host, guest] : [guest, host];
    WAYS[how](absent, false);
    await rig.run(32_000);
    expect([stayer, absent].map(({ room }) => mayClaim(room.match))).toEqual([true, false]);
    for (const { room } of [absent, stayer]) claimWin(room.match);
    await rig.run(2000);
    WAYS[how](absent, true);
    await rig.run(10_000);
    expect([host, guest].map(verdictAt)).toEqual(Array(2).fill(`${stayer.machine.name} claimed signed`));
    expect([host, guest].map(scoreAt)).toEqual(Array(2).fill(side === 0 ? [1, 0] : [0, 1]));
  });
});

test("the loser of a claim is told by the witness, though the winner has gone", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  await rig.close(guest);
  await rig.until(() => mayClaim(host.room.match), 32_000);
  claimWin(host.room.match);
  await rig.run(1000);
  await rig.leave(host);
  await rig.run(60_000);
  const back = rig.reopen(guest, {});
  await rig.run(2000);
  expect(verdictAt(back)).toBe("Host claimed signed");
});

test("a claim that was offered stands, even if the other player comes back just then", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  await rig.close(guest);
  await rig.until(() => mayClaim(host.room.match), 32_000);
  const back = rig.reopen(guest);
  await rig.run(400);
  claimWin(host.room.match);
  await rig.run(3000);
  expect([host, back].map(verdictAt)).toEqual(["Host claimed signed", "Host claimed signed"]);
});

const NOBODY_CAN_SHOW = {
  "both go offline": [
    {},
    (rig, isOnline) => [...rig.pages].map(({ machine }) => Object.assign(machine, { isOnline })),
  ],
  "there is no witness": [
    { hosting: "static" },
    (rig, isUp) => Object.assign(rig.network, { isCut: () => !isUp }),
  ],
};

test.each(Object.keys(NOBODY_CAN_SHOW))(
  "when %s, neither can claim, and the match counts for nobody",
  async (how) => {
    const [options, setLink] = NOBODY_CAN_SHOW[how];
    const { rig, host, guest } = await fight({ ...QUICKLY, ...options });
    setLink(rig, false);
    await rig.run(32_000);
    expect([host, guest].map(({ room }) => mayClaim(room.match))).toEqual([false, false]);
    callOff(guest.room.match);
    expect(verdictAt(guest)).toBe("nobody called-off unsigned");
    setLink(rig, true);
    await rig.run(25_000);
    expect([host, guest].map(verdictAt)).toEqual(Array(2).fill("nobody called-off signed"));
    expect([host, guest].map(scoreAt)).toEqual(Array(2).fill([0, 0]));
  },
);

test("a page that went away too, and came back first, has not stayed", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  host.machine.isOnline = guest.machine.isOnline = false;
  await rig.run(10_000);
  host.machine.isOnline = true;
  await rig.run(60_000);
  expect([mayClaim(host.room.match), mayCallOff(host.room.match)]).toEqual([false, true]);
});

test("a match that only crawls can be called off, but not claimed", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  await rig.until(() => {
    guest.isRunning = rig.nowMs % 2000 < 200;
    return mayCallOff(host.room.match);
  }, 70_000);
  expect(mayClaim(host.room.match)).toBe(false);
});

test("a player who leaves gives the match up, and the match so far is kept", async () => {
  const { rig, host, guest } = await fight();
  await rig.leave(host);
  await rig.run(1000);
  expect(verdictAt(guest)).toBe("Guest gave-up signed");
  expect(guest.room.match.recorder.frames).toBeGreaterThan(100);
});

test("two who give up at the same moment give nobody a win", async () => {
  const { rig, host, guest } = await fight();
  for (const { room } of [host, guest]) giveUp(room.match);
  await rig.run(3000);
  expect([host, guest].map(({ room }) => room.archives.results.items)).toEqual([[], []]);
  await rig.beat(host, guest);
  expect(scoreAt(guest)).toEqual([1, 0]);
});

test("a loser who pulls the cable on the last blow loses all the same", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  [host.play, guest.play] = [attack, () => 0];
  guest.tamper = (bytes) =>
    Buffer.from(bytes).includes('"signature') ? Buffer.from('{"type":"pong","id":0}\n') : bytes;
  await rig.until(() => host.room.match.saved.proposal);
  guest.machine.isOnline = false;
  await rig.run(2000);
  expect(verdictAt(host)).toBe("Host finished unsigned");
  await rig.run(28_000);
  expect([verdictAt(host), scoreAt(host)]).toEqual(["Host finished signed", [1, 0]]);
});

test("a player who gives up just as the last blow lands loses, by the same result as the winner's", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  giveUp(guest.room.match);
  expect(verdictAt(guest)).toBe("Host gave-up unsigned");
  host.room.match.saved.proposal = propose(host.machine.me, 0, {
    match: host.room.match.header,
    winner: 0,
    reason: "finished",
  });
  await rig.run(3000);
  expect([host, guest].map(verdictAt)).toEqual(Array(2).fill("Host finished signed"));
});

test("the witness signs nothing for a winner who has signed and left", async () => {
  const { rig, host, guest } = await fight(QUICKLY);
  const { header } = guest.room.match;
  const [heard, claim] = [[], propose(guest.machine.me, 1, { match: header, winner: 1, reason: "claimed" })];
  const cheat = reportToWitness(
    guest.room.world,
    { me: guest.machine.me, side: 1, match: header },
    { signedResult: (signed) => heard.push(signed), proposal() {} },
  );
  [host.play, guest.play] = [attack, () => 0];
  await rig.until(() => cheat.update() ?? hasEnded(host.room.match));
  await rig.leave(host);
  const leftAtMs = rig.nowMs;
  await rig.until(() => cheat.update(claim) ?? rig.nowMs - leftAtMs > 40_000, 50_000);
  expect([cheat.isReachable, cheat.wouldSign, heard]).toEqual([true, false, []]);
});

test("a page signs no loss that it has not seen", async () => {
  const { host, guest } = await fight();
  hearProposal(
    host.room.match,
    propose(guest.machine.me, 1, { match: host.room.match.header, winner: 1, reason: "finished" }),
  );
  expect([host.room.match.theirProposal?.side, verdictAt(host)]).toEqual([1, undefined]);
});

test("a result needs each player's own signature, or that of a witness whom they allowed", () => {
  const [first, second, witness, other] = ["a", "b", "w", "x"].map(ED25519.identityFrom);
  const match = {
    id: "1",
    room: "2",
    set: "3",
    at: 4,
    players: [first.key, second.key],
    names: ["A", "B"],
    fighters: ["Ox", "Ox"],
  };
  const result = { match, winner: 0, reason: "claimed" };
  const witnessed = (signer, mandate) => ({
    witness: signer.key,
    mandate,
    signature: signer.sign(resultToSign(result)),
  });
  const mandate = second.sign(mandateToSign(match, witness.key));
  const holds = (countersignature) =>
    isSignedByBoth(ED25519, countersigned(propose(first, 0, result), countersignature));
  expect([second.sign(resultToSign(result)), witnessed(witness, mandate)].map(holds)).toEqual([true, true]);
  const forgeries = [
    first.sign(resultToSign(result)),
    second.sign(resultToSign({ ...result, winner: 1 })),
    witnessed(other, mandate),
    witnessed(other, first.sign(mandateToSign(match, other.key))),
    witnessed(witness, second.sign(mandateToSign({ ...match, id: "5" }, witness.key))),
    "not base64!",
  ];
  expect(forgeries.map(holds)).toEqual(forgeries.map(() => false));
  expect(first.secretWith(second.key)).toBe(second.secretWith(first.key));
  expect(other.secretWith(second.key)).not.toBe(second.secretWith(first.key));
});

test("through seeded faults, no match has two results, and both pages come to hold every one", async () => {
  const reasons = new Set();
  for (let seed = 1; seed <= 30; seed++)
    for (const reason of Object.keys(await simulatePair(seed))) reasons.add(reason);
  expect([...reasons]).toEqual(expect.arrayContaining(["finished", "called-off", "gave-up"]));
});
