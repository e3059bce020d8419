import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { notify } from "../../browser/notices.ts";
import { Toggle } from "../parts/choice.tsx";

async function setFullScreen(isWanted: boolean): Promise<void> {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    notify({ text: "This browser goes full screen only for a click, a touch or a key. Try one of those." });
  }
}

/** Nothing on a browser that has no full screen, such as an iPhone's. */
export function FullScreenToggle(): VNode | null {
  const [isFull, setFull] = useState(Boolean(document.fullscreenElement));
  useEffect(() => {
    const follow = (): void => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", follow);
    return () => document.removeEventListener("fullscreenchange", follow);
  }, []);
  return document.fullscreenEnabled ? (
    <Toggle label="Full screen" value={isFull} onChange={setFullScreen} />
  ) : null;
}
