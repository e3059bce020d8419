import { createContext } from "preact";
import { useContext, useLayoutEffect, useReducer, useRef } from "preact/hooks";
import type { Scene } from "../../play/driver.ts";

/** The scene of a `MatchView`, and whoever wants to know when it has been drawn. */
export interface Feed {
  scene: Scene;
  readonly listeners: Set<() => void>;
}

export const FeedContext = createContext<Feed | undefined>(undefined);

/** Equal, or lists or records whose members are. */
function isAlike(first: unknown, second: unknown): boolean {
  if (Object.is(first, second)) return true;
  if (typeof first !== "object" || typeof second !== "object" || !first || !second) return false;
  const [ours, theirs] = [first, second] as Record<string, unknown>[];
  const keys = Object.keys(ours);
  return keys.length === Object.keys(theirs).length && keys.every((key) => Object.is(ours[key], theirs[key]));
}

/**
 * For anything inside a `MatchView`: reads the scene after each picture, and renders again only when
 * the reading changes. Read a number, a string, or a fresh flat record of them.
 */
export function useScene<Reading>(read: (scene: Scene) => Reading): Reading {
  const feed = useContext(FeedContext);
  if (!feed) throw new Error("useScene needs a MatchView around it.");
  const [, renderAgain] = useReducer((renders: number, _: undefined) => renders + 1, 0);
  const reading = read(feed.scene);
  const latest = useRef({ read, reading });
  latest.current = { read, reading };
  useLayoutEffect(() => {
    const check = (): void => {
      if (!isAlike(latest.current.read(feed.scene), latest.current.reading)) renderAgain(undefined);
    };
    feed.listeners.add(check);
    return () => feed.listeners.delete(check);
  }, [feed]);
  return reading;
}
