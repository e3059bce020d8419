import type { ComponentChildren, VNode } from "preact";
import { clockTime } from "../../../replays/summary.ts";
import type { FrameLog } from "../../analysis/frame-log.ts";
import type { Playback } from "../../browser/replay/playback.ts";
import { SIDES } from "../../engine/index.ts";
import { FrameMeter, InputDisplay } from "../match/frame-data.tsx";
import { COMMANDS, type Command, isOffered, keyNamesOf, switches, type Viewing } from "./commands.ts";
import { MarkLegend } from "./timeline.tsx";

/** On a 16 by 16 grid. Those that point back are these, mirrored. */
const ICONS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  step: "M3 3h2v10H3zM7 3l7 5-7 5z",
  highlight: "M0 4l6 4-6 4zM11 3l1.3 3.7L16 8l-3.7 1.3L11 13l-1.3-3.7L6 8l3.7-1.3z",
  round: "M0 3l6.5 5L0 13zM6.5 3L13 8l-6.5 5zM13 3h2v10h-2z",
};

function Icon({ name, isBack }: { readonly name: keyof typeof ICONS; readonly isBack?: boolean }): VNode {
  return (
    <svg class={isBack ? "icon back" : "icon"} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface CommandButtonProps {
  readonly viewing: Viewing;
  readonly name: keyof typeof COMMANDS;
  /** What to call it, if what it shows is no word. */
  readonly label?: string;
  readonly isOn?: boolean;
  readonly class?: string;
  readonly children: ComponentChildren;
}

/** The button for a command. Its tooltip teaches the key. */
export function CommandButton({
  viewing,
  name,
  label,
  isOn,
  class: buttonClass,
  children,
}: CommandButtonProps): VNode | null {
  const command: Command = COMMANDS[name];
  if (!isOffered(command, viewing.playback.setup)) return null;
  return (
    <button
      type="button"
      class={buttonClass}
      title={`${command.title} (${keyNamesOf(command)[0]})`}
      aria-label={label}
      aria-pressed={isOn}
      onClick={() => command.run(viewing)}
    >
      {children}
    </button>
  );
}

function Clock({ playback: { frame, frames } }: { readonly playback: Playback }): VNode {
  return (
    <p class="viewer-clock">
      {clockTime(frame.value)} / {clockTime(frames)} <span>frame {frame.value}</span>
    </p>
  );
}

export function Controls({ viewing }: { readonly viewing: Viewing }): VNode {
  const { isPlaying, isReversed, speed, loop } = viewing.playback;
  const sign = (name: CommandButtonProps["name"], mark: VNode | string, isOn?: boolean): VNode => (
    <CommandButton viewing={viewing} name={name} label={COMMANDS[name].title} isOn={isOn}>
      {mark}
    </CommandButton>
  );
  const word = (name: CommandButtonProps["name"], text: string, isOn?: boolean): VNode => (
    <CommandButton viewing={viewing} name={name} isOn={isOn}>
      {text}
    </CommandButton>
  );
  return (
    <div class="viewer-controls" data-repeats>
      <div class="cluster playback">
        {sign("lastRound", <Icon name="round" isBack />)}
        {sign("lastHighlight", <Icon name="highlight" isBack />)}
        {sign("stepBack", <Icon name="step" isBack />)}
        {sign("reverse", <Icon name="play" isBack />, isPlaying.value && isReversed.value)}
        <CommandButton
          viewing={viewing}
          name="play"
          class="primary"
          label={isPlaying.value ? "Pause" : "Play"}
        >
          <Icon name={isPlaying.value ? "pause" : "play"} />
        </CommandButton>
        {sign("stepOn", <Icon name="step" />)}
        {sign("nextHighlight", <Icon name="highlight" />)}
        {sign("nextRound", <Icon name="round" />)}
      </div>
      <div class="cluster">
        {sign("slower", "−")}
        <output aria-label="Speed">{speed.value}×</output>
        {sign("faster", "+")}
      </div>
      <div class="cluster">
        {word("loop", "Loop", loop.value !== undefined)}
        {word("loopFrom", "In")}
        {word("loopTo", "Out")}
      </div>
      <Clock playback={viewing.playback} />
      <div class="cluster switches">
        {word("inputs", "Inputs", switches.inputs.value)}
        {word("boxes", "Boxes", switches.boxes.value)}
        {word("meter", "Meter", switches.meter.value)}
        {word("stats", "Stats", switches.stats.value && !viewing.showsReview.value)}
        {word("mute", "Mute", switches.muted.value)}
      </div>
      <MarkLegend playback={viewing.playback} />
    </div>
  );
}

export function Overlays({ log }: { readonly log: FrameLog }): VNode {
  return (
    <>
      {switches.inputs.value && SIDES.map((side) => <InputDisplay key={side} log={log} side={side} />)}
      {switches.meter.value && <FrameMeter log={log} />}
    </>
  );
}
