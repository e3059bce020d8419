import type { VNode } from "preact";
import { changeSettings, settings } from "../../../browser/storage/player-data/settings.ts";
import { type Invitation, invitation } from "../../../online/signalling/hosting.ts";
import { Toggle } from "../../parts/choice.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { useHosting } from "../../parts/use-hosting.ts";
import { hrefTo } from "../../route.ts";
import type { Live } from "../live/live-room.ts";
import { CodeForm } from "./code-form.tsx";
import { QrCode } from "./qr-code.tsx";

const REACH: Readonly<Record<Invitation["reach"], string>> = {
  anyone: "Anyone with the link or the code can take the other seat. The watch link gives none.",
  "this network": "The link works for anyone on this network.",
  "this machine": "This server has no network address, so the link works only on this computer.",
};

export function WatchLinkButton({ watchCode }: { readonly watchCode: string }): VNode | null {
  const hosting = useHosting();
  return hosting ? (
    <CopyButton text={invitation(hosting, `watch/${watchCode}`).url}>Copy watch link</CopyButton>
  ) : null;
}

/** What a host sees until somebody comes: the invitation, and the other ways to a match. */
export function Invite({ live: { visit } }: { readonly live: Live }): VNode {
  const { code, watchCode } = visit.memory;
  const hosting = useHosting();
  const invited = hosting && visit.connected.listing !== "opening" && invitation(hosting, `join/${code}`);
  const setRelayOnly = (relayOnly: boolean): void => {
    changeSettings({ relayOnly });
    visit.connected.relist();
  };
  return (
    <div class="invite">
      <section class="panel invitation">
        {invited ? (
          <>
            <div class="stack">
              <h2>Invite a friend</h2>
              <p class="room-code">{code}</p>
              <p class="room-link">{invited.url}</p>
              <div class="row">
                <CopyButton class="primary" text={invited.url}>
                  Copy link
                </CopyButton>
                <WatchLinkButton watchCode={watchCode} />
              </div>
              <p class="hint">{REACH[invited.reach]}</p>
            </div>
            <QrCode text={invited.url} />
          </>
        ) : (
          <p class="searching" role="status">
            Opening a room
          </p>
        )}
      </section>
      <section class="panel stack">
        <h2>Or join a friend</h2>
        <CodeForm own={visit.memory} />
        <div class="row">
          {hosting?.hasQuickMatch && (
            <a class="button" href={hrefTo("quick")}>
              Quick match
            </a>
          )}
          <a class="button" href={hrefTo("training")}>
            Train meanwhile
          </a>
        </div>
        {hosting?.hasTurn && (
          <Toggle
            label="Relay only: hide my address"
            value={settings.current.value.relayOnly}
            onChange={setRelayOnly}
          />
        )}
      </section>
    </div>
  );
}
