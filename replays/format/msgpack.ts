import { Packr } from "msgpackr";

/** Records are msgpackr's own extension, which no other library reads. */
const packr = new Packr({ useRecords: false, variableMapSize: true, int64AsType: "number" });

/** A copy, because msgpackr returns a view into a buffer that it shares between calls. */
export function pack(value: unknown): Uint8Array {
  return new Uint8Array(packr.pack(value));
}

/** Only for bytes that `measureValue` has passed: msgpackr itself sets no limits. */
export function unpack(bytes: Uint8Array): unknown {
  // A view of its own, because msgpackr hangs a property on the array that it is given.
  return packr.unpack(bytes.subarray());
}

export type Fields = Readonly<Record<string, unknown>>;

export function isMap(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}
