import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { type ChatLine, MAX_CHAT_LENGTH, PHRASES } from "../../../online/room/chat.ts";
import { say } from "../../../online/room/room.ts";
import { BadInput } from "../../../parsing/bad-input.ts";
import { nameOf } from "./members.tsx";

interface ChatProps {
  readonly live: LiveRoom;
}

/** A log this near its end, in pixels, follows new lines. One that was scrolled back stays put. */
const NEAR_THE_END = 80;

function linesShown({ room, ui }: LiveRoom): ChatLine[] {
  return room.chat.filter(({ key }) => !ui.muted.includes(key));
}

function Line({ live, line }: ChatProps & { readonly line: ChatLine }): VNode {
  return (
    <>
      <b>{nameOf(live, line.key)}</b> <bdi>{line.text}</bdi>
    </>
  );
}

/** Shows each new line for a moment, where the log is out of view. It takes no keys. */
export function LatestLine({ live }: ChatProps): VNode | null {
  const line = linesShown(live).at(-1);
  const [earlier] = useState(line);
  if (!line || line === earlier) return null;
  return (
    <p key={line.nonce} class="latest-line paper">
      <Line live={live} line={line} />
    </p>
  );
}

function useSay({ room }: LiveRoom): [fault: VNode | false, send: (text: string) => boolean] {
  const [fault, setFault] = useState("");
  function send(text: string): boolean {
    try {
      say(room, text);
      setFault("");
      return true;
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      setFault(error.message);
      return false;
    }
  }
  return [
    fault !== "" && (
      <p class="problem" role="alert">
        {fault}
      </p>
    ),
    send,
  ];
}

export function Phrases({
  live,
  only = PHRASES,
}: ChatProps & { readonly only?: readonly (typeof PHRASES)[number][] }): VNode {
  const [fault, send] = useSay(live);
  return (
    <div class="phrases">
      {only.map((phrase) => (
        <button key={phrase} type="button" onClick={() => send(phrase)}>
          {phrase}
        </button>
      ))}
      {fault}
    </div>
  );
}

function MessageForm({ live }: ChatProps): VNode {
  const { ui } = live;
  const [fault, send] = useSay(live);
  const [initial] = useState(ui.draft);
  const field = useRef<HTMLInputElement>(null);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (field.current && send(field.current.value)) field.current.value = ui.draft = "";
  };
  return (
    <form class="row chat-form" onSubmit={submit}>
      <input
        ref={field}
        type="text"
        aria-label="Message"
        placeholder="Message"
        defaultValue={initial}
        maxLength={MAX_CHAT_LENGTH}
        dir="auto"
        autocomplete="off"
        enterkeyhint="send"
        onInput={({ currentTarget }) => {
          ui.draft = currentTarget.value;
        }}
      />
      <button type="submit">Send</button>
      {fault}
    </form>
  );
}

export function Chat({ live }: ChatProps): VNode {
  const lines = linesShown(live);
  const log = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  useLayoutEffect(() => {
    if (isFollowing.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lines.at(-1)]);
  return (
    <section class="panel paper chat">
      <h2>Talk</h2>
      <div
        ref={log}
        class="chat-log"
        role="log"
        aria-label="Talk"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
        }}
      >
        {lines.map((line) => (
          <p key={line.key + line.nonce} class={line.key === live.room.me.key ? "own" : undefined}>
            <Line live={live} line={line} />
          </p>
        ))}
        {lines.length === 0 && <p class="hint">Nobody has spoken yet.</p>}
      </div>
      {!live.room.isQuick && <MessageForm live={live} />}
      <Phrases live={live} />
    </section>
  );
}
