import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { summaryOf, titleOf } from "../../../replays/summary.ts";
import { clockTime } from "../../../replays/time.ts";
import type { Span } from "../../analysis/highlights.ts";
import { notify } from "../../browser/notices.ts";
import { FRAMES_PER_SECOND } from "../../engine/index.ts";
import { Choice, numbered, type Option } from "../parts/choice.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { download, fileNameFrom } from "../parts/files.tsx";
import { switches } from "./commands.ts";
import { presentRound } from "./navigation.ts";
import type { Transport } from "./transport.ts";

/** The whole video, and its sound, are held in memory until it is saved. */
const MAX_VIDEO_MINUTES = 12;
const HEIGHTS = numbered([360, 720, 1080], "p");

function spansOf(transport: Transport): Option<Span>[] {
  const spans = {
    "The loop": transport.loop.value,
    "This round": presentRound(transport),
    "The match": { from: 0, to: transport.frames },
  };
  return Object.entries(spans).flatMap(([name, span]) =>
    span ? [{ value: { ...span }, label: `${name}, ${clockTime(span.to - span.from)}` }] : [],
  );
}

function obstacleTo({ from, to }: Span): string | undefined {
  if (!("VideoEncoder" in globalThis && "AudioEncoder" in globalThis)) {
    return isSecureContext
      ? "This browser cannot make videos, because it lacks WebCodecs. Open this replay in a recent Chrome, Edge or Firefox on a computer."
      : "Browsers make videos only on pages served over HTTPS, or from localhost, and this one is plain HTTP. Save the file from Share, and open it on such a page.";
  }
  const isTooLong = to - from > MAX_VIDEO_MINUTES * 60 * FRAMES_PER_SECOND;
  return isTooLong
    ? `A video can be up to ${MAX_VIDEO_MINUTES} minutes long. Mark a shorter loop with In and Out.`
    : undefined;
}

export function VideoDialog({
  transport,
  onClose,
}: {
  readonly transport: Transport;
  readonly onClose: () => void;
}): VNode {
  const { replay } = transport.player;
  const [spans] = useState(() => spansOf(transport));
  const [span, setSpan] = useState(spans[0].value);
  const [height, setHeight] = useState(720);
  const [progress, setProgress] = useState<number>();
  const [failure, setFailure] = useState<string>();
  const [closing] = useState(() => new AbortController());
  useEffect(() => () => closing.abort(), [closing]);

  async function render(): Promise<void> {
    if (progress !== undefined) return;
    setFailure(undefined);
    setProgress(0);
    try {
      const { renderVideo } = await import("./video.ts");
      const order = {
        span,
        height,
        boxes: switches.boxes.value,
        signal: closing.signal,
        onProgress: setProgress,
      };
      const { bytes, extension, type } = await renderVideo(replay, order);
      const fileName = fileNameFrom(titleOf(summaryOf(replay)), extension);
      download(fileName, bytes, type);
      notify({ text: `The video is in your downloads, as ${fileName}.` });
      onClose();
    } catch (error) {
      setFailure(`The video could not be made. ${error instanceof Error ? error.message : ""}`);
      setProgress(undefined);
    }
  }

  const obstacle = obstacleTo(span);
  const isBusy = progress !== undefined;
  return (
    <Dialog title="Export a video" class="video-dialog">
      <Choice label="Span" options={spans} value={span} onChange={setSpan} disabled={isBusy} />
      <Choice label="Size" options={HEIGHTS} value={height} onChange={setHeight} disabled={isBusy} />
      {isBusy ? (
        <label class="field">
          <span class="label">Rendering, {Math.floor(100 * progress)}%</span>
          <progress value={progress} />
        </label>
      ) : (
        <p class={obstacle || failure ? "problem" : "hint"} role="status">
          {obstacle ??
            failure ??
            "60 frames a second, with sound. For a span of your own, mark a loop with In and Out."}
        </p>
      )}
      <div class="row">
        {!obstacle && (
          <button type="button" class="primary" data-autofocus aria-disabled={isBusy} onClick={render}>
            Export
          </button>
        )}
        <button type="button" data-back onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
