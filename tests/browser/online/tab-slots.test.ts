import { expect, test } from "vitest";
import { takeSlot, textStoreOver } from "../../../src/browser/online/tab-slots.ts";
import { CODE, createRig } from "../../online/support/rig.ts";
import { newBrowserOn, storeOver } from "./fake-browser.ts";

function setUp() {
  const rig = createRig({ tickMs: 100 });
  const { openTab } = newBrowserOn(rig);
  async function take(own, place = CODE) {
    const tab = openTab(own);
    let slot;
    void takeSlot(tab.tabs, place, new AbortController().signal).then((taken) => (slot = taken));
    const tookMs = await rig.until(() => slot);
    return { ...slot, tab, tookMs };
  }
  return { rig, take };
}

test("a tab asks nobody unless another may be in the same room", async () => {
  const { take } = setUp();
  const [first, elsewhere, second, third] = [
    await take(),
    await take(undefined, "OTHER"),
    await take(),
    await take(),
  ];
  expect([first, elsewhere, second, third].map(({ number, tab }) => [number, tab.asked])).toEqual([
    [0, 0],
    [0, 0],
    [1, 1],
    [2, 1],
  ]);
  expect(third.tookMs).toBeLessThan(500);
});

test("a closed tab's slot is free at once, and a crashed one's within three seconds", async () => {
  const { rig, take } = setUp();
  (await take()).suspend();
  const reopened = await take();
  rig.crash(reopened.tab);
  const afterCrash = await take();
  expect([reopened.number, reopened.tab.asked, afterCrash.number, afterCrash.tookMs]).toEqual([
    0, 0, 0, 2400,
  ]);
});

test("a slot and its token outlast a reload, but a duplicated tab gets others", async () => {
  const { take } = setUp();
  const [first, second] = [await take(), await take()];
  first.release();
  second.suspend();
  const reloaded = await take(second.tab.own);
  expect(reloaded).toMatchObject({ number: 1, token: second.token, isResumed: true });
  const copy = await take(storeOver(new Map(second.tab.own.items)));
  expect(copy).toMatchObject({ number: 0, isResumed: false });
  expect(copy.token).not.toBe(second.token);
});

test("a slot follows its room to a new code", async () => {
  const { take } = setUp();
  (await take()).moveTo("NEW");
  expect([(await take()).number, (await take(undefined, "NEW")).number]).toEqual([0, 1]);
});

test("a full storage keeps nothing out of date, and a blocked one throws nothing", () => {
  const items = new Map([["match", "old"]]);
  const refuse = () => {
    throw new Error("Refused");
  };
  const full = textStoreOver(() => ({ setItem: refuse, removeItem: (key) => items.delete(key) }));
  full.write("match", "new");
  const blocked = textStoreOver(refuse);
  blocked.write("match", "new");
  expect([items.size, blocked.read("match")]).toEqual([0, undefined]);
});
