import { parentPort, Worker, workerData } from "node:worker_threads";
import { type Rulebook, rulebookFrom } from "../../content/rulebook.ts";
import { BadInput, placeIn } from "../../parsing/bad-input.ts";
import { doJob, type Job, type Runner } from "./jobs.ts";
import type { Bots } from "./series.ts";

export interface PoolOptions {
  readonly rulebook: Rulebook;
  readonly botFiles: readonly string[];
  readonly threads: number;
  /** A program, and the arguments that make it call `serveJobs`. */
  readonly script: string;
  readonly argv: string[];
  /** Counts start again whenever the pool has run dry. */
  onProgress(done: number, total: number): void;
}

interface QueuedJob {
  readonly job: Job;
  resolve(result: never): void;
  reject(fault: BadInput): void;
}

/** A fault is what a bot did wrong. */
interface Answer {
  readonly result?: unknown;
  readonly fault?: string;
}

/** Gives `work` a runner that spreads its jobs over worker threads, and stops them afterwards. */
export async function withPool<Result>(
  options: PoolOptions,
  work: (run: Runner) => Promise<Result>,
): Promise<Result> {
  const { rulebook, botFiles, threads, script, argv, onProgress } = options;
  const workers = Array.from(
    { length: threads },
    () => new Worker(script, { argv, workerData: { rules: rulebook.file, botFiles } }),
  );
  const crash = new Promise<never>((_, reject) => {
    for (const worker of workers) worker.on("error", reject);
  });
  const idle = [...workers];
  const waiting: QueuedJob[] = [];
  let done = 0;
  let total = 0;

  function dispatch(): void {
    const [worker, queued] = [idle.at(-1), waiting.at(0)];
    if (worker === undefined || queued === undefined) return;
    idle.pop();
    waiting.shift();
    worker.once("message", ({ result, fault }: Answer) => {
      if (fault !== undefined) return queued.reject(new BadInput(fault));
      onProgress(++done, total);
      if (done === total) done = total = 0;
      idle.push(worker);
      queued.resolve(result as never);
      dispatch();
    });
    worker.postMessage(queued.job);
  }

  const run: Runner = (job) =>
    new Promise((resolve, reject) => {
      total++;
      waiting.push({ job, resolve, reject });
      dispatch();
    });
  try {
    return await Promise.race([work(run), crash]);
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** The worker thread's half. */
export async function serveJobs(loadBots: (files: readonly string[]) => Promise<Bots>): Promise<void> {
  const port = parentPort;
  if (port === null) return;
  const rulebook = rulebookFrom(workerData.rules, placeIn("--rules"));
  const bots = await loadBots(workerData.botFiles);
  port.on("message", (job: Job) => {
    try {
      port.postMessage({ result: doJob(rulebook, job, bots) } satisfies Answer);
    } catch (thrown) {
      if (!(thrown instanceof BadInput)) throw thrown;
      port.postMessage({ fault: thrown.message } satisfies Answer);
    }
  });
}
