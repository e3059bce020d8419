import { PART_FRAMES, type Replay } from "../replay.ts";
import { packSealed } from "./digest.ts";
import { runsOf } from "./runs.ts";
import { foldSetup } from "./tables.ts";

/** Rises when a reader of the last version would misread a file. */
export const FORMAT_VERSION = 1;

/** Eight to a byte, lowest bit first. */
function packBits(bits: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(Math.ceil(bits.length / 8));
  for (let index = 0; index < bits.length; index++) bytes[index >> 3] |= bits[index] << (index & 7);
  return bytes;
}

function partsOf({ inputs, trace, checkpoints }: Replay): unknown[] {
  return checkpoints.map((checksum, part) => {
    const span = [part * PART_FRAMES, (part + 1) * PART_FRAMES] as const;
    const [runs0, runs1] = inputs.map((side) => runsOf(side.subarray(...span)));
    return [runs0, runs1, packBits(trace.subarray(...span)), checksum];
  });
}

/** The bytes of a `.maai` file. They hold no date, so one match always gives the same file. */
export function writeReplay(replay: Replay): Uint8Array {
  const { engine, setup, frames, checksum, result } = replay;
  return packSealed({
    maai: FORMAT_VERSION,
    engine,
    setup: foldSetup(setup),
    frames,
    parts: partsOf(replay),
    checksum,
    result: {
      ...result,
      rounds: result.rounds.map(({ winner, reason, frames }) => [winner, reason, frames]),
    },
  });
}
