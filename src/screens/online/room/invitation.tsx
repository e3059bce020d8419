// A room's links, and what its host can do about who comes by them.
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { MAX_MEMBERS } from "../../../online/room/bracket.ts";
import { isHost, renewLink, request } from "../../../online/room/room.ts";
import { invitation } from "../../../online/signalling/hosting.ts";
import { MAX_NAME_LENGTH } from "../../../parsing/fields.ts";
import { Toggle } from "../../parts/choice.tsx";
import { CopyButton } from "../../parts/copy-button.tsx";
import { Question } from "../../parts/dialog.tsx";
import { Name } from "../../parts/name.tsx";
import { hrefTo } from "../../route.ts";
import { CodeForm, SavedRooms } from "../code-form.tsx";
import { isGathering, type RoomProps } from "./members.tsx";

const REACH = {
  anyone: `Up to ${MAX_MEMBERS} can come by this link or code. The watch link gives no seat.`,
  "this network": "The link works for anyone on this network.",
  "this machine": "This server has no network address, so the link works only on this computer.",
};
const LINK_LABELS = { join: "Copy link", watch: "Copy watch link", stream: "Copy stream link" };
/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 3;

function QrCode({ text }: { readonly text: string }): VNode {
  const { size, path } = useMemo(() => {
    const { size, data } = encode(text, { ecc: "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  }, [text]);
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link">
      <path d={path} />
    </svg>
  );
}

interface LinkButtonProps {
  readonly live: LiveRoom;
  readonly to: keyof typeof LINK_LABELS;
  readonly class?: string;
}

export function LinkButton({
  live: { room, hosting, watchCode },
  to,
  ...rest
}: LinkButtonProps): VNode | null {
  const code = to === "join" ? room.code : watchCode;
  if (!code || room.isQuick) return null;
  return (
    <CopyButton {...rest} text={invitation(hosting, `${to}/${code}`).url}>
      {LINK_LABELS[to]}
    </CopyButton>
  );
}

export function Invitation({ live, state }: RoomProps): VNode {
  const { room, hosting, names } = live;
  const { url, reach } = invitation(hosting, `join/${room.code}`);
  const isAlone = state.members.length === 1;
  const [, lastToLeave] = [...names].findLast(([key]) => key !== room.me.key) ?? [];
  // It rejects when the player closes the sheet.
  const share = (): Promise<void> => navigator.share({ title: "Fight me in Maai", url }).catch(() => {});
  return (
    <section class="panel paper invitation">
      <div class="stack">
        <h2>Invite a friend</h2>
        {isAlone && lastToLeave && (
          <p role="status">
            <Name>{lastToLeave}</Name> has left. The link still works.
          </p>
        )}
        <p class="room-code" translate={false}>
          {room.code}
        </p>
        <p class="room-link" translate={false}>
          {url}
        </p>
        <div class="row">
          {/* Elsewhere these two are at the head of the page. */}
          {!isGathering(room) && state.tables.length === 0 && (
            <>
              <LinkButton live={live} to="join" class="primary" />
              <LinkButton live={live} to="watch" />
            </>
          )}
          {"share" in navigator && (
            <button type="button" onClick={share}>
              Share
            </button>
          )}
        </div>
        <p class="hint">{REACH[reach]}</p>
      </div>
      <QrCode text={url} />
    </section>
  );
}

export function OtherWaysIn({ live: { room, hosting, codes } }: { readonly live: LiveRoom }): VNode {
  return (
    <section class="panel stack">
      <h2>Or join a friend</h2>
      <CodeForm own={codes} />
      <div class="row">
        {hosting.hasQuickMatch && (
          <a class="button" href={hrefTo("quick")}>
            Quick match
          </a>
        )}
        <a class="button" href={hrefTo("training")}>
          Train meanwhile
        </a>
      </div>
      <SavedRooms except={room.code} />
    </section>
  );
}

export function RoomControls({ live, state: { settings } }: RoomProps): VNode {
  const { room } = live;
  const [isRenewing, setRenewing] = useState(false);
  const rename = (event: SubmitEvent): void => {
    event.preventDefault();
    const typed = String(new FormData(event.target as HTMLFormElement).get("title"));
    request(room, { type: "settings", changes: { name: typed.trim().slice(0, MAX_NAME_LENGTH) || null } });
  };
  return (
    <div class="room-controls">
      {isHost(room) && (
        <>
          <form class="field" onSubmit={rename}>
            <label class="label" for="room-title">
              Room's title
            </label>
            <div class="row">
              <input
                id="room-title"
                name="title"
                type="text"
                dir="auto"
                autocomplete="off"
                maxLength={MAX_NAME_LENGTH}
                defaultValue={settings.name ?? ""}
              />
              <button type="submit">Name it</button>
            </div>
            <p class="hint">The same link opens next week, with this title, the rules and the standings.</p>
          </form>
          <div class="field">
            <Toggle
              label="Locked"
              value={settings.isLocked}
              onChange={(isLocked) => request(room, { type: "settings", changes: { isLocked } })}
            />
            <p class="hint">A locked room lets nobody new in.</p>
          </div>
          <div class="field">
            <button type="button" onClick={() => setRenewing(true)}>
              Renew the link
            </button>
            <p class="hint">For a link that has got into the wrong hands.</p>
          </div>
        </>
      )}
      <div class="field">
        <LinkButton live={live} to="stream" />
        <p class="hint">A clean page that follows the matches and the bracket, and shows no code.</p>
      </div>
      {isRenewing && (
        <Question
          title="Renew the link?"
          yes="Renew"
          onYes={() => renewLink(room)}
          onClose={() => setRenewing(false)}
        >
          The old link, code and watch link stop working. Every member who is here stays, and gets the new
          ones.
        </Question>
      )}
    </div>
  );
}
