// Runs as a worker. A hidden tab gets no animation frames and slow timers, but its workers keep time.
import { FRAME_MS } from "../../../netcode/frame-clock.ts";

setInterval(() => postMessage(0), FRAME_MS);
