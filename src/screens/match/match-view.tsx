import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isTouching } from "../../browser/input/labels.ts";
import { clearOfThumbs, type Thumbs } from "../../browser/picture/camera.ts";
import { openRenderer, type RenderOptions } from "../../browser/picture/renderer.ts";
import { NO_PICTURE } from "../../browser/picture/surface/surface.ts";
import { everyAnimationFrame } from "../../browser/scheduling.ts";
import { createMatchSound, type MatchSound } from "../../browser/sound/match-sound.ts";
import { keepAwake } from "../../browser/wake-lock.ts";
import { isOver, nameOf, Phase } from "../../engine/index.ts";
import type { MatchDriver, Scene } from "../../play/driver.ts";
import { TouchControls } from "../parts/touch-controls.tsx";
import { Hud } from "./hud/hud.tsx";
import { type Feed, FeedContext, useScene } from "./use-scene.ts";
import "./match-view.css";

export interface MatchViewProps extends RenderOptions {
  readonly driver: MatchDriver;
  readonly silent?: boolean;
  /** False for none, or a component to show in the usual one's place. */
  readonly hud?: boolean | ComponentType;
  /** Shows the touch controls, while a touch screen is in use. "Menu" is for a match that cannot pause. */
  readonly touch?: boolean | "Menu";
  readonly class?: string;
  /** Overlays. They can follow the match with `useScene`. */
  readonly children?: ComponentChildren;
}

/** For styles and for tests. An attribute that is written again, even unchanged, costs a restyle. */
function labellerOf(element: HTMLElement): (scene: Scene) => void {
  let shown = { phase: -1, round: -1, frame: -1 };
  return ({ match }) => {
    const { phase, round, frame } = match.flow;
    if (phase !== shown.phase) element.setAttribute("data-phase", nameOf(Phase, phase));
    if (round !== shown.round) element.setAttribute("data-round", String(round));
    if (frame !== shown.frame) element.setAttribute("data-frame", String(frame));
    shown = { phase, round, frame };
  };
}

function measureThumbs(picture: HTMLElement): Thumbs | undefined {
  const view = picture.getBoundingClientRect();
  const buttons = [...(picture.parentElement?.querySelectorAll("[data-button]") ?? [])].map((button) => {
    const { left, right, top } = button.getBoundingClientRect();
    return { top: top - view.top, inset: Math.min(right - view.left, view.right - left) };
  });
  return buttons.length > 0 && view.height > 0 ? clearOfThumbs(view, buttons) : undefined;
}

function AwakeUntilOver(): null {
  const hasEnded = useScene(({ match }) => isOver(match));
  useLayoutEffect(() => (hasEnded ? undefined : keepAwake()), [hasEnded]);
  return null;
}

/** Runs a match and shows it. Each animation frame reads the devices, steps, and draws that very state. */
export function MatchView(props: MatchViewProps): VNode {
  const { driver, hud = true, silent, touch, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const sound = useRef<MatchSound | undefined>(undefined);
  const latest = useRef(props);
  const thumbs = useRef<Thumbs | undefined>(undefined);
  const isByTouch = isTouching();
  const [feed] = useState<Feed>(() => ({ scene: driver, listeners: new Set() }));
  const [hasPicture, setHasPicture] = useState(true);
  latest.current = props;
  feed.scene = driver;

  useLayoutEffect(() => {
    sound.current = silent ? undefined : createMatchSound();
    return () => sound.current?.stop();
  }, [silent]);

  useLayoutEffect(() => {
    // A pause hides the buttons, and the picture behind it stays as it was.
    if (!isByTouch) thumbs.current = undefined;
    if (!isByTouch || !touch) return;
    const picture = holder.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      thumbs.current = measureThumbs(picture);
    });
    observer.observe(picture);
    return () => observer.disconnect();
  }, [isByTouch, touch]);

  useLayoutEffect(() => {
    const label = labellerOf(root.current as HTMLElement);
    const renderer = openRenderer(holder.current as HTMLElement);
    const stopDrawing = everyAnimationFrame((nowMs) => {
      const { driver, lively } = latest.current;
      driver.update(nowMs);
      label(driver);
      for (const listener of feed.listeners) listener();
      sound.current?.update(driver, lively);
      setHasPicture(renderer.show(driver, nowMs, latest.current, thumbs.current));
    });
    return () => {
      stopDrawing();
      renderer.close();
    };
  }, [feed]);

  const ShownHud = hud === true ? Hud : hud;
  return (
    <div ref={root} class={`match-view ${props.class ?? ""}`}>
      <div ref={holder} class="match-picture" role="img" aria-label="The stage and the two fighters" />
      {!hasPicture && (
        <p class="panel match-no-picture" role="alert">
          {NO_PICTURE}
        </p>
      )}
      <FeedContext value={feed}>
        {ShownHud && <ShownHud />}
        {!silent && <AwakeUntilOver />}
        {touch && <TouchControls isPausable={touch === true} />}
        {children}
      </FeedContext>
    </div>
  );
}
