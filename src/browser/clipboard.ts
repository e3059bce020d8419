import { notify } from "./notices.ts";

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

/** Copies for a button, and has it say so for a moment. */
export async function copyText(
  text: string,
  button: HTMLElement,
  showCopied: (isShown: boolean) => void,
): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyBySelection(text, button)) {
      notify({ text: "This browser would not copy. Select the text and copy it by hand.", isProblem: true });
      return;
    }
  }
  showCopied(true);
  setTimeout(() => showCopied(false), SHOW_COPIED_MS);
}
