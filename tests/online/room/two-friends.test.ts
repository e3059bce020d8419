import { describe, expect, test, vi } from "vitest";
import {
  changeProfile,
  isFighting,
  isHost,
  ownOffer,
  ownTable,
  request,
  setReady,
} from "../../../src/online/room/room.ts";
import { setScoreOf } from "../../../src/online/room/standings.ts";
import { ED25519 } from "../../../src/online/signalling/keys.ts";
import { CODE, createRig, meet, pressReady, shortTerms, verdictAt } from "../support/rig.ts";

const namesAt = ({ room }) => room.state.members.map(({ name }) => name);
const changeTerms = ({ room }, terms) => request(room, { type: "settings", changes: { terms } });

test("with real keys, two friends meet, need only Ready, and keep the set's score", async () => {
  const { rig, host, guest } = await meet({ cryptography: ED25519, tickMs: 50 });
  expect([namesAt(guest), isHost(host.room), isHost(guest.room)]).toEqual([["Host", "Guest"], true, false]);
  for (const [winner, loser] of [
    [host, guest],
    [guest, host],
    [guest, host],
  ])
    await rig.beat(winner, loser);
  const { set, players, score } = ownTable(guest.room);
  expect([score, setScoreOf(host.room.archives.results.items, set, players)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
  expect(host.machine.results).toHaveLength(3);
});

test("a guest waits for a host who is away sending the link, and the host's page comes back by itself", async () => {
  const rig = createRig({ tickMs: 250 });
  const host = rig.host();
  await rig.run(1000);
  host.isRunning = false;
  await rig.run(20_000);
  const guest = rig.join("Guest");
  await rig.run(5 * 60_000);
  expect([guest.room.closed, guest.room.trouble.kind]).toEqual([undefined, "no-such-room"]);
  host.isRunning = true;
  await rig.until(() => ownTable(guest.room), 8000);
  expect(isHost(host.room)).toBe(true);
});

test("a code under which no room opens is given up after ten minutes", async () => {
  const rig = createRig({ tickMs: 1000 });
  const { room } = rig.join("Guest");
  await rig.run(601_000);
  expect(room.closed.kind).toBe("no-such-room");
});

test.each(["host", "guest"])(
  "the %s closes the tab, opens the link later, and has their seat and the score",
  async (who) => {
    const { rig, ...pages } = await meet({ tickMs: 50 });
    await rig.beat(pages.host, pages.guest);
    await rig.close(pages[who]);
    await rig.run(90_000);
    pages[who] = rig.reopen(pages[who], {});
    await rig.beat(pages.host, pages.guest);
    expect([ownTable(pages.guest.room).score, isHost(pages.host.room)]).toEqual([[2, 0], true]);
  },
);

test("when the host leaves, the link still works, and the score starts again for a new friend", async () => {
  const { rig, host, guest } = await meet({ tickMs: 50 });
  await rig.beat(host, guest);
  await rig.leave(host);
  const third = rig.join("Third");
  await rig.until(() => ownTable(third.room), 8000);
  expect([namesAt(third), ownTable(third.room).score, isHost(guest.room)]).toEqual([
    ["Guest", "Third"],
    [0, 0],
    true,
  ]);
});

test("on different versions, both are told", async () => {
  const rig = createRig();
  const host = rig.host();
  const guest = rig.open(Object.assign(rig.machine("Guest"), { version: "other" }));
  await rig.run(1000);
  expect([guest.room.closed, host.joining.keeper.hasMetOtherVersion]).toEqual(["version", true]);
});

test("a quick match takes no third player", async () => {
  const rig = createRig();
  const enter = (name, terms) => rig.open(rig.machine(name), { code: CODE, isQuick: true, terms });
  const pages = [enter("A", shortTerms()), enter("B")];
  await rig.run(1000);
  const third = rig.join("C");
  await rig.run(1000);
  expect([third.room.closed, namesAt(pages[0])]).toEqual(["full", ["A", "B"]]);
});

describe("the terms", () => {
  test("are each player's fighter and the host's rule file and options, on both sides", async () => {
    const { rig, host, guest } = await meet();
    const rules = JSON.stringify({ name: "Mine", fighters: { giant: { extends: "ox" } } });
    changeTerms(host, { rules, options: { stage: "dojo", breaths: 2 } });
    changeTerms(guest, shortTerms());
    changeProfile(guest.room, { pick: { style: "giant" } });
    await rig.run(500);
    await rig.start(host, guest);
    const { setup } = guest.room.match;
    expect(host.room.match.setup).toEqual(setup);
    expect([setup.rules.name, setup.rules.breaths, setup.stage.scene, setup.players[1].fighter.name]).toEqual(
      ["Mine", 2, "dojo", "giant"],
    );
  });

  const CHANGES = {
    "the rules": ({ host }) => changeTerms(host, { rules: '"reads"', options: {} }),
    "the options": ({ host }) => changeTerms(host, { ...shortTerms(), options: { breaths: 2 } }),
    "the opponent's fighter": ({ host }) => changeProfile(host.room, { pick: { style: "ox" } }),
  };

  test.each(Object.keys(CHANGES))(
    "a change of %s that crosses a Ready on the wire starts nothing",
    async (change) => {
      const { rig, ...pages } = await meet();
      const shown = ownOffer(pages.guest.room);
      pressReady(pages.guest);
      CHANGES[change](pages);
      await rig.run(20);
      pressReady(pages.host);
      await rig.run(1000);
      setReady(pages.guest.room, shown);
      await rig.run(1000);
      expect([pages.guest.room.ready, pages.guest.room.match, pages.host.room.match]).toEqual([
        undefined,
        undefined,
        undefined,
      ]);
    },
  );

  test("a change of name or delay takes back no Ready, and one's own new fighter may be followed by Ready at once", async () => {
    const { rig, host, guest } = await meet();
    changeProfile(guest.room, { pick: { style: "ox" } });
    pressReady(guest);
    await rig.run(300);
    changeProfile(host.room, { name: "Kim", delay: 5 });
    await rig.run(300);
    pressReady(host);
    await rig.until(() => isFighting(guest.room), 1000);
  });

  test("a Ready taken back while the match is being started cancels it, and leaves no result", async () => {
    const { rig, host, guest } = await meet();
    pressReady(guest);
    await rig.run(300);
    setReady(guest.room, undefined);
    pressReady(host);
    await rig.until(() => isFighting(host.room), 100);
    await rig.run(2000);
    expect([host.room.match, guest.room.match, host.room.archives.results.items]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    await rig.beat(guest, host);
    expect(verdictAt(host)).toBe("Guest finished signed");
  });

  test("that a keeper slips into the ticket start nothing", async () => {
    const { rig, host, guest } = await meet();
    pressReady(guest);
    await rig.run(300);
    const { state } = host.joining.keeper;
    const [table] = state.tables;
    const entrants = state.members.map(({ name, pick }) => ({ name, pick }));
    const { nonce } = guest.room.ready;
    const ticket = {
      room: state.id,
      set: table.set,
      played: 0,
      at: state.at,
      players: table.players,
      entrants,
      nonces: [nonce, nonce],
    };
    const withTerms = (terms) => ({ ...state, tables: [{ ...table, ticket: { ...ticket, terms } }] });
    guest.room.state = withTerms({ rules: '"reads"', options: {} });
    await rig.tick();
    expect(guest.room.match).toBeUndefined();

    guest.room.state = state;
    pressReady(guest);
    ticket.nonces = [nonce, guest.room.ready.nonce];
    guest.room.state = withTerms(state.settings.terms);
    await rig.tick();
    expect(guest.room.match).toBeDefined();
  });
});

test("the keeper does not look through the results again while nothing is new", async () => {
  const { rig, host, guest } = await meet({ tickMs: 50 });
  await rig.beat(host, guest);
  // The guest would take this result for a forgery.
  guest.isRunning = false;
  const { result, signatures } = host.room.match.saved.signed;
  const signed = { result: { ...result, match: { ...result.match, set: "last week's" } }, signatures };
  host.room.archives.results.add([signed]);
  await rig.run(2500);
  const looks = vi.spyOn(signed, "result", "get");
  await rig.run(2500);
  expect([host.room.state.tables[0].score, looks.mock.calls]).toEqual([[1, 0], []]);
});
