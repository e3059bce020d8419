// An evening to take home: one zip of its replays, with its results as CSV.
import { strToU8, type Zippable, zipSync } from "fflate";
import { REPLAY_EXTENSION } from "../../../replays/index.ts";
import { type Cell, csvOf } from "../../analysis/export/tables.ts";
import { NOBODY, playerNumber } from "../../engine/index.ts";
import type { MatchHeader, SignedResult } from "../../online/match/result.ts";
import { seedOf } from "../../online/match/ticket.ts";
import { EVENING_ENDS_AFTER_MS } from "../../online/room/actions.ts";
import { type Archives, replayCodeOf } from "../../online/room/archive.ts";
import { orUndefined } from "../../parsing/bad-input.ts";
import { inBackground } from "../background/background.ts";
import { download, fileNameFrom, today } from "../files.ts";
import { type Entry, replayIn } from "../storage/replay-library/entry.ts";
import { listEntries } from "../storage/replay-library/library.ts";

const HEADINGS = "match,started,p1,p2,p1_fighter,p2_fighter,winner,winner_name,reason,replay".split(",");

/** The results since the room was last still for so long that it started afresh. */
function lastEveningOf(results: readonly SignedResult[]): readonly SignedResult[] {
  const timeAt = (index: number): number => results[index].result.match.at;
  const first = results.findLastIndex(
    (_, index) => index === 0 || timeAt(index) - timeAt(index - 1) >= EVENING_ENDS_AFTER_MS,
  );
  return results.slice(first);
}

function isCopyOf({ id, names }: MatchHeader, entry: Entry): boolean {
  const isAlike = entry.kind !== "offline" && names.every((name, side) => name === entry.summary.names[side]);
  return isAlike && orUndefined(() => replayIn(entry).setup.seed) === seedOf(id);
}

/** The room's copy or the library's, whichever is longer. Either may be missing, and the room's may be nonsense. */
async function replayFileOf(
  archives: Archives,
  signed: SignedResult,
  library: readonly Entry[],
): Promise<Uint8Array | undefined> {
  const own = library.find((entry) => isCopyOf(signed.result.match, entry));
  const code = replayCodeOf(archives, signed);
  const shared = code ? await inBackground("readLinkCode", code).catch(() => undefined) : undefined;
  const isLonger = shared && shared.replay.frames > (own?.summary.frames ?? 0);
  return isLonger ? inBackground("writeReplay", shared.replay) : own?.bytes;
}

export async function zipEvening(archives: Archives, library: readonly Entry[]): Promise<Uint8Array> {
  const files: Zippable = {};
  const rows: Cell[][] = [HEADINGS];
  for (const [index, signed] of lastEveningOf(archives.results.items).entries()) {
    const { match, winner, reason } = signed.result;
    const { names, fighters, at } = match;
    const bytes = await replayFileOf(archives, signed, library);
    const title = `${String(index + 1).padStart(3, "0")} ${names.join(" vs ")}`;
    const file = bytes ? fileNameFrom(title, REPLAY_EXTENSION) : "";
    if (bytes) files[file] = bytes;
    const verdict = [playerNumber(winner), winner === NOBODY ? "" : names[winner], reason];
    rows.push([index + 1, new Date(at).toISOString(), ...names, ...fighters, ...verdict, file]);
  }
  const table = [...csvOf(rows)].join("");
  // Without the mark, spreadsheets garble names that are not ASCII.
  files["results.csv"] = strToU8(/\P{ASCII}/u.test(table) ? `\ufeff${table}` : table);
  return zipSync(files);
}

export async function downloadEvening(archives: Archives, roomName: string | null): Promise<void> {
  const zip = await zipEvening(archives, (await listEntries()).entries);
  download(fileNameFrom(`${roomName ?? "maai evening"} ${today()}`, "zip"), zip, "application/zip");
}
