// Shares the page's one thread between drawing and long work.

import { clamp } from "../engine/index.ts";

const SLICE_MS = 12;
/** The shortest fits between two pictures. Where pictures leave no gaps, the work takes half the time. */
const GAP_SLICE_MS = { shortest: 6, longest: 50 };

/** Calls `draw` on every animation frame, until the function returned is called. */
export function everyAnimationFrame(draw: (nowMs: number) => void): () => void {
  let handle = requestAnimationFrame(function onFrame(nowMs) {
    // Asked for first, so that nothing thrown by `draw` can stop the loop.
    handle = requestAnimationFrame(onFrame);
    draw(nowMs);
  });
  return () => cancelAnimationFrame(handle);
}

/** Lets the page draw and hear input. A timer would do, but a hidden tab slows timers down. */
export function yieldToPage(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  }).finally(() => port1.close());
}

/** Runs a generator to its end, and gives the page a turn every few milliseconds. */
export async function inSlices<Result>(work: Iterator<void, Result>, signal?: AbortSignal): Promise<Result> {
  for (let sliceEndMs = performance.now() + SLICE_MS; ; ) {
    const step = work.next();
    if (step.done) return step.value;
    if (performance.now() < sliceEndMs) continue;
    await yieldToPage();
    signal?.throwIfAborted();
    sliceEndMs = performance.now() + SLICE_MS;
  }
}

/** Calls `workMore` in the gaps of a running match until it gives false. Gives a function that stops it. */
export function betweenPictures(workMore: () => boolean, onDone?: () => void): () => void {
  let pausedAtMs = performance.now();
  let timer = setTimeout(function slice() {
    const nowMs = performance.now();
    const endMs = nowMs + clamp(nowMs - pausedAtMs, GAP_SLICE_MS.shortest, GAP_SLICE_MS.longest);
    let hasMore = workMore();
    while (hasMore && performance.now() < endMs) hasMore = workMore();
    pausedAtMs = performance.now();
    if (hasMore) timer = setTimeout(slice);
    else onDone?.();
  });
  return () => clearTimeout(timer);
}
