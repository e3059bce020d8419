import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { createFrameClock } from "../../../netcode/index.ts";
import type { Player } from "../../content/setup.ts";
import type { Side } from "../../core/sides.ts";
import { paintPortrait } from "../../view/figure/portrait.ts";
import { showreelOf } from "../../view/figure/showreel.ts";
import "./fighter-preview.css";

interface FighterPreviewProps {
  readonly player: Player;
  /** 0 faces right, and 1 left. */
  readonly side?: Side;
  /** Whether the opponent wears the same colours, in which case side 1 changes. */
  readonly mirrorMatch?: boolean;
  /** Stands at the ready, closer up, and shows no moves. */
  readonly still?: boolean;
  readonly class?: string;
}

/** A fighter going through their moves. It fills the width that it is given, at 4:3 unless told otherwise. */
export function FighterPreview(props: FighterPreviewProps): VNode {
  const { player, side = 0, mirrorMatch = false, still = false, class: extraClass = "" } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const element = canvas.current;
    if (!element) return;
    const reel = showreelOf(player, side, mirrorMatch);
    const clock = createFrameClock();
    let request = 0;
    const paint = (nowMs: number): void => {
      const due = clock.tick(nowMs);
      for (let frame = 0; frame < due; frame++) reel.advance();
      if (due > 0) paintPortrait(element, reel.scene, side);
      request = requestAnimationFrame(paint);
    };
    paint(performance.now());
    return () => cancelAnimationFrame(request);
  }, [JSON.stringify(player), side, mirrorMatch, still]);
  return (
    <canvas
      ref={canvas}
      class={`fighter-preview ${extraClass}`}
      role="img"
      aria-label={player.fighter.name}
    />
  );
}
