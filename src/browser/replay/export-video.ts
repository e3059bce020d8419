import {
  AudioBufferSource,
  BufferTarget,
  CanvasSource,
  getFirstEncodableAudioCodec,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  Quality,
  WebMOutputFormat,
} from "mediabunny";
import type { Replay } from "../../../replays/index.ts";
import { openPlayer } from "../../../replays/player.ts";
import type { Span } from "../../analysis/highlights.ts";
import { FRAMES_PER_SECOND } from "../../engine/index.ts";
import { openVideoPainter } from "../picture/video.ts";
import { inSlices, yieldToPage } from "../scheduling.ts";
import { renderMatchSound } from "../sound/render.ts";

const quality = new Quality("high");
const SOUND = { numberOfChannels: 2, sampleRate: 48_000 };
/** After this long without a break, the page gets a turn to show progress and hear Cancel. */
const BREATHE_EVERY_MS = 50;

/** MP4 plays in most places, but only with these two codecs, which not every browser can write. */
const CONTAINERS = [
  { Format: Mp4OutputFormat, video: ["avc"], audio: ["aac"] },
  { Format: WebMOutputFormat, video: ["vp9", "vp8"], audio: ["opus"] },
] as const;

export interface VideoOptions {
  readonly span: Span;
  readonly height: number;
  readonly boxes: boolean;
  readonly signal: AbortSignal;
  /** From 0 to 1. */
  readonly onProgress: (share: number) => void;
}

export interface Video {
  readonly bytes: Uint8Array;
  readonly extension: string;
  readonly type: string;
}

/** Asks about the very settings that will be used, since an encoder may manage a size only at a lower rate. */
async function chooseCodecs(size: { readonly width: number; readonly height: number }) {
  for (const container of CONTAINERS) {
    const video = await getFirstEncodableVideoCodec([...container.video], {
      ...size,
      quality,
      frameRate: FRAMES_PER_SECOND,
    });
    const audio = await getFirstEncodableAudioCodec([...container.audio], { ...SOUND, quality });
    if (video && audio) return { format: new container.Format(), video, audio };
  }
  throw new Error("This browser has no encoder for a video of that size with sound.");
}

/** Paints every frame of the span in turn, so that a slow machine takes longer but drops none. */
export async function renderVideo(replay: Replay, options: VideoOptions): Promise<Video> {
  const { span, height, boxes, signal, onProgress } = options;
  const width = 2 * Math.round((height * 8) / 9);
  const frames = span.to - span.from + 1;
  const { format, video, audio } = await chooseCodecs({ width, height });
  const player = await inSlices(openPlayer(replay), signal);
  const painter = await openVideoPainter(width, height);
  const target = new BufferTarget();
  const output = new Output({ format, target });
  try {
    const pictures = new CanvasSource(painter.canvas, { codec: video, quality });
    const sound = new AudioBufferSource({ codec: audio, quality });
    output.addVideoTrack(pictures, { frameRate: FRAMES_PER_SECOND });
    output.addAudioTrack(sound);
    await output.start();
    // An event first shows in the frame after its own.
    await sound.add(await renderMatchSound(player, span.from - 1, span.to, SOUND.sampleRate));
    sound.close();

    for (let index = 0, breathedAtMs = 0; index < frames; index++) {
      signal.throwIfAborted();
      player.seek(span.from + index);
      painter.paint(player, { boxes });
      await pictures.add(index / FRAMES_PER_SECOND, 1 / FRAMES_PER_SECOND);
      if (performance.now() - breathedAtMs < BREATHE_EVERY_MS) continue;
      onProgress(index / frames);
      await yieldToPage();
      breathedAtMs = performance.now();
    }
    await output.finalize();
    signal.throwIfAborted();
  } catch (error) {
    if (output.state === "started") await output.cancel();
    throw error;
  } finally {
    painter.close();
  }
  return {
    bytes: new Uint8Array(target.buffer ?? []),
    extension: format.fileExtension.slice(1),
    type: format.mimeType,
  };
}
