// What the site offers for online play, and the address at which a friend can reach it.
import type { Network } from "../../../netcode/transports/peerjs.ts";
import { type ConfigFile, faulty, type IceServer, isTurnUrl } from "./config-file.ts";

export interface Hosting extends Network {
  readonly pageUrl: string;
  readonly lanUrl?: string;
  /** Whether signalling is a `maai serve`, which also has the relay and the witness. */
  readonly hasQuickMatch: boolean;
  readonly hasTurn: boolean;
}

const PUBLIC_STUN = [{ urls: ["stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478"] }];

export function hostingOf(config: ConfigFile, pageUrl: string): Hosting {
  const page = new URL(pageUrl);
  const signalling = new URL(config.signalling.replace(/^ws/i, "http").replace(/\/?$/, "/"), page);
  if (page.protocol === "https:" && signalling.protocol === "http:" && !isLoopback(signalling.hostname)) {
    throw faulty("signalling must start with https://, because this page does");
  }
  const iceServers = config.iceServers ?? defaultIceServers(page.hostname);
  return {
    signalling: signalling.href,
    key: config.key,
    iceServers,
    pageUrl,
    lanUrl: config.lanUrl,
    hasQuickMatch: config.quickMatch ?? false,
    hasTurn: iceServers.some(({ urls }) => urls.some(isTurnUrl)),
  };
}

/** Players on one network need no public server to meet, so a page there tells no third party about them. */
export function defaultIceServers(pageHostname: string): IceServer[] {
  return isPrivate(pageHostname) ? [] : PUBLIC_STUN;
}

const LOOPBACK = /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[?::1?\]?$/i;
const PRIVATE_IPV4 =
  /^(10\.\d+|192\.168|169\.254|172\.(1[6-9]|2\d|3[01])|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))(\.\d+){2}$/;
const PRIVATE_IPV6 = /^\[?(f[cd][0-9a-f]{2}|fe[89ab][0-9a-f]):/i;
/** A bare machine name, or a suffix that the public DNS never serves. */
const PRIVATE_NAME = /^[^.:]+$|\.(local|lan|internal|home\.arpa)\.?$/i;

/** Whether a name or address means "this machine", and so is of no use to a friend. */
export function isLoopback(hostname: string): boolean {
  return LOOPBACK.test(hostname);
}

/** Whether only this machine or its own network can reach a name or address. */
function isPrivate(hostname: string): boolean {
  return [LOOPBACK, PRIVATE_IPV4, PRIVATE_IPV6, PRIVATE_NAME].some((pattern) => pattern.test(hostname));
}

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
