import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openingAt } from "../../../replays/link/link.ts";
import { clockTime, summaryOf, titleOf } from "../../../replays/summary.ts";
import type { Span } from "../../analysis/highlights.ts";
import { inBackground } from "../../browser/background/background.ts";
import { download, fileNameFrom } from "../../browser/files.ts";
import { notify } from "../../browser/notices.ts";
import { type Playback, presentRound } from "../../browser/replay/playback.ts";
import { downloadReplay } from "../../browser/storage/replay-library/save-replay.ts";
import { FRAMES_PER_SECOND } from "../../engine/index.ts";
import { Choice, numbered, type Option } from "../parts/choice.tsx";
import { Dialog } from "../parts/dialog.tsx";
import { LinkDialog } from "../parts/link-dialog.tsx";
import { COMMANDS, isOffered, keyNamesOf, switches } from "./commands.ts";

interface DialogProps {
  readonly playback: Playback;
  readonly onClose: () => void;
}

export function KeysDialog({ playback, onClose }: DialogProps): VNode {
  return (
    <Dialog title="Keys" class="keys-dialog">
      <dl>
        {Object.values(COMMANDS)
          .filter((command) => isOffered(command, playback.setup))
          .map((command) => (
            <div key={command.title}>
              <dt>{command.title}</dt>
              <dd>
                {keyNamesOf(command).map((name) => (
                  <kbd key={name}>{name}</kbd>
                ))}
              </dd>
            </div>
          ))}
      </dl>
      <p class="hint">
        On a pad, left and right seek, the triggers step one frame, X plays and Y finds the next highlight.
      </p>
      <div class="row">
        <button type="button" class="primary" data-back onClick={onClose}>
          Close
        </button>
      </div>
    </Dialog>
  );
}

export function ShareDialog({ playback, onClose }: DialogProps): VNode | null {
  const { replay } = playback.player;
  const present = playback.frame.value;
  const [frame, setFrame] = useState(present < playback.frames ? present : 0);
  const [link, setLink] = useState<{ readonly code?: string }>();
  useEffect(() => void inBackground("writeLinkCode", replay).then((code) => setLink({ code })), [replay]);
  if (!link) return null;
  const code = link.code && openingAt(link.code, frame);
  const starts = [
    { value: 0, label: "The start" },
    { value: present, label: `This frame, ${clockTime(present)}` },
  ];
  return (
    <LinkDialog
      title="Share this match"
      what="match"
      route={code && `replay/link/${code}`}
      onSave={() => downloadReplay(replay)}
      onClose={onClose}
    >
      {present > 0 && <Choice label="The link opens at" options={starts} value={frame} onChange={setFrame} />}
    </LinkDialog>
  );
}

/** The whole video, and its sound, are held in memory until it is saved. */
const MAX_VIDEO_MINUTES = 12;
const HEIGHTS = numbered([360, 720, 1080], "p");

function spansOf(playback: Playback): Option<Span>[] {
  const spans = {
    "The loop": playback.loop.value,
    "This round": presentRound(playback),
    "The match": { from: 0, to: playback.frames },
  };
  return Object.entries(spans).flatMap(([name, span]) =>
    span ? [{ value: { ...span }, label: `${name}, ${clockTime(span.to - span.from)}` }] : [],
  );
}

function whyImpossible({ from, to }: Span): string | undefined {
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

export function VideoDialog({ playback, onClose }: DialogProps): VNode {
  const { replay } = playback.player;
  const [spans] = useState(() => spansOf(playback));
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
      const { renderVideo } = await import("../../browser/replay/export-video.ts");
      const order = {
        span,
        height,
        boxes: switches.boxes.value && isOffered(COMMANDS.boxes, replay.setup),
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

  const refusal = whyImpossible(span);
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
        <p class={refusal || failure ? "problem" : "hint"} role="status">
          {refusal ??
            failure ??
            "60 frames a second, with sound. For a span of your own, mark a loop with In and Out."}
        </p>
      )}
      <div class="row">
        {!refusal && (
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
