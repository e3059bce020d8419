import { type ParseError, parse, visit } from "jsonc-parser";
import * as v from "valibot";
import { BadInput } from "../../content/bad-input.ts";
import { ICE_URL, isRelayUrl } from "./ice-servers.ts";

const MAX_BYTES = 64 * 1024;

function text(expected: string, pattern: RegExp) {
  return v.pipe(v.string(expected), v.trim(), v.regex(pattern, expected));
}

const IceUrl = text('must look like "stun:example.org:3478" or "turn:example.org:3478"', ICE_URL);

const IceServer = v.pipe(
  v.strictObject(
    {
      urls: v.pipe(
        v.unknown(),
        v.transform((urls) => [urls].flat()),
        v.array(IceUrl),
        v.nonEmpty("must name a server"),
      ),
      username: v.optional(v.string("must be text in quotes")),
      credential: v.optional(v.string("must be text in quotes")),
    },
    'must look like { "urls": "stun:example.org:3478" }',
  ),
  v.check(
    ({ urls, username, credential }) => !urls.some(isRelayUrl) || Boolean(username && credential),
    'is a TURN server, and needs a "username" and a "credential"',
  ),
);

function address(expected: string, pattern: RegExp) {
  return v.pipe(
    text(expected, pattern),
    v.check((url) => {
      try {
        return Boolean(new URL(url, "https://example.org/"));
      } catch {
        return false;
      }
    }, expected),
  );
}

const ConfigSchema = v.strictObject(
  {
    version: v.literal(1, "must be 1, without quotes. If it is newer, update the game"),
    signalling: address(
      'must be an address such as "https://0.peerjs.com/"',
      /^((https?|wss?):\/\/[^\s/?#@]|\.{0,2}\/(?!\/))[^\s?#@]*$/i,
    ),
    key: v.optional(text("must be letters, digits and dashes", /^[\w-]+$/)),
    iceServers: v.optional(v.array(IceServer, "must be a list in [ ]")),
    quickMatch: v.optional(v.boolean("must be true or false, without quotes")),
    lanUrl: v.optional(
      address('must be an address such as "http://192.168.1.20:8080/"', /^https?:\/\/\S+$/i),
    ),
  },
  "must be an object in { }",
);

export type ConfigFile = v.InferOutput<typeof ConfigSchema>;

/** Reads config.json as people save it: with comments, trailing commas or a byte-order mark. */
export function readConfigFile(bytes: Uint8Array): ConfigFile {
  if (bytes.length > MAX_BYTES) throw faulty(`it is larger than ${MAX_BYTES / 1024} kB`);
  const { success, output, issues } = v.safeParse(ConfigSchema, parseText(decode(bytes)));
  if (success) return output;
  // A misspelt field is also a missing one, and the misspelling is the better clue.
  const unknown = issues.find(({ expected }) => expected === "never");
  const issue = unknown ?? issues[0];
  const field = v.getDotPath(issue);
  if (field === null) throw faulty(`it ${issue.message}`);
  if (unknown) {
    const known = field.includes(".") ? IceServer.entries : ConfigSchema.entries;
    throw faulty(`"${field}" is unknown. The fields there are ${Object.keys(known).join(", ")}`);
  }
  throw faulty(`"${field}" ${issue.input === undefined ? "is missing" : issue.message}`);
}

export function faulty(cause: string): BadInput {
  return new BadInput(`This site's config.json needs fixing by whoever hosts it: ${cause}.`);
}

function decode(bytes: Uint8Array): string {
  // Windows PowerShell writes UTF-16.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw faulty("it must be saved as UTF-8");
  }
}

function parseText(source: string): unknown {
  if (source.trimStart().startsWith("<"))
    throw faulty("the file is missing, and a web page came in its place");
  const errors: ParseError[] = [];
  const value = parse(source, errors, { allowTrailingComma: true });
  if (errors.length > 0) {
    const line = source.slice(0, errors[0].offset).split(/\r\n?|\n/).length;
    throw faulty(`line ${line} is not JSON. Check its commas, brackets and straight double quotes`);
  }
  const seen = new Set<string>();
  visit(source, {
    onObjectProperty(name, _offset, _length, _line, _column, pathOf) {
      const field = [...pathOf(), name].join(".");
      if (seen.has(field)) throw faulty(`"${field}" is given twice`);
      seen.add(field);
    },
  });
  return value;
}
