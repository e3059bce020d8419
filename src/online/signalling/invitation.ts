import type { Hosting } from "./config.ts";
import { isLoopback, isPrivate } from "./hostnames.ts";

export interface Invitation {
  readonly url: string;
  /** Who can open it, so that the lobby can warn before a link is sent in vain. */
  readonly reach: "anyone" | "this network" | "this machine";
}

/** A link to a route of the game, such as `join/7KQ2-XM9D`, at the address that is of most use to a friend. */
export function invitation({ pageUrl, lanUrl }: Hosting, route: string): Invitation {
  const url = new URL(lanUrl && isLoopback(new URL(pageUrl).hostname) ? lanUrl : pageUrl);
  url.username = "";
  url.password = "";
  url.search = "";
  url.hash = `/${route}`;
  if (isLoopback(url.hostname)) return { url: url.href, reach: "this machine" };
  return { url: url.href, reach: isPrivate(url.hostname) ? "this network" : "anyone" };
}
