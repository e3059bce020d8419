import { FRAMES_PER_SECOND } from "../src/engine/index.ts";

/** "1:05", or "1:02:05" from an hour on. */
export function clockTime(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  const minutes = Math.floor(seconds / 60);
  const twoDigits = (count: number): string => String(count % 60).padStart(2, "0");
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes)}`;
  return `${head}:${twoDigits(seconds)}`;
}
