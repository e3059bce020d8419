import { type ComponentType, h } from "preact";
import type { MatchSetup } from "../../content/setup.ts";
import { ReadsHud } from "../reads/hud.tsx";
import { Study } from "../reads/study.tsx";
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

const READS: ViewerMode = {
  isRealTime: false,
  Hud: ReadsHud,
  Panel: ({ transport }) => h(Study, { replay: transport.player.replay }),
};

export function viewerModeFor({ rules }: MatchSetup): ViewerMode {
  return rules.reads ? READS : { isRealTime: true };
}
