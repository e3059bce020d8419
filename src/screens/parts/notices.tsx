import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { dismiss, type Notice, notices } from "../../storage/notices.ts";

function NoticeCard({ notice }: { readonly notice: Notice }): VNode {
  const { text, isProblem, action } = notice;
  const act = (): void => {
    dismiss(notice);
    action?.run();
  };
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
  if (openDialogs.value.at(-1) !== dialogId) return null;
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeCard key={notice.text} notice={notice} />
      ))}
    </section>
  );
}
