import { type AddressInfo, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";
import { isLoopback } from "../../online/signalling/hostnames.ts";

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
