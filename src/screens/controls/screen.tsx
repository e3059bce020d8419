import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { arePadsDenied, seatedPads } from "../../browser/input/pads.ts";
import { SIDES } from "../../engine/index.ts";
import { Page } from "../parts/page.tsx";
import { ButtonTest } from "./button-test.tsx";
import { PlayerControls } from "./player-controls.tsx";
import { RebindDialog, type Rebinding } from "./rebind-dialog.tsx";
import "./controls.css";

function padAdvice(): string {
  if (!arePadsDenied.value)
    return seatedPads.value.some(Boolean) ? "" : " To use a pad, plug it in and press one of its buttons.";
  return isSecureContext
    ? " This browser does not let the page use pads. If the game is inside another site, open it in a tab of its own."
    : " This browser allows pads only on HTTPS or localhost, and this page is plain HTTP.";
}

export default function Controls(): VNode {
  const [dialog, setDialog] = useState<Rebinding | "test">();
  const close = (): void => setDialog(undefined);
  return (
    <Page title="Controls" parent="settings" stage="dojo">
      <div class="panel row controls-intro">
        <button type="button" onClick={() => setDialog("test")}>
          Test buttons
        </button>
        <p class="hint">
          Choose a control to change it. Alone or online, you have player 1's controls and player 2's keys
          too.
          {padAdvice()}
        </p>
      </div>
      <div class="columns">
        {SIDES.map((side) => (
          <PlayerControls key={side} side={side} onRebind={setDialog} />
        ))}
      </div>
      {dialog === "test" ? (
        <ButtonTest onClose={close} />
      ) : (
        dialog && <RebindDialog rebinding={dialog} onClose={close} />
      )}
    </Page>
  );
}
