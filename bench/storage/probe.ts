// Runs in a bare page, with the browser's own IndexedDB.

import type { Recorder } from "../../replays/index.ts";
import { createPlayer } from "../../replays/player.ts";
import { MAX_FRAMES } from "../../replays/replay.ts";
import { countsIn } from "../../src/analysis/match-counts.ts";
import { withDatabase } from "../../src/browser/storage/replay-library/database.ts";
import { extendDraft } from "../../src/browser/storage/replay-library/drafts.ts";
import { entryOf } from "../../src/browser/storage/replay-library/entry.ts";
import { metadataNow } from "../../src/browser/storage/replay-library/library.ts";
import { longMatch, playOn } from "./long-match.ts";

const SAVES = 31;

async function measure() {
  const metadata = metadataNow("offline");
  const recorders = [3600, MAX_FRAMES / 10, MAX_FRAMES - 2 * SAVES * 60].map((frames) =>
    longMatch(0, frames),
  );
  // In turns, so that a busy moment on the machine slows all lengths alike.
  const mediansMs = async (save: (recorder: Recorder, id: string) => Promise<unknown>): Promise<number[]> => {
    const times = recorders.map((): number[] => []);
    for (let turn = 0; turn < SAVES; turn++) {
      for (const [index, recorder] of recorders.entries()) {
        playOn(recorder, recorder.frames + 60);
        const startMs = performance.now();
        await save(recorder, `${index}`);
        times[index].push(performance.now() - startMs);
      }
    }
    return times.map((each) => each.sort((a, b) => a - b)[SAVES >> 1]);
  };
  const drafts = await mediansMs((recorder, id) => extendDraft(id, recorder, metadata));
  const wholes = await mediansMs((recorder, id) =>
    withDatabase((database) => database.put("matches", { ...entryOf(recorder.replay(), metadata), id })),
  );
  const saves = recorders.map(({ frames }, index) => ({
    minutes: Math.round(frames / 3600),
    draftMs: drafts[index],
    wholeMs: wholes[index],
  }));
  const { setup, journal } = createPlayer(recorders[2].replay());
  const startMs = performance.now();
  countsIn({ setup, journal, side: 0, kind: "cpu" });
  return { saves, achievementsMs: performance.now() - startMs };
}

declare global {
  var measureStorage: typeof measure;
}
globalThis.measureStorage = measure;
