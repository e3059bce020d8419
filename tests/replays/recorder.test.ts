import { expect, test } from "vitest";
import { createSession, createSimulatedLinks } from "../../netcode/index.ts";
import { createRecorder, writeReplay } from "../../replays/index.ts";
import { matchFrom } from "../../src/content/compile/match.ts";
import { ENGINE_VERSION } from "../../src/engine/index.ts";
import { gameOf } from "../../src/play/rollback-game.ts";
import { setupOf } from "../support/scene.ts";
import { golden, randomInputs } from "./samples.ts";

test("an online match's replay holds what was played, and no prediction", () => {
  const setup = setupOf();
  const pressed = randomInputs(7, 1500);
  let nowMs = 0;
  const links = createSimulatedLinks(() => nowMs, {
    seed: 1,
    roundTripMs: 150,
    jitterMs: 20,
    lossPercent: 10,
  });
  const peers = [0, 1].map((player) => ({
    session: createSession({ game: gameOf(matchFrom(setup)), link: links[player], player, inputDelay: 0 }),
    recorder: createRecorder(setup),
  }));
  for (let tick = 0; tick < 1500; tick++, nowMs += 1000 / 60) {
    peers.forEach(({ session, recorder }, player) => {
      session.update(nowMs, pressed[player][tick]);
      recorder.pull({ length: Math.min(1200, session.confirmed.length), input: session.confirmed.input });
    });
  }
  const [first, second] = peers.map(({ recorder }) => recorder.replay());
  expect(peers[0].session.stats.rollbacks).toBeGreaterThan(20);
  expect(first.checkpoints).toEqual([600, 1200].map((frame) => peers[1].session.confirmed.checksum(frame)));
  expect(writeReplay(first)).toEqual(writeReplay(second));
});

test("it stops on the match's last frame, however long it is fed", () => {
  const original = golden("timeout");
  const recorder = createRecorder(original.setup);
  for (let frame = 0; frame < original.frames + 50; frame++) {
    recorder.record(original.inputs[0][frame] ?? 16, original.inputs[1][frame] ?? 32);
  }
  expect(recorder.isComplete).toBe(true);
  expect(recorder.replay()).toEqual({ ...original, engine: ENGINE_VERSION });
});

test("a replay taken mid-match is unfinished, and later frames leave it as it was", () => {
  const recorder = createRecorder(setupOf());
  recorder.record(1, 2);
  const early = recorder.replay();
  const bytes = writeReplay(early);
  recorder.record(4, 8);
  expect(early.result).toEqual({ finished: false, winner: 0, rounds: [] });
  expect(writeReplay(early)).toEqual(bytes);
});

test("bits that are no button, which a peer may send, are left out", () => {
  const recorder = createRecorder(setupOf());
  recorder.record(0xffff, 0x200);
  expect(recorder.replay().inputs.map(([buttons]) => buttons)).toEqual([0x1ff, 0]);
});

test("it stops at 4 hours, if no clock has ended the match", () => {
  const recorder = createRecorder(setupOf({ rules: "reads" }));
  recorder.pull({ length: 864_001, input: () => 0 });
  expect([recorder.frames, recorder.isComplete]).toEqual([864_000, true]);
});
