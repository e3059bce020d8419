import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Memory } from "../../../online/memory.ts";
import { readRoomCode } from "../../../online/signalling/room-code.ts";
import { readWatchCode } from "../../../online/signalling/watch-code.ts";
import { sharedLinkIn } from "../../../parsing/link.ts";
import { goTo } from "../../route.ts";

interface CodeFormProps {
  /** Makes a room code lead to a spectator's place. A watch link always does. */
  readonly isForWatching?: boolean;
  readonly initial?: string;
  /** The room that this player is hosting. */
  readonly own?: Memory;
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
    else if (code === own?.code || code === own?.watchCode) setFault(OWN_ROOM);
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
