// Two ways to do long work without holding the page: in a worker, or in slices if its result cannot travel.

import { type Answer, answerTo, type Jobs, type Order, resultOf } from "./jobs.ts";

const SLICE_MS = 12;

let worker: Worker | undefined;
let hasFailed = typeof Worker === "undefined";

/** A page that has gone offline may be unable to load the worker, and must still save its match. */
function send(order: Order): Promise<Answer> {
  if (hasFailed) return answerTo(order);
  worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const { port1, port2 } = new MessageChannel();
  const waiting = new AbortController();
  return new Promise<Answer>((resolve) => {
    const doItHere = (): void => {
      hasFailed = true;
      resolve(answerTo(order));
    };
    port1.onmessage = ({ data }) => resolve(data);
    worker?.addEventListener("error", doItHere, { signal: waiting.signal });
    worker?.postMessage(order, [port2]);
  }).finally(() => {
    waiting.abort();
    port1.close();
  });
}

/** Calls a function of `jobs.ts` in the worker. It rejects with the same `BadInput` as the function throws. */
export async function inBackground<Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
): Promise<Awaited<ReturnType<Jobs[Name]>>> {
  return resultOf(await send({ name, inputs })) as Awaited<ReturnType<Jobs[Name]>>;
}

/** Lets the page draw and hear input. A timer would do, but a hidden tab slows timers down. */
export function nextTurn(): Promise<unknown> {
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
    await nextTurn();
    signal?.throwIfAborted();
    sliceEndMs = performance.now() + SLICE_MS;
  }
}
