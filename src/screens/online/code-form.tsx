// The ways into a room that need no link at hand: its code, and the list of rooms that this browser has been in.
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { offerUndo } from "../../browser/notices.ts";
import {
  forgetRoom,
  keepRoom,
  type RoomEntry,
  rooms,
  worthOf,
} from "../../browser/storage/player-data/rooms.ts";
import { readWatchCode } from "../../online/signalling/addresses.ts";
import { readRoomCode } from "../../online/signalling/room-code.ts";
import { sharedLinkIn } from "../../parsing/link.ts";
import { Name } from "../parts/name.tsx";
import { goTo, hrefTo } from "../route.ts";

interface CodeFormProps {
  /** Makes a room code lead to watching only. A watch link always does. */
  readonly isForWatching?: boolean;
  readonly initial?: string;
  /** The codes of the room that this player is in. */
  readonly own?: ReadonlySet<string>;
  readonly isFirst?: boolean;
}

const NO_CODE = "A code has 8 letters and digits, like 7KQ2-XM9D. Check it, or paste the whole link.";
const OWN_ROOM = "That is your own room. Send it to a friend, or type the code of theirs.";

export function CodeForm({ isForWatching, initial, own, isFirst }: CodeFormProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const id = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = field.current?.value ?? "";
    const watchCode = readWatchCode(typed);
    const code = watchCode ?? readRoomCode(typed);
    const link = sharedLinkIn(typed);
    // An installed game has no address bar, so this is where any link gets pasted.
    if (link?.page === "replay/link" || link?.page === "creator/shared") goTo(`${link.page}/${link.code}`);
    else if (!code) setFault(NO_CODE);
    else if (own?.has(code)) setFault(OWN_ROOM);
    else goTo(`${watchCode || isForWatching ? "watch" : "join"}/${code}`);
  };
  return (
    <form class="field code-form" onSubmit={submit}>
      <label class="label" for={id}>
        Room code or link
      </label>
      <div class="row">
        <input
          ref={field}
          id={id}
          type="text"
          defaultValue={initial}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={fault !== undefined}
          data-autofocus={isFirst}
          onInput={() => setFault(undefined)}
        />
        <button type="submit">{isForWatching ? "Watch" : "Join"}</button>
      </div>
      {fault && (
        <p class="problem" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}

export function SavedRooms({ except }: { readonly except?: string }): VNode | null {
  const saved = rooms.current.value.filter((room) => worthOf(room) > 0 && room.code !== except);
  const forget = (room: RoomEntry): void => {
    forgetRoom(room);
    offerUndo("That room and its standings are forgotten.", () => keepRoom(room));
  };
  if (saved.length === 0) return null;
  return (
    <div class="field">
      <h2 class="label">Your rooms</h2>
      <ul class="saved-rooms">
        {saved.map((room) => (
          <li key={room.id}>
            <a href={hrefTo(`join/${room.code}`)}>
              <Name>{room.name ?? `Room ${room.code}`}</Name>
              <span class="hint">
                {room.matches} {room.matches === 1 ? "match" : "matches"} ·{" "}
                {new Date(room.usedAt).toLocaleDateString(undefined, { dateStyle: "medium" })}
              </span>
            </a>
            <button type="button" class="quiet" onClick={() => forget(room)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
