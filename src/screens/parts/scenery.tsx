import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { paintScenery } from "../../browser/picture/picture.ts";
import { targetOn } from "../../browser/picture/surface/canvas-2d.ts";
import { comfort } from "../../browser/storage/player-data/settings.ts";
import { matchFrom } from "../../content/compile/match.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import type { StageData } from "../../content/schemas/stage.ts";
import { DEFAULT_PICK, type MatchSetup, resolveSetup } from "../../content/setup.ts";

/** More pixels than this are not seen in a menu, and a 4K page would feel them. */
const MOST_PIXELS = 2_500_000;

/** Keeps a canvas's pixels level with its box, and paints it after each change. Returns how to stop. */
export function paintWhenSized(
  canvas: HTMLCanvasElement,
  paint: (context: CanvasRenderingContext2D) => void,
): () => void {
  const observer = new ResizeObserver(() => {
    const { clientWidth, clientHeight } = canvas;
    const sharpness = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (clientWidth * clientHeight)));
    canvas.width = clientWidth * sharpness;
    canvas.height = clientHeight * sharpness;
    const context = canvas.getContext("2d");
    if (context && canvas.width * canvas.height > 0) paint(context);
  });
  observer.observe(canvas);
  return () => observer.disconnect();
}

interface SceneryProps {
  /** A stage, or the id of a built-in one. */
  readonly stage: StageData | string;
  /** The place on the stage that is in the middle. */
  readonly x?: number;
  /** The units of height in view, and the share of them that lies above the floor. */
  readonly units?: number;
  readonly floor?: number;
}

let baseSetup: MatchSetup | undefined;

/** A stage as the fight draws it, painted once. It fills whatever positioned box holds it. */
export function Scenery({ stage, x = 0, units = 4.55, floor = 0.86 }: SceneryProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const nobody = { name: "Player", pick: DEFAULT_PICK };
    baseSetup ??= resolveSetup(builtInRulebook(), {}, [nobody, nobody], 0);
    const data = typeof stage === "string" ? builtInRulebook().stages.get(stage) : stage;
    const setup = { ...baseSetup, stage: data ?? baseSetup.stage };
    const scene = { setup, match: matchFrom(setup), journal: [], confirmedFrame: 0 };
    return paintWhenSized(canvas.current as HTMLCanvasElement, (context) => {
      const { width, height } = context.canvas;
      const scale = height / units;
      // The sky keeps the size that it has in a fight, however close the ground is seen.
      const camera = {
        width,
        height,
        x,
        floor: height * floor,
        scale,
        usualScale: Math.min(scale, height / 3.6),
      };
      paintScenery(targetOn(context), scene, camera, comfort());
    });
  }, [JSON.stringify(stage), x, units, floor]);
  // biome-ignore lint/a11y/noAriaHiddenOnFocusable: a canvas takes no focus
  return <canvas ref={canvas} class="scenery" aria-hidden="true" />;
}
