// Addresses: this server's own, and its visitors' behind any proxies.
import type { IncomingMessage } from "node:http";
import { type AddressInfo, isIP, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { isLoopback } from "../../online/signalling/hosting.ts";
import { BadInput } from "../../parsing/bad-input.ts";

/** Interfaces of containers, virtual machines and VPNs, which a friend on the same Wi-Fi cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|vbox|virtualbox|vmware|bridge|lxc|lxd|cni|u?tun|tap|wg|tailscale|zt)/i;

export interface Addresses {
  /** For a browser on this machine. */
  readonly local: string;
  /** For others, the likeliest first. */
  readonly lan: readonly string[];
}

export function addressesOf({ address, port }: AddressInfo, interfaces = networkInterfaces()): Addresses {
  const urlOf = (host: string): string => `http://${isIPv6(host) ? `[${host}]` : host}:${port}/`;
  if (address !== "::" && address !== "0.0.0.0") {
    return { local: urlOf(address), lan: isLoopback(address) ? [] : [urlOf(address)] };
  }
  const lan = Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, entries = []]) => entries)
    .filter((entry) => entry.family === "IPv4" && !entry.internal && !entry.address.startsWith("169.254."))
    .map((entry) => urlOf(entry.address));
  return { local: urlOf("localhost"), lan };
}

export type IsProxy = (address: string) => boolean;

/** A tunnel's client runs on this machine. */
export const LOOPBACK_RANGES = ["127.0.0.0/8", "::1"];
/** A hosting service's proxy calls from one of these. */
export const PRIVATE_RANGES = [
  "10.0.0.0/8",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "100.64.0.0/10",
  "169.254.0.0/16",
  "fc00::/7",
];

/** Reads addresses and ranges such as `127.0.0.1` and `10.0.0.0/8`, or `none`. */
export function trustProxies(ranges: readonly string[]): IsProxy {
  const checks = ranges
    .filter((range) => range !== "none")
    .map((range) => {
      try {
        // The library refuses a range of everything, so that is given as its two halves.
        return proxyAddress.compile(HALVES.get(range) ?? range);
      } catch {
        throw new BadInput(`"${range}" is no proxy's address. Give one such as 127.0.0.1 or 10.0.0.0/8.`);
      }
    });
  return (address) => checks.some((check) => check(address, 0));
}

const HALVES = new Map([
  ["0.0.0.0/0", ["0.0.0.0/1", "128.0.0.0/1"]],
  ["::/0", ["::/1", "8000::/1"]],
]);

/** Follows X-Forwarded-For from its end, and only past our own proxies: the client wrote the rest. */
export function clientAddress(request: IncomingMessage, isProxy: IsProxy): string {
  return plainAddress(proxyAddress.all(request, isProxy).findLast(isIP) ?? "0.0.0.0");
}

/** Without the IPv6 wrapping that a dual-stack socket gives an IPv4 address, and without a zone. */
export function plainAddress(address: string): string {
  return ipaddr.process(address.split("%")[0]).toString();
}

/** What limits are counted by. One IPv6 household holds a whole /64. */
export function subscriberOf(address: string): string {
  const plain = plainAddress(address);
  return isIPv6(plain) ? `${ipaddr.IPv6.networkAddressFromCIDR(`${plain}/64`)}/64` : plain;
}

/** The site's address as the visitor typed it, or undefined if the request names none that is sound. */
export function siteOf({ headers, socket }: IncomingMessage, isProxy: IsProxy): URL | undefined {
  const forwarded = (name: string): string | undefined =>
    isProxy(socket.remoteAddress ?? "")
      ? headers[`x-forwarded-${name}`]?.toString().split(",")[0]
      : undefined;
  const host = forwarded("host") ?? headers.host ?? "";
  const url = `${forwarded("proto") === "https" ? "https" : "http"}://${host}/`;
  return /^[\w.:[\]-]+$/.test(host) && URL.canParse(url) ? new URL(url) : undefined;
}
