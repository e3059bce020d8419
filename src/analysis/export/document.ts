// A replay's exports as text, in small pieces that are made only when asked for.

import type { Replay } from "../../../replays/replay.ts";
import { infoOf } from "./report.ts";
import { csvOf, recordsOf, TABLES, type TableName } from "./tables.ts";

export type ExportFormat = "json" | "csv";

/** Each run as `[buttons, frames]`. */
function* pairsOf(inputs: Uint16Array): Generator<number[]> {
  for (let start = 0, end = 0; start < inputs.length; start = end) {
    while (inputs[end] === inputs[start]) end++;
    yield [inputs[start], end - start];
  }
}

function* jsonList(items: Iterable<unknown>): Generator<string> {
  let separator = "";
  yield "[";
  for (const item of items) {
    yield separator + JSON.stringify(item);
    separator = ",";
  }
  yield "]";
}

/** The whole match as JSON: enough to play it again, and what happened when it was played. */
function* documentOf(replay: Replay): Generator<string> {
  const { setup, inputs } = replay;
  const openHead = JSON.stringify({ ...infoOf(replay), setup }).slice(0, -1);
  yield `${openHead},"inputs":[`;
  yield* jsonList(pairsOf(inputs[0]));
  yield ",";
  yield* jsonList(pairsOf(inputs[1]));
  yield '],"events":';
  yield* jsonList(recordsOf(TABLES.events(replay)));
  yield "}";
}

/** With no table, JSON holds the whole match, and CSV its events. */
export function* exportOf(replay: Replay, format: ExportFormat, table?: TableName): Generator<string> {
  if (format === "csv") return yield* csvOf(TABLES[table ?? "events"](replay));
  yield* table ? jsonList(recordsOf(TABLES[table](replay))) : documentOf(replay);
  yield "\n";
}

/** The same for a file. Without a byte order mark, Excel reads names in the machine's own code page. */
export function* exportFileOf(replay: Replay, format: ExportFormat, table?: TableName): Generator<string> {
  const hasNames = format === "csv" && table !== "frames";
  if (hasNames && replay.setup.players.some(({ name }) => /\P{ASCII}/u.test(name))) yield "\ufeff";
  yield* exportOf(replay, format, table);
}
