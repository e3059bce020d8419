import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { notices, notify } from "../../../src/browser/notices.ts";
import { stored } from "../../../src/browser/storage/stored.ts";

let items;
let storage;
let listeners;

const tab = (migrations = []) =>
  stored({ name: "tally", schema: v.array(v.number("a number")), initial: () => [], migrations });
const add = (number) => (numbers) => [...numbers, number];
const refuse = () => {
  throw new Error("quota");
};

beforeEach(() => {
  items = new Map();
  listeners = [];
  storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  notices.value = [];
  vi.stubGlobal("localStorage", storage);
  vi.stubGlobal("addEventListener", (_, listener) => listeners.push(listener));
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

test("a value is kept with its version, and is there on the next visit", () => {
  tab().update(add(1));
  expect(JSON.parse(items.get("maai.tally"))).toEqual({ version: 1, data: [1] });
  expect(tab().current.value).toEqual([1]);
});

test("two tabs lose none of each other's changes, and hear of them", () => {
  const [first, second] = [tab(), tab()];
  first.update(add(1));
  second.update(add(2));
  for (const listener of listeners) listener({ key: "maai.tally" });
  expect([first.current.value, second.current.value]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test("an older version goes through each migration after it", () => {
  items.set("maai.tally", '{"version":2,"data":"7"}');
  expect(tab([refuse, Number, (number) => [number]]).current.value).toEqual([7]);
});

test.each(["{ not JSON", '{"version":1,"data":["x"]}', "[]"])(
  "%s is set aside with a message, never overwritten",
  (text) => {
    items.set("maai.tally", text);
    tab().update(add(1));
    expect([...items.values()]).toEqual([text, '{"version":1,"data":[1]}']);
    expect(notices.value).toMatchObject([{ isProblem: true, text: expect.stringMatching(/set aside/) }]);
  },
);

test("what a newer version stored stays where that version will find it", () => {
  const newer = '{"version":9,"data":{}}';
  items.set("maai.tally", newer);
  tab().update(add(1));
  expect([...items]).toEqual([["maai.tally", newer]]);
  expect(notices.value[0].text).toMatch(/newer Maai/);
});

test("a backup holds what a newer version stored, and none is imported over it", () => {
  const value = tab();
  items.set("maai.tally", '{"version":9,"data":{"sum":3}}');
  expect(value.backUp()).toEqual({ version: 9, data: { sum: 3 } });
  expect(() => value.prepareRestore({ version: 1, data: [] })).toThrow("newer Maai");
});

test("a field that a newer version added outlasts a change and a backup, but an unset one of ours goes", () => {
  const format = { name: "desk", schema: v.object({ pen: v.optional(v.string()) }), initial: () => ({}) };
  items.set("maai.desk", '{"version":1,"data":{"pen":"red","lamp":true}}');
  const desk = stored(format);
  desk.update(() => ({}));
  expect(items.get("maai.desk")).toBe('{"version":1,"data":{"lamp":true}}');
  desk.prepareRestore({ version: 1, data: { pen: "blue", rug: 2 } })();
  expect(desk.backUp().data).toEqual({ pen: "blue", lamp: true, rug: 2 });
});

test("what cannot be set aside is left alone", () => {
  items.set("maai.tally", "{");
  storage.setItem = refuse;
  const value = tab();
  storage.setItem = (key, text) => items.set(key, text);
  value.update(add(1));
  expect([value.current.value, items.get("maai.tally")]).toEqual([[1], "{"]);
});

test("with storage blocked, changes last for the visit, and the player is told once", () => {
  Object.assign(storage, { getItem: refuse, setItem: refuse });
  const value = tab();
  value.update(add(1));
  value.update(add(2));
  expect(value.current.value).toEqual([1, 2]);
  expect(notices.value).toMatchObject([{ text: expect.stringMatching(/full or blocked/) }]);
});

test("news fades, but a problem waits to be dismissed", () => {
  vi.useFakeTimers();
  notify({ text: "Saved." });
  notify({ text: "Not saved.", isProblem: true });
  vi.runAllTimers();
  expect(notices.value.map(({ text }) => text)).toEqual(["Not saved."]);
});
