import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { copyText } from "../../browser/clipboard.ts";

interface CopyButtonProps {
  readonly text: string;
  readonly class?: string;
  readonly children: ComponentChildren;
}

export function CopyButton({ text, class: buttonClass, children }: CopyButtonProps): VNode {
  const [isCopied, setCopied] = useState(false);

  return (
    <button
      type="button"
      class={buttonClass}
      aria-live="polite"
      onClick={(event) => copyText(text, event.currentTarget, setCopied)}
    >
      {isCopied ? "Copied" : children}
    </button>
  );
}
