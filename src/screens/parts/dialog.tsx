import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useBrowserBack } from "../route.ts";
import { holdNotices, Notices } from "./notices.tsx";
import { focusFirst } from "./page.tsx";

interface DialogProps {
  readonly title: ComponentChildren;
  readonly class?: string;
  /** The browser's Back is what may have opened a pause, so a second one goes past it. */
  readonly isPause?: boolean;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. Escape, a pad's B and the browser's Back press its `data-back` button. */
export function Dialog({ title, class: dialogClass = "", isPause, children }: DialogProps): VNode {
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
  useBrowserBack(() => {
    const close = isPause ? undefined : dialog.current?.querySelector<HTMLElement>("[data-back]");
    close?.click();
    return Boolean(close);
  });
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

interface QuestionProps {
  readonly title: ComponentChildren;
  readonly yes: string;
  readonly onYes: () => void;
  /** Called on either answer. */
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Question({ title, yes, onYes, onClose, children }: QuestionProps): VNode {
  const agree = (): void => {
    onYes();
    onClose();
  };
  return (
    <Dialog title={title}>
      <p>{children}</p>
      <div class="row">
        <button type="button" class="primary" data-back onClick={onClose}>
          Cancel
        </button>
        <button type="button" onClick={agree}>
          {yes}
        </button>
      </div>
    </Dialog>
  );
}
