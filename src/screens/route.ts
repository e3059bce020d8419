import { signal } from "@preact/signals";
import { sharedLinkIn } from "../content/reading/link.ts";

/** `#/join/7KQ2-XM9D` shows `join/screen.tsx`, whose default export is given the path `["7KQ2-XM9D"]`. */
export interface ScreenProps {
  readonly path: readonly string[];
}

function readAddress(): string[] {
  const link = sharedLinkIn(location.hash);
  if (link) return [...link.page.split("/"), link.code].filter(Boolean);
  return location.hash.replace(/^#\/?/, "").split("/").filter(Boolean);
}

/** How many of our own pages lie behind this one in the tab's history. */
let depth: number = history.state?.depth ?? 0;
history.replaceState({ depth }, "");

export const route = signal(readAddress());

let takeBack: (() => boolean) | undefined;

/** While `take` returns true, the browser's Back does that in place of leaving. Gives a way to stop. */
export function interceptBack(take: () => boolean): () => void {
  takeBack = take;
  return () => {
    if (takeBack === take) takeBack = undefined;
  };
}

addEventListener("hashchange", () => {
  const reached: number = history.state?.depth ?? depth + 1;
  if (reached < depth && takeBack?.()) {
    history.go(depth - reached);
    return;
  }
  depth = reached;
  history.replaceState({ depth }, "");
  route.value = readAddress();
});

export function hrefTo(path: string): string {
  return `#/${path}`;
}

export function goTo(path: string): void {
  location.hash = hrefTo(path);
}

/** Goes without leaving the present page for the Back button to return to. */
export function replaceWith(path: string): void {
  history.replaceState({ depth }, "", hrefTo(path));
  route.value = readAddress();
}

/** Like the browser's Back button, but a visitor who came by a link goes to `fallback`, not away. */
export function goBack(fallback = ""): void {
  if (depth > 0) history.back();
  else replaceWith(fallback);
}
