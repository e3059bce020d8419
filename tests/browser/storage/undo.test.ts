import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { starterFighter } from "../../../src/content/creator/wardrobe.ts";
import { newBrowser } from "./browser-storage.ts";

let tab;
beforeEach(async () => {
  tab = await newBrowser().openTab();
});
afterEach(() => {
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

const saved = () => tab.fighters.current.value;
function undoLast() {
  const notice = tab.notices.value.at(-1);
  notice.action.run();
  tab.dismiss(notice);
}

test("no Undo of a delete is lost to its namesake, to other notices or to time", () => {
  vi.useFakeTimers();
  const undone = [];
  for (let each = 0; each < 6; each++) tab.offerUndo("Deleted.", () => undone.push(each));
  for (const text of ["Deleted.", "a", "b", "c", "d"]) tab.notify({ text });
  vi.runAllTimers();
  for (const { action } of tab.notices.value) action.run();
  expect(undone).toEqual([0, 1, 2, 3, 4, 5]);
});

test("a deleted fighter returns to its place, though it is another's twin", () => {
  for (const id of ["a", "b", "c"]) tab.saveFighter({ id, fighter: starterFighter() });
  tab.deleteFighter(saved()[1])();
  expect(saved().map(({ id }) => id)).toEqual(["a", "b", "c"]);
});

test("a deleted fighter is chosen no longer, until the delete is undone", async () => {
  const { choices, changeChoices } = await import("../../../src/browser/storage/player-data/choices.ts");
  const fighter = { ...starterFighter(), style: "ox" };
  tab.saveFighter({ id: "a", fighter });
  changeChoices({ picks: [fighter, { style: "ox" }] });
  const putBack = tab.deleteFighter(saved()[0]);
  expect(choices.current.value.picks).toEqual([{ style: "ox" }, { style: "ox" }]);
  putBack();
  expect(choices.current.value.picks).toEqual([fighter, { style: "ox" }]);
});

test("undoing shuffles keeps every later edit", () => {
  const first = starterFighter();
  tab.saveFighter({ id: "a", fighter: first });
  tab.shuffleFighter(saved()[0], () => 0);
  tab.shuffleFighter(saved()[0], () => 0.99);
  const { fighter } = saved()[0];
  tab.saveFighter({
    id: "a",
    fighter: { ...fighter, name: "Kite", look: { ...fighter.look, trim: "#123456" } },
  });
  undoLast();
  undoLast();
  expect(saved()[0].fighter).toEqual({ ...first, name: "Kite", look: { ...first.look, trim: "#123456" } });
});

test("undoing a shuffle does not bring back a fighter who was deleted since", () => {
  tab.shuffleFighter({ id: "a", fighter: starterFighter() }, () => 0);
  tab.deleteFighter(saved()[0]);
  undoLast();
  expect(saved()).toEqual([]);
});

test("training's defaults, a cleared slot and a replaced one are each undone, and later changes stay", async () => {
  const { trainingOptions, changeOptions, resetOptions, fillSlot } = await import(
    "../../../src/browser/storage/player-data/training.ts"
  );
  changeOptions({ behaviour: "parry", pingMs: 80, recordings: [[1], [2], []] });
  resetOptions();
  fillSlot(0, []);
  fillSlot(1, [4]);
  changeOptions({ pingMs: 40 });
  for (const { action } of tab.notices.value) action.run();
  expect(trainingOptions.current.value).toMatchObject({
    behaviour: "parry",
    pingMs: 40,
    recordings: [[1], [2], []],
  });
});
