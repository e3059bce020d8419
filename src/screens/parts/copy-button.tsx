import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { notify } from "../../browser/notices.ts";

const SHOW_COPIED_MS = 2_000;

/** A plain-HTTP page has no `navigator.clipboard`, but may still copy a selection. */
function copyBySelection(text: string, button: HTMLElement): boolean {
  const field = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  // Beside the button, because everything outside an open dialog is inert.
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

interface CopyButtonProps {
  readonly text: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function CopyButton({ text, class: buttonClass, children }: CopyButtonProps): VNode {
  const [isCopied, setCopied] = useState(false);
  const copy = async (button: HTMLElement): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      if (!copyBySelection(text, button)) {
        notify({
          text: "This browser would not copy. Select the text and copy it by hand.",
          isProblem: true,
        });
        return;
      }
    }
    setCopied(true);
    setTimeout(() => setCopied(false), SHOW_COPIED_MS);
  };
  return (
    <button
      type="button"
      class={buttonClass}
      aria-live="polite"
      onClick={(event) => copy(event.currentTarget)}
    >
      {isCopied ? "Copied" : children}
    </button>
  );
}
