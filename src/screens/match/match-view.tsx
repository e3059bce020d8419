import type { ComponentChildren, ComponentType, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { nameOf, Phase } from "../../core/vocabulary.ts";
import type { MatchDriver } from "../../match/scene.ts";
import { comfort } from "../../storage/kept/settings.ts";
import { paintScene } from "../../view/picture.ts";
import { borrowSurface, returnSurface } from "../../view/surface/pool.ts";
import { Hud } from "./hud/hud.tsx";
import { type Feed, FeedContext } from "./use-scene.ts";
import "./match-view.css";

export interface MatchViewProps {
  readonly driver: MatchDriver;
  /** Shows hitboxes and hurtboxes. */
  readonly boxes?: boolean;
  readonly silent?: boolean;
  /** False for none, or a component to show in the usual one's place. */
  readonly hud?: boolean | ComponentType;
  /** Shows the touch controls, on a device that has a touch screen. */
  readonly touch?: boolean;
  /** Keeps the scene breathing while the driver makes no steps. */
  readonly lively?: boolean;
  readonly class?: string;
  readonly children?: ComponentChildren;
}

export function MatchView(props: MatchViewProps): VNode {
  const { driver, hud = true, children } = props;
  const root = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  const [feed] = useState<Feed>(() => ({ scene: driver, listeners: new Set() }));
  latest.current = props;
  feed.scene = driver;

  useLayoutEffect(() => {
    const surface = borrowSurface();
    if (surface) holder.current?.append(surface.canvas);
    let handle = requestAnimationFrame(function onFrame(nowMs) {
      handle = requestAnimationFrame(onFrame);
      const { driver, boxes } = latest.current;
      driver.update(nowMs);
      if (!root.current) return;
      const { clientWidth, clientHeight, dataset } = root.current;
      surface?.print(clientWidth, clientHeight, (plate) =>
        paintScene(plate, driver, { comfort: comfort(), boxes }),
      );
      const { phase, round, frame } = driver.match.flow;
      Object.assign(dataset, { phase: nameOf(Phase, phase), round, frame });
      for (const listener of feed.listeners) listener();
    });
    return () => {
      cancelAnimationFrame(handle);
      if (surface) returnSurface(surface);
    };
  }, [feed]);

  const ShownHud = hud === true ? Hud : hud;
  return (
    <div ref={root} class={`match-view ${props.class ?? ""}`}>
      <div ref={holder} class="match-picture" />
      <FeedContext value={feed}>
        {ShownHud && <ShownHud />}
        {children}
      </FeedContext>
    </div>
  );
}
