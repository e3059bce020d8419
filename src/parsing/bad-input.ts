// The error for what a user got wrong, and the place in their file that it points to.

/** Something a user gave us is wrong. The message is one line, and is shown to them as it is. */
export class BadInput extends Error {
  override name = "BadInput";
}

/** Where a value came from, for messages: a file or a sender, and the path to the field within. */
export interface Place {
  readonly source: string;
  readonly path: readonly (string | number)[];
}

export function placeIn(source: string): Place {
  return { source, path: [] };
}

export function within({ source, path }: Place, ...keys: (string | number)[]): Place {
  return { source, path: [...path, ...keys] };
}

/** `fault` goes on from the field's name: "must be true or false." */
export function faultAt({ source, path }: Place, fault: string): BadInput {
  const field = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${key.slice(0, 64)}`)).join("");
  return new BadInput(`${source}: ${field.replace(/^\./, "") || "it"} ${fault}`);
}

/** For decoders, which throw whatever they like at bytes that they cannot read. */
export function orUndefined<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
