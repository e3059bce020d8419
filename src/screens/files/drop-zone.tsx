// The two ways in for a file: a drop on any page, and a picker. Both lead to `open-files.tsx`.

import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { notify } from "../../browser/notices.ts";
import type { FileKind } from "../../content/file-kind.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import "./drop-zone.css";

/** A dialog about a file, over whatever page is open. */
const question = signal<VNode | undefined>(undefined);

/** Set while a page is choosing the rules of a match. */
let takeRules: ((rulebook: Rulebook) => void) | undefined;

export function useRuleFiles(take: (rulebook: Rulebook) => void): void {
  useLayoutEffect(() => {
    takeRules = take;
    return () => {
      takeRules = undefined;
    };
  }, [take]);
}

async function open(files: readonly File[], expected?: FileKind): Promise<void> {
  const loaded = await import("./open-files.tsx").catch(() => undefined);
  if (loaded) await loaded.openFiles(files, { expected, question, takeRules });
  else notify({ text: "Nothing was opened. Check your connection, then reload.", isProblem: true });
}

/** Makes the whole window take dropped files. Otherwise the browser would leave the game to show them. */
export function DropZone(): VNode {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") void open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, hear, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return (
    <>
      {isOver && <p class="drop-zone">Drop to open</p>}
      {question.value}
    </>
  );
}

interface FileButtonProps {
  /** What a file is read as if its contents do not tell, so that its faults are named. */
  readonly expects: FileKind;
  readonly children: ComponentChildren;
}

/** It names no extensions, because any Maai file will do, and iOS greys out those that it does not know. */
export function FileButton({ expects, children }: FileButtonProps): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const read = (input: HTMLInputElement): void => {
    void open([...(input.files ?? [])], expects);
    // Otherwise choosing the same file again, after mending it, would be no change.
    input.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {children}
      </button>
      {/* No `accept`: iOS greys out files whose extension it does not know. */}
      <input ref={picker} type="file" hidden multiple onChange={(event) => read(event.currentTarget)} />
    </>
  );
}
