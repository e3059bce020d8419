// Long work is done in a worker. Work whose result cannot be posted back uses ../scheduling.ts instead.

import { type Answer, answerTo, type Jobs, type Order, resultOf } from "./jobs.ts";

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
