import type { ComponentChildren, VNode } from "preact";
import { changeSettings, comfort, settings } from "../../browser/storage/kept/settings.ts";
import { LONGEST_DELAY_CHOICE } from "../../online/input-delay.ts";
import { MAX_NAME_LENGTH } from "../../parsing/fields.ts";
import { Choice, numbered, Toggle } from "../parts/choice.tsx";
import { NameField } from "../parts/name-field.tsx";
import { Page } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import { FullScreenToggle } from "./full-screen.tsx";
import { installOffer } from "./install.ts";
import { Volumes } from "./volumes.tsx";
import "./settings.css";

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
    <Page title="Settings" class="settings">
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
              onChange={(frames) => changeSettings({ inputDelay: frames })}
            />
            <p class="hint">Less feels quicker. More hides a slow connection.</p>
          </div>
          <Switch
            label="Follow the ping"
            setting="autoDelay"
            hint="Sets the delay for you, between rounds."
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
