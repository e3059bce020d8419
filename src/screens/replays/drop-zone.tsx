import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openFiles } from "./importing.ts";
import "./drop-zone.css";

/** Makes the whole window take dropped replays and zips. */
export function DropZone(): VNode | null {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop" && event.dataTransfer.files.length > 0)
        void openFiles([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, hear, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
  return isOver ? <p class="drop-zone">Drop to open</p> : null;
}
