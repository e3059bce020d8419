import { BadInput } from "../parsing/bad-input.ts";

const KEEP_DOWNLOAD_MS = 60_000;
const LONGEST_FILE_NAME = 80;

/** Users' text as a file name that every system takes as it is. */
export function fileNameFrom(text: string, extension: string): string {
  const words = text.normalize("NFC").match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["maai"];
  return `${[...words.join("-")].slice(0, LONGEST_FILE_NAME).join("")}.${extension}`;
}

/** The local date, for a file's name. Swedish writes it as ISO 8601 does. */
export function today(): string {
  return new Date().toLocaleDateString("sv");
}

export function download(
  fileName: string,
  contents: Uint8Array | string | Blob,
  type = "application/octet-stream",
): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents as BlobPart], { type }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_DOWNLOAD_MS);
}

/** Reads at most one byte past `maxBytes`, so that a parser can refuse a huge file that was never loaded. */
export async function bytesOf(file: File, maxBytes: number): Promise<Uint8Array> {
  try {
    return new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer());
  } catch {
    throw new BadInput(`${file.name} cannot be read. It may be a folder, or have been moved.`);
  }
}
