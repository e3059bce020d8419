export { checkPlayback } from "./check.ts";
export { ReplayFault } from "./fault.ts";
export { MAX_REPLAY_BYTES, readReplay } from "./format/read.ts";
export { writeReplay } from "./format/write.ts";
export { createRecorder, type Recorder } from "./recorder.ts";
export { REPLAY_EXTENSION, type Replay } from "./replay.ts";
