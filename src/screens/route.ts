import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sharedLinkIn } from "../parsing/link.ts";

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
let depth = 0;

export const route = signal<readonly string[]>([]);

/** The depth of a spare entry behind the first page. Without one, Back would leave the site before we could ask. */
const SPARE = -1;
let hasSpare = false;
/** Whoever would like to hear of the browser's Back, the latest first. */
const backHandlers: (() => boolean)[] = [];
let isOwnBack = false;

function addSpareEntry(): void {
  history.replaceState({ depth: SPARE }, "");
  depth = 0;
  history.pushState({ depth }, "");
  hasSpare = true;
}

/** While `take` returns true, the browser's Back does that in place of leaving the page. */
export function useBrowserBack(take: () => boolean): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(() => {
    const handler = (): boolean => latest.current();
    if (depth === SPARE || (depth === 0 && !hasSpare)) addSpareEntry();
    backHandlers.unshift(handler);
    return () => void backHandlers.splice(backHandlers.indexOf(handler), 1);
  }, []);
}

function arrive(): void {
  const reached: number = history.state?.depth ?? depth + 1;
  const isPlayersBack = reached < depth && !isOwnBack;
  isOwnBack = false;
  if (isPlayersBack && backHandlers.some((take) => take())) {
    history.go(depth - reached);
    return;
  }
  if (isPlayersBack && reached === SPARE) history.back();
  depth = reached;
  history.replaceState({ depth }, "");
  route.value = readAddress();
}

/** Makes `route` follow the address. Call it once. */
export function startRouting(): void {
  depth = history.state?.depth ?? 0;
  history.replaceState({ depth }, "");
  route.value = readAddress();
  // The spare entry may have the first page's very address, and then there is no change of hash.
  addEventListener("popstate", () => history.state?.depth === SPARE && arrive());
  addEventListener("hashchange", () => history.state?.depth !== SPARE && arrive());
}

export function hrefTo(path: string): string {
  return `#/${path}`;
}

/** The viewer, open at the coach's review of one side of a match in the library. */
export function reviewPath(id: string, side: number): string {
  return `replay/${id}/review/${side + 1}`;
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
  isOwnBack = depth > 0;
  if (isOwnBack) history.back();
  else replaceWith(fallback);
}
