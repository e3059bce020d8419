import { isPrivate } from "./hostnames.ts";

export interface IceServer {
  readonly urls: string[];
  readonly username?: string;
  readonly credential?: string;
}

const HOST = String.raw`([a-z\d][a-z\d.-]*|\[[\da-f:]+\])`;
const PORT = String.raw`(:([1-9]\d{0,3}|[1-5]\d{4}|6[0-4]\d{3}|65[0-4]\d\d|655[0-2]\d|6553[0-5]))?`;

/** A browser throws on any other form, and only once somebody calls. */
export const ICE_URL = new RegExp(
  String.raw`^(stuns?:${HOST}${PORT}|turns?:${HOST}${PORT}(\?transport=(udp|tcp))?)$`,
  "i",
);

const PUBLIC_STUN = [{ urls: ["stun:stun.l.google.com:19302", "stun:stun.cloudflare.com:3478"] }];

export function isRelayUrl(url: string): boolean {
  return /^turns?:/i.test(url);
}

/** Players on one network need no help to meet, so a page there tells no third party about them. */
export function defaultIceServers(pageHostname: string): IceServer[] {
  return isPrivate(pageHostname) ? [] : PUBLIC_STUN;
}
