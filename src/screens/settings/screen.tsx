import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { installOffer } from "../../browser/install/install-offer.ts";
import { notify } from "../../browser/notices.ts";
import { EFFECTS } from "../../browser/sound/effects.ts";
import { play } from "../../browser/sound/speakers.ts";
import { changeSettings, comfort, settings } from "../../browser/storage/player-data/settings.ts";
import { MAX_NAME_LENGTH } from "../../parsing/fields.ts";
import { LONGEST_DELAY_CHOICE } from "../../play/driver.ts";
import { Choice, numbered, Toggle } from "../parts/choice.tsx";
import { NameField } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import "./settings.css";

async function setFullScreen(isWanted: boolean): Promise<void> {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    notify({ text: "This browser goes full screen only for a click, a touch or a key. Try one of those." });
  }
}

/** Nothing on a browser that has no full screen, such as an iPhone's. */
export function FullScreenToggle(): VNode | null {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return document.fullscreenEnabled ? (
    <Toggle label="Full screen" value={isFull} onChange={setFullScreen} />
  ) : null;
}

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

const DELAYS = numbered([...Array(LONGEST_DELAY_CHOICE + 1).keys()]);

function Section({
  title,
  children,
}: {
  readonly title: string;
  readonly children: ComponentChildren;
}): VNode {
  return (
    <section class="panel stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface SwitchProps {
  readonly label: string;
  readonly setting: "autoDelay" | "offlineDelay" | "relayOnly" | "shake" | "flashes" | "blood";
  readonly hint?: string;
}

function Switch({ label, setting, hint }: SwitchProps): VNode {
  const value = { ...settings.current.value, ...comfort() }[setting];
  return (
    <div class="field">
      <Toggle label={label} value={value} onChange={(isOn) => changeSettings({ [setting]: isOn })} />
      {hint && <p class="hint">{hint}</p>}
    </div>
  );
}

const nameFrom = (typed: string): string | undefined => typed.trim().slice(0, MAX_NAME_LENGTH) || undefined;

export default function Settings(): VNode {
  const { name, inputDelay, shake, flashes } = settings.current.value;
  const { advice, install } = installOffer.value;
  return (
    <Page title="Settings" class="settings" stage="dojo">
      <div class="columns">
        <div class="stack">
          <Section title="Player">
            <NameField
              label="Your name"
              saved={name}
              nameFrom={nameFrom}
              onChange={(name) => changeSettings({ name })}
              autocomplete="nickname"
              placeholder="What your opponent sees"
            />
            <a class="button" href={hrefTo("controls")}>
              Keys and pads
            </a>
          </Section>
          <Section title="Sound">
            <Volumes />
          </Section>
        </div>
        <Section title="Online">
          <div class="field delays">
            <Choice
              label="Input delay, in frames"
              options={DELAYS}
              value={inputDelay}
              onChange={(frames) => changeSettings({ inputDelay: frames, autoDelay: false })}
            />
            <p class="hint">Less feels quicker. More hides a slow connection.</p>
          </div>
          <Switch
            label="Follow the ping"
            setting="autoDelay"
            hint="Sets the delay for you, between rounds. Choosing a number turns this off."
          />
          <Switch
            label="Same delay offline"
            setting="offlineDelay"
            hint="Offline play uses your online delay, so what you practise carries over."
          />
          <Switch
            label="Relay only"
            setting="relayOnly"
            hint="Hides your IP address from opponents. It needs a server with a relay, and adds some ping."
          />
        </Section>
        <div class="stack">
          <Section title="Picture">
            <div class="settings-switches">
              <Switch label="Screen shake" setting="shake" />
              <Switch label="Flashes" setting="flashes" />
              <Switch label="Blood" setting="blood" />
              <FullScreenToggle />
            </div>
            {shake === undefined && flashes === undefined ? (
              <p class="hint">Shake and flashes follow your system's “reduce motion” until you choose.</p>
            ) : (
              <button type="button" onClick={() => changeSettings({ shake: undefined, flashes: undefined })}>
                Follow “reduce motion”
              </button>
            )}
          </Section>
          <Section title="App">
            <p class="hint">{advice}</p>
            {install && (
              <button type="button" onClick={install}>
                Install
              </button>
            )}
          </Section>
        </div>
      </div>
    </Page>
  );
}
