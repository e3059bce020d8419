function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  // Without a byte order mark, UTF-16 still shows by the zero half of its first, ASCII, character.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}

/** Reads text as editors save it: UTF-8 or UTF-16, marked or not, and failing those Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
