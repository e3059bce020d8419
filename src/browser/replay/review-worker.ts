// Runs as a worker of its own, so that a review delays no save and can be stopped by ending it.
import type { Replay } from "../../../replays/replay.ts";
import { reviewOf } from "../../analysis/coach/review.ts";

addEventListener("message", ({ data }: MessageEvent<Replay>) => {
  let told = 0;
  const review = reviewOf(data, (share) => {
    if (share - told < 0.02) return;
    told = share;
    postMessage(share);
  });
  postMessage(review);
});
