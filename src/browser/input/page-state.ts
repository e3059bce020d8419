/** The topmost thing that takes keys and pads from the page behind it: a dialog, or a `data-menu` element. */
export function openMenu(): HTMLElement | undefined {
  const topmost = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)].at(-1);
  return topmost("dialog[open]") ?? topmost("[data-menu]");
}

const NOT_TYPED_IN = new Set(["button", "checkbox", "color", "file", "radio", "range", "reset", "submit"]);

export function isTextField(element: Element | null): element is HTMLInputElement | HTMLTextAreaElement {
  if (element?.tagName === "TEXTAREA") return true;
  return element?.tagName === "INPUT" && !NOT_TYPED_IN.has((element as HTMLInputElement).type);
}
