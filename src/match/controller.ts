import type { Buttons } from "../core/buttons.ts";
import type { Match } from "../core/state.ts";

/**
 * Whoever plays one side: a device, a CPU, a recording. It is asked once for each frame, before that
 * frame is stepped, and only reads the match.
 */
export type Controller = (match: Match) => Buttons;

export const idle: Controller = () => 0;
