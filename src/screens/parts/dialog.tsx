import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { holdNotices, Notices } from "./notices.tsx";
import { focusFirst } from "./page.tsx";

interface DialogProps {
  readonly title: ComponentChildren;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. To let Escape or a pad's B close it, give a button `data-back`. */
export function Dialog({ title, class: dialogClass = "", children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    // The browser would close it on Escape, behind the back of whoever renders it.
    element?.setAttribute("closedby", "none");
    element?.showModal();
    focusFirst(element);
    // Opening has scrolled to the first button, which may be at the very end.
    element?.scrollTo(0, 0);
    return () => element?.close();
  }, []);
  useLayoutEffect(() => holdNotices(titleId), []);
  return (
    <dialog
      ref={dialog}
      class={`panel ${dialogClass}`}
      aria-labelledby={titleId}
      onCancel={(event) => event.preventDefault()}
    >
      <div class="stack">
        <h2 id={titleId}>{title}</h2>
        {children}
      </div>
      <Notices dialogId={titleId} />
    </dialog>
  );
}
