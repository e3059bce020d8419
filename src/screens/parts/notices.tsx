import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dismiss, explainingBadInput, type Notice, notices } from "../../browser/notices.ts";

function NoticeCard({ notice }: { readonly notice: Notice }): VNode {
  const { text, isProblem, action } = notice;
  // An Undo that is refused, as for lack of room, stays to be tried again.
  const act = (): Promise<void> =>
    explainingBadInput(() => {
      action?.run();
      dismiss(notice);
    });
  return (
    <div class={isProblem ? "notice problem" : "notice"}>
      <p>{text}</p>
      {action && (
        <button type="button" onClick={act}>
          {action.label}
        </button>
      )}
      <button type="button" class="quiet" aria-label="Dismiss" onClick={() => dismiss(notice)}>
        ×
      </button>
    </div>
  );
}

const openDialogs = signal<readonly string[]>([]);

/** An open dialog covers the page and makes it inert, so notices move into the topmost one. */
export function holdNotices(dialogId: string): () => void {
  openDialogs.value = [...openDialogs.peek(), dialogId];
  return () => {
    openDialogs.value = openDialogs.peek().filter((id) => id !== dialogId);
  };
}

export function Notices({ dialogId }: { readonly dialogId?: string }): VNode | null {
  const list = useRef<HTMLElement>(null);
  // When there are more than fit, the newest is the one to see.
  useLayoutEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [notices.value.at(-1)]);
  if (openDialogs.value.at(-1) !== dialogId) return null;
  return (
    <section class="notices" aria-label="Notices" aria-live="polite" ref={list}>
      {notices.value.map((notice) => (
        <NoticeCard key={notice} notice={notice} />
      ))}
    </section>
  );
}
