import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { createFrameClock } from "../../../netcode/index.ts";
import {
  ALL_MOVES,
  type Framing,
  moveDemoOf,
  paintPortrait,
  STANDING,
} from "../../browser/picture/fighter/preview.ts";
import { everyAnimationFrame } from "../../browser/scheduling.ts";
import { comfort } from "../../browser/storage/player-data/settings.ts";
import type { Player } from "../../content/setup.ts";
import type { Side } from "../../engine/index.ts";
import "./fighter-preview.css";

/** Keeps a canvas's pixels level with its box, and paints it after each change. Returns how to stop. */
export function paintWhenSized(
  canvas: HTMLCanvasElement,
  paint: (context: CanvasRenderingContext2D) => void,
): () => void {
  const observer = new ResizeObserver(() => {
    canvas.width = canvas.clientWidth * devicePixelRatio;
    canvas.height = canvas.clientHeight * devicePixelRatio;
    const context = canvas.getContext("2d");
    if (context) paint(context);
  });
  observer.observe(canvas);
  return () => observer.disconnect();
}

interface FighterPreviewProps {
  readonly player: Player;
  /** 0 faces right, and 1 left. */
  readonly side?: Side;
  /** Whether the opponent wears the same clothes, in which case side 1 changes. */
  readonly mirrorMatch?: boolean;
  /** Stands at the ready, closer up, and does not move. */
  readonly still?: boolean;
  readonly framing?: Framing;
  readonly class?: string;
}

/** A fighter going through their moves. It fills the width that it is given, at 4:3 unless told otherwise. */
export function FighterPreview(props: FighterPreviewProps): VNode {
  const { player, side = 0, mirrorMatch = false, still = false, class: extraClass = "" } = props;
  const { framing = still ? STANDING : ALL_MOVES } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const reel = moveDemoOf(player, side, mirrorMatch);
    const clock = createFrameClock();
    let context: CanvasRenderingContext2D | undefined;
    const paint = (): void => {
      const viewing = { roundEndTime: 0, idleFrames: 0, comfort: comfort() };
      if (context) paintPortrait(context, reel.scene, side, framing, viewing);
    };
    const stopSizing = paintWhenSized(canvas.current, (sized) => {
      context = sized;
      paint();
    });
    if (still) return stopSizing;
    const stopDrawing = everyAnimationFrame((nowMs) => {
      const due = clock.tick(nowMs);
      for (let frame = 0; frame < due; frame++) reel.advance();
      if (due > 0) paint();
    });
    return () => {
      stopDrawing();
      stopSizing();
    };
  }, [JSON.stringify([player.fighter, player.special]), side, mirrorMatch, still, framing]);
  return (
    <canvas
      ref={canvas}
      class={`fighter-preview ${extraClass}`}
      role="img"
      aria-label={player.fighter.name}
    />
  );
}
