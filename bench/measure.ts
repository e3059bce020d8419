import { getHeapStatistics } from "node:v8";
import { table } from "../src/tools/cli/output.ts";

const SAMPLES = 9;

function repeat(work: () => void, calls: number): void {
  for (let call = 0; call < calls; call++) work();
}

/** The time of one call: the median of nine batches, after one to warm up. */
export function nanosecondsPerCall(work: () => void, callsPerBatch: number): number {
  repeat(work, callsPerBatch);
  const batches = Array.from({ length: SAMPLES }, () => {
    const start = process.hrtime.bigint();
    repeat(work, callsPerBatch);
    return Number(process.hrtime.bigint() - start) / callsPerBatch;
  });
  return batches.sort((a, b) => a - b)[SAMPLES >> 1];
}

/**
 * Heap bytes that one call allocates once warm, less the cost of asking. Batches that a collection
 * interrupted shrink the heap and are left out, so keep a batch's garbage under a megabyte.
 */
export function bytesPerCall(work: () => void, callsPerBatch: number): number {
  const leastGrowth = (measured: () => void): number => {
    const growths = Array.from({ length: SAMPLES * 3 }, () => {
      globalThis.gc?.();
      const before = getHeapStatistics().used_heap_size;
      repeat(measured, callsPerBatch);
      return getHeapStatistics().used_heap_size - before;
    });
    return Math.min(...growths.filter((growth) => growth >= 0));
  };
  return Math.max(0, leastGrowth(work) - leastGrowth(() => {})) / callsPerBatch;
}

export function printTable(rows: readonly (readonly (string | number)[])[]): void {
  console.log(table(rows).join("\n"));
}

/** Prints whether a target holds. A miss fails the run. */
export function target(description: string, isMet: boolean): void {
  console.log(`${isMet ? "met   " : "MISSED"}  ${description}`);
  if (!isMet) process.exitCode = 1;
}
