import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { readRoomCode } from "../../../online/hosting/room-code.ts";
import { goTo } from "../../route.ts";

interface CodeFormProps {
  readonly screen: "join" | "watch";
  readonly initial?: string;
  /** The code of the room that this player is hosting. */
  readonly own?: string;
  readonly isFirst?: boolean;
}

export function CodeForm({ screen, initial, own, isFirst }: CodeFormProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  const id = useId();
  const submit = (event: Event): void => {
    event.preventDefault();
    const typed = field.current?.value ?? "";
    const code = readRoomCode(typed);
    if (!code)
      setFault("A code has 8 letters and digits, like 7KQ2-XM9D. Check it, or paste the whole link.");
    else if (code === own)
      setFault("That is your own room. Send it to a friend, or type the code of theirs.");
    else goTo(`${typed.includes("#/watch/") ? "watch" : screen}/${code}`);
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
        <button type="submit">{screen === "join" ? "Join" : "Watch"}</button>
      </div>
      {fault && (
        <p class="problem" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
