import type { IncomingMessage } from "node:http";
import { BlockList, isIP, isIPv6 } from "node:net";
import { BadInput } from "../../parsing/bad-input.ts";

export type IsProxy = (address: string) => boolean;

const familyOf = (address: string): "ipv4" | "ipv6" => (isIPv6(address) ? "ipv6" : "ipv4");

/** Reads addresses and ranges such as `127.0.0.1` and `10.0.0.0/8`. */
export function trustProxies(ranges: readonly string[]): IsProxy {
  const proxies = new BlockList();
  for (const range of ranges) {
    const [, address = "", bits] = /^([^/]*)(?:\/(\d+))?$/.exec(range) ?? [];
    const allBits = isIPv6(address) ? 128 : 32;
    if (!isIP(address) || Number(bits) > allBits) {
      throw new BadInput(`"${range}" is no proxy's address. Give one such as 127.0.0.1 or 10.0.0.0/8.`);
    }
    proxies.addSubnet(address, Number(bits ?? allBits), familyOf(address));
  }
  return (address) => ranges.length > 0 && isIP(address) !== 0 && proxies.check(address, familyOf(address));
}

/** Follows X-Forwarded-For from its end, and only past our own proxies: the client wrote the rest. */
export function clientAddress(request: IncomingMessage, isProxy: IsProxy): string {
  const hops = String(request.headers["x-forwarded-for"] ?? "").split(",");
  let address = request.socket.remoteAddress ?? "";
  while (isProxy(address)) {
    const hop = hops.pop()?.trim() ?? "";
    if (!isIP(hop)) break;
    address = hop;
  }
  return withoutIpv6Wrapper(address);
}

/** What limits are counted by. One IPv6 household holds a whole /64. */
export function subscriberOf(address: string): string {
  const plain = withoutIpv6Wrapper(address);
  if (!isIPv6(plain)) return plain;
  const [head, tail = []] = plain.split("::").map((half) => half.split(":").filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail];
  const prefix = groups.slice(0, 4).map((group) => Number.parseInt(group, 16).toString(16));
  return `${prefix.join(":")}::/64`;
}

function withoutIpv6Wrapper(address: string): string {
  return address.replace(/^::ffff:(?=\d+\.)/i, "");
}
