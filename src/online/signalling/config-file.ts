// The site's config.json, which tells a page where to find signalling, STUN and TURN.
import * as v from "valibot";
import { BadInput, orUndefined, placeIn } from "../../parsing/bad-input.ts";
import { readJson } from "../../parsing/json.ts";
import { validateTyped } from "../../parsing/validate.ts";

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

export function isTurnUrl(url: string): boolean {
  return /^turns?:/i.test(url);
}

const SOURCE = "This site's config.json needs fixing";
const MAX_BYTES = 64 * 1024;

function text(expected: string, isSound: (typed: string) => boolean) {
  return v.pipe(v.string(expected), v.trim(), v.check(isSound, expected));
}

function address(example: string, pattern: RegExp) {
  const parses = (url: string): boolean => Boolean(orUndefined(() => new URL(url, "https://example.org/")));
  return text(`an address such as "${example}"`, (url) => pattern.test(url) && parses(url));
}

const IceServer = v.pipe(
  v.strictObject(
    {
      urls: v.pipe(
        v.unknown(),
        v.transform((urls) => [urls].flat()),
        v.array(address("stun:example.org:3478", ICE_URL)),
        v.nonEmpty("at least one address"),
      ),
      username: v.optional(v.string("text in quotes")),
      credential: v.optional(v.string("text in quotes")),
    },
    'like { "urls": "stun:example.org:3478" }',
  ),
  v.forward(
    v.check(({ urls, username }) => !urls.some(isTurnUrl) || Boolean(username), "given for TURN"),
    ["username"],
  ),
  v.forward(
    v.check(({ urls, credential }) => !urls.some(isTurnUrl) || Boolean(credential), "given for TURN"),
    ["credential"],
  ),
);

const ConfigSchema = v.strictObject(
  {
    version: v.pipe(v.number("1"), v.value(1, "1 for this version of the game")),
    signalling: address("https://0.peerjs.com/", /^((https?|wss?):\/\/[^\s/?#@]|\.{0,2}\/(?!\/))[^\s?#@]*$/i),
    key: v.optional(text("letters, digits and dashes", (key) => /^[\w-]+$/.test(key))),
    iceServers: v.optional(v.array(IceServer, "a list in [ ]")),
    quickMatch: v.optional(v.boolean("true or false")),
    lanUrl: v.optional(address("http://192.168.1.20:8080/", /^https?:\/\/\S+$/i)),
  },
  "an object in { }",
);

export type ConfigFile = v.InferOutput<typeof ConfigSchema>;

export function readConfigFile(bytes: Uint8Array): ConfigFile {
  // Some static hosts answer every unknown path with the front page.
  if (bytes[0] === "<".charCodeAt(0)) throw faulty("the file is missing, and a web page came in its place");
  return validateTyped(ConfigSchema, readJson(bytes, SOURCE, MAX_BYTES), placeIn(SOURCE));
}

export function faulty(cause: string): BadInput {
  return new BadInput(`${SOURCE}: ${cause}.`);
}
