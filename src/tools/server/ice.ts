import { createHmac, randomBytes } from "node:crypto";
import { ICE_URL, type IceServer, isTurnUrl } from "../../online/signalling/config-file.ts";
import { BadInput } from "../../parsing/bad-input.ts";

const CREDENTIAL_SECONDS = 3600;

/** The ICE servers for one visitor, or undefined for the default ones. */
export type IceSource = (nowMs: number) => IceServer[] | undefined;

/** Reads `--ice` values: `none`, `stun:HOST`, `turn:HOST` with a secret, or `turn:USER:PASSWORD@HOST`. */
export function iceSource(values: readonly string[], turnSecret?: string): IceSource {
  const servers = values.filter((value) => value !== "none").map(readIceServer);
  const unsigned = servers.filter(({ urls, username }) => isTurnUrl(urls[0]) && username === undefined);
  if (unsigned.length > 0 && !turnSecret) {
    throw new BadInput(
      `${unsigned[0].urls[0]} needs credentials. Set MAAI_TURN_SECRET, give --turn-secret-file, or write turn:USER:PASSWORD@HOST.`,
    );
  }
  if (turnSecret && unsigned.length === 0) {
    throw new BadInput("A TURN secret is given, but no server to use it with. Add --ice turn:HOST:3478.");
  }
  return (nowMs) => {
    if (values.length === 0) return undefined;
    const credentials = turnSecret ? turnCredentials(turnSecret, nowMs) : {};
    return servers.map((server) => (unsigned.includes(server) ? { ...server, ...credentials } : server));
  };
}

function readIceServer(value: string): IceServer {
  const [, scheme, username, credential, place] = /^(turns?:)([^:]+):(.+)@([^@]+)$/.exec(value) ?? [];
  const url = scheme ? scheme + place : value;
  if (!ICE_URL.test(url)) {
    throw new BadInput(`"${url}" is no ICE server. Write stun:HOST:PORT, turn:HOST:PORT or none.`);
  }
  return scheme ? { urls: [url], username, credential } : { urls: [url] };
}

/** What coturn's `use-auth-secret` checks: a name that starts with its expiry, signed with the secret. */
function turnCredentials(secret: string, nowMs: number): { username: string; credential: string } {
  // The random part gives each visitor a quota of their own.
  const username = `${Math.floor(nowMs / 1000) + CREDENTIAL_SECONDS}:${randomBytes(6).toString("hex")}`;
  return { username, credential: createHmac("sha1", secret).update(username).digest("base64") };
}
