import type { VNode } from "preact";
import { EFFECTS } from "../../browser/sound/effects.ts";
import { play } from "../../browser/sound/speakers.ts";
import { changeSettings, settings } from "../../browser/storage/kept/settings.ts";

const TITLES = { effects: "Effects", music: "Music", menu: "Menus" } as const;

function Volume({ bus }: { readonly bus: keyof typeof TITLES }): VNode {
  const percent = Math.round(settings.current.value[`${bus}Volume`] * 100);
  return (
    <label class="volume">
      <span class="label">{TITLES[bus]}</span>
      <input
        type="range"
        min={0}
        max={100}
        step={5}
        value={percent}
        aria-label={`${TITLES[bus]} volume`}
        onInput={(event) => changeSettings({ [`${bus}Volume`]: event.currentTarget.valueAsNumber / 100 })}
        // Music and menus can already be heard on this page.
        onChange={() => bus === "effects" && play(bus, EFFECTS.heavyHit)}
      />
      <span aria-hidden="true">{percent === 0 ? "Off" : `${percent}%`}</span>
    </label>
  );
}

export function Volumes(): VNode {
  return (
    <>
      <Volume bus="effects" />
      <Volume bus="music" />
      <Volume bus="menu" />
    </>
  );
}
