import type { VNode } from "preact";
import { type Banner, readBanner } from "../../../browser/picture/hud/banner.ts";
import { readCallout } from "../../../browser/picture/hud/callouts.ts";
import { readHealth } from "../../../browser/picture/hud/meters.ts";
import { decisionProgress } from "../../../browser/picture/hud/scorecard.ts";
import { Name } from "../../parts/name.tsx";
import { Scorecard } from "../scorecard.tsx";
import { useScene } from "../use-scene.ts";
import type { SideProps } from "./vitals.tsx";
import "./banners.css";

function Caption({ name, caption }: Banner): VNode | null {
  if (!caption) return null;
  return (
    <p class="hud-caption">
      {name && <Name>{name}</Name>} {caption}
    </p>
  );
}

function Decision({ banner, shown }: { readonly banner: Banner; readonly shown: number }): VNode {
  const match = useScene((scene) => scene.match);
  const names = useScene(({ setup }) => [setup.players[0].name, setup.players[1].name] as const);
  return (
    <div class="hud-decision" style={{ opacity: banner.arrived * (1 - banner.gone) }}>
      <p class="hud-decision-title">{banner.title}</p>
      <Scorecard match={match} names={names} shown={shown} />
      <div style={{ visibility: shown < 1 ? "hidden" : undefined }}>
        <Caption {...banner} />
      </div>
    </div>
  );
}

function Proclamation(banner: Banner): VNode {
  return (
    <div
      class="hud-banner"
      data-kind={banner.kind}
      style={{ "--arrived": banner.arrived, "--gone": banner.gone }}
    >
      <p class="hud-title">
        <span>{banner.title}</span>
      </p>
      <Caption {...banner} />
    </div>
  );
}

/** The countdown, and how each round and the match ended. */
export function Banners(): VNode {
  const banner = useScene(readBanner);
  const shown = useScene(decisionProgress);
  return (
    <div class="hud-banners" role="status" aria-atomic="false">
      {banner &&
        (shown === undefined ? <Proclamation {...banner} /> : <Decision banner={banner} shown={shown} />)}
    </div>
  );
}

function Warning({ side }: SideProps): VNode {
  const { inDanger, canFinish } = useScene((scene) => readHealth(scene, side));
  return (
    <div class="hud-warning" role="status">
      {inDanger && <p class="hud-danger">Danger</p>}
      {canFinish && <p class="hud-finish">Decisive Blow available</p>}
    </div>
  );
}

function LastDeed({ side }: SideProps): VNode {
  const { words, arrived, gone, combo, comboSettled } = useScene((scene) => readCallout(scene, side));
  return (
    <>
      {words && (
        <p class="hud-callout" style={{ "--arrived": arrived, "--gone": gone }}>
          <Name>{words}</Name>
        </p>
      )}
      {combo > 0 && (
        <p class="hud-combo">
          <b style={{ scale: String(1.5 - comboSettled / 2) }}>{combo}</b> hits
        </p>
      )}
    </>
  );
}

/** What one side must know now, and what it has just done. */
export function Callouts({ side }: SideProps): VNode {
  return (
    <div class="hud-callouts">
      <Warning side={side} />
      <LastDeed side={side} />
    </div>
  );
}
