import { firstDifference } from "../check.ts";
import { ReplayFault } from "../fault.ts";
import { recordInputs } from "../recorder.ts";
import { MAX_FRAMES, PART_FRAMES, type Replay } from "../replay.ts";
import { headFrom, partsFrom, readingFields } from "./fields.ts";
import { headerAt, measureValue } from "./measure.ts";
import { type Fields, unpack } from "./msgpack.ts";

/** The parts of the longest match. It bounds the work that a cut file can ask for. */
const MOST_ITEMS = MAX_FRAMES / PART_FRAMES;

/** The items of the list or map at `start` that come before the cut, and where the cut one begins. */
function wholeItems(bytes: Uint8Array, start: number): { readonly items: unknown[]; readonly end: number } {
  const header = headerAt(bytes, start) ?? { end: start, items: 0 };
  const items: unknown[] = [];
  let offset = header.end;
  while (items.length < Math.min(header.items, MOST_ITEMS)) {
    const end = measureValue(bytes, offset);
    if (typeof end !== "number") break;
    items.push(unpack(bytes.subarray(offset, end)));
    offset = end;
  }
  return { items, end: offset };
}

/** The fields of a cut file that are whole, and as many of its parts as are. */
export function wholeFields(bytes: Uint8Array): Fields {
  const { items, end } = wholeItems(bytes, 0);
  if (items.at(-1) === "parts") items.push(wholeItems(bytes, end).items);
  const names = items.filter((_, index) => index % 2 === 0);
  return Object.fromEntries(
    names.flatMap((name, index) => (typeof name === "string" ? [[name, items[2 * index + 1]]] : [])),
  );
}

/** The match up to the cut, if there is any, and it plays to its checksums. */
export function intactPart(fields: Fields, source: string): Replay | undefined {
  const { parts } = fields;
  if (!Array.isArray(parts) || parts.length === 0) return undefined;
  try {
    const head = headFrom(fields, source);
    const frames = Math.min(head.frames, parts.length * PART_FRAMES);
    const recorded = readingFields(source, (place) => partsFrom(parts, frames, place));
    const played = recordInputs(head.setup, recorded.inputs);
    return firstDifference({ ...played, ...recorded, frames }) === undefined
      ? { ...played, engine: head.engine }
      : undefined;
  } catch (error) {
    if (error instanceof ReplayFault && error.kind === "damaged") return undefined;
    throw error;
  }
}
