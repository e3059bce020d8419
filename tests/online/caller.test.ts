import { expect, test, vi } from "vitest";
import { createCaller } from "../../src/online/caller.ts";

test("a call is cancelled when the old line recovers, and hung up if it connects all the same", async () => {
  const [onConnection, close] = [vi.fn(), vi.fn()];
  let answer;
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  const dial = vi.fn(() => answered);
  const caller = createCaller({ now: () => 0, dial, onConnection, onFailure: vi.fn() });
  for (const isNeeded of [true, true, false]) caller.need(isNeeded);
  expect(dial.mock.calls.map(([signal]) => signal.aborted)).toEqual([true]);
  answer({ close });
  await vi.waitFor(() => expect(close).toHaveBeenCalled());
  expect(onConnection).not.toHaveBeenCalled();
});
