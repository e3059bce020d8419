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

export function Notices(): VNode {
  return (
    <aside class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <NoticeCard key={notice.text} notice={notice} />
      ))}
    </aside>
  );
}
