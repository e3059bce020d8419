import type { ComponentType } from "preact";
import type { MatchSetup } from "../../content/setup.ts";
import type { Transport } from "./transport.ts";

/** What the viewer does differently for each way of playing. */
export interface ViewerMode {
  /** Whether frames and presses decide it. Only then are overlays and taking over offered. */
  readonly isRealTime: boolean;
  /** In the place of the duel's. */
  readonly Hud?: ComponentType;
  /** Shown above the statistics. */
  readonly Panel?: ComponentType<{ readonly transport: Transport }>;
}

export function viewerModeFor({ rules }: MatchSetup): ViewerMode {
  return rules.reads ? { isRealTime: false } : { isRealTime: true };
}
