import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { createFrameClock } from "../../../netcode/index.ts";
import {
  ALL_MOVES,
  BUST,
  type Framing,
  type MoveDemo,
  moveDemoOf,
  paintPortrait,
  poseOf,
  STANDING,
} from "../../browser/picture/fighter/preview.ts";
import { everyAnimationFrame } from "../../browser/scheduling.ts";
import { comfort } from "../../browser/storage/player-data/settings.ts";
import { builtInRulebook, type Rulebook } from "../../content/rulebook.ts";
import { type FighterPick, type Player, playablePick, playerFrom } from "../../content/setup.ts";
import type { Buttons, MoveId, Side } from "../../engine/index.ts";
import type { Scene } from "../../play/driver.ts";
import { paintWhenSized } from "./scenery.tsx";
import "./fighter-preview.css";

export function usePlayer(pick: FighterPick, rulebook: Rulebook = builtInRulebook()): Player {
  return useMemo(
    () => playerFrom(rulebook, { name: "Player", pick: playablePick(rulebook, pick) }),
    [rulebook, JSON.stringify(pick)],
  );
}

export interface FighterPreviewProps {
  readonly player: Player;
  /** 0 faces right, and 1 left. */
  readonly side?: Side;
  /** Whether the opponent wears the same clothes, in which case side 1 changes. */
  readonly mirrorMatch?: boolean;
  /** Does not move: stands at the ready, or as `pose` leaves them. */
  readonly still?: boolean;
  readonly pose?: Buttons;
  /** The one move to show. */
  readonly move?: MoveId;
  /** Hears which move is being shown. */
  readonly onMove?: (move: MoveId) => void;
  readonly framing?: Framing;
  readonly class?: string;
}

/** Half of the fight's rate is enough for a preview. */
const PICTURE_MS = 30;

function isCovered(canvas: HTMLCanvasElement): boolean {
  return [...document.querySelectorAll("dialog[open]")].at(-1)?.contains(canvas) === false;
}

/** Plays until the function returned is called. It stands still behind a dialog. */
function play(canvas: HTMLCanvasElement, demo: MoveDemo, paint: () => void): () => void {
  const clock = createFrameClock();
  let paintedAtMs = 0;
  return everyAnimationFrame((nowMs) => {
    if (nowMs - paintedAtMs < PICTURE_MS) return;
    paintedAtMs = nowMs;
    const due = clock.tick(nowMs);
    if (isCovered(canvas)) return;
    for (let frame = 0; frame < due; frame++) demo.advance();
    paint();
  });
}

/** A fighter going through their moves, 4:3 unless told otherwise. Off screen it does no work at all. */
export function FighterPreview(props: FighterPreviewProps): VNode {
  const { player, side = 0, mirrorMatch = false, still = false, pose = 0, move, onMove } = props;
  const { framing = still ? STANDING : ALL_MOVES } = props;
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const isCalm = still || (move === undefined && matchMedia("(prefers-reduced-motion: reduce)").matches);
    const demo = isCalm ? undefined : moveDemoOf(player, side, mirrorMatch, move);
    let scene: Scene | undefined = demo?.scene;
    let context: CanvasRenderingContext2D | undefined;
    let stopPlaying: (() => void) | undefined;
    let stopSizing: (() => void) | undefined;
    const paint = (): void => {
      scene ??= poseOf(player, side, mirrorMatch, pose);
      const viewing = { roundEndTime: 0, idleFrames: 0, comfort: comfort() };
      if (context) paintPortrait(context, scene, side, framing, viewing);
      if (demo) onMove?.(demo.move.id);
    };
    const observer = new IntersectionObserver((sightings) => {
      stopPlaying?.();
      if (!sightings.at(-1)?.isIntersecting) return;
      stopSizing ??= paintWhenSized(canvas, (sized) => {
        context = sized;
        paint();
      });
      stopPlaying = demo && play(canvas, demo, paint);
    });
    observer.observe(canvas);
    return () => {
      observer.disconnect();
      stopPlaying?.();
      stopSizing?.();
    };
  }, [JSON.stringify([player.fighter, player.special]), side, mirrorMatch, still, pose, move, framing]);
  return (
    <canvas
      ref={ref}
      class={`fighter-preview ${props.class ?? ""}`}
      role="img"
      aria-label={player.fighter.name}
    />
  );
}

const INKS = 6;

/** Each built-in fighter has an ink of their own, and anybody else takes one by their name. */
function inkOf({ fighter: { name } }: Player): number {
  const place = [...builtInRulebook().fighters.values()].findIndex((each) => each.name === name);
  return (place < 0 ? name.length : place) % INKS;
}

/** From the waist up, unless framed otherwise. It only adorns a name that stands beside it. */
export function Portrait({ ink, ...preview }: FighterPreviewProps & { readonly ink?: number }): VNode {
  return (
    <span class="portrait" data-ink={ink ?? inkOf(preview.player)} aria-hidden="true">
      <FighterPreview framing={BUST} {...preview} still />
    </span>
  );
}

export function PickPortrait({
  pick,
  rulebook,
  ...portrait
}: Omit<Parameters<typeof Portrait>[0], "player"> & {
  readonly pick: FighterPick;
  readonly rulebook?: Rulebook;
}): VNode {
  return <Portrait player={usePlayer(pick, rulebook)} {...portrait} />;
}
