// This player's own match. It cannot be paused: the menu opens over it.
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { openDevices } from "../../../browser/input/devices.ts";
import type { LiveRoom } from "../../../browser/online/live-room.ts";
import { online } from "../../../browser/online/online.ts";
import type { OwnRecording } from "../../../browser/online/recording.ts";
import { pairOf, type Side } from "../../../engine/index.ts";
import { hasEnded, type OnlineMatch as Match, resultOf } from "../../../online/match/online-match.ts";
import type { Runner } from "../../../online/match/runner.ts";
import { ownTable } from "../../../online/room/room.ts";
import type { MatchDriver } from "../../../play/driver.ts";
import { MatchView } from "../../match/match-view.tsx";
import { VersusCard } from "../../match/versus-card.tsx";
import { Toggle } from "../../parts/choice.tsx";
import { ControlsCard } from "../../parts/controls-card.tsx";
import { Dialog } from "../../parts/dialog.tsx";
import { useDocumentTitle } from "../../parts/page.tsx";
import { ReadsMoves } from "../../reads/moves.tsx";
import { ReadsView } from "../../reads/reads-view.tsx";
import { MoveTable } from "../../setup/move-table.tsx";
import { DelayChoice } from "../room/connection.tsx";
import { LinkButton } from "../room/invitation.tsx";
import { Knocks } from "../room/room-page.tsx";
import { showsGraphs } from "./graphs.tsx";
import { Outage, WaysOut } from "./outage.tsx";
import { Readout } from "./readout.tsx";
import { Result } from "./result.tsx";
import "./match.css";

interface RunnerViewProps {
  readonly runner: Runner;
  /** Left out for a watcher. */
  readonly side?: Side;
  readonly touch?: boolean;
  readonly children: ComponentChildren;
}

/** A room's match, played or watched. Each picture ticks the room first. */
export function RunnerView({ runner, side, touch, children }: RunnerViewProps): VNode {
  const driver = useMemo((): MatchDriver => {
    const { setup, match, journal } = runner;
    return {
      setup,
      match,
      journal,
      update: online.beforePicture,
      get confirmedFrame() {
        return runner.confirmedFrame;
      },
    };
  }, [runner]);
  return runner.setup.rules.reads ? (
    <ReadsView
      driver={driver}
      turns={runner.turns}
      seats={pairOf((each) => (each === side ? "solo" : undefined))}
    >
      {children}
    </ReadsView>
  ) : (
    <MatchView driver={driver} touch={touch && "Menu"}>
      {children}
    </MatchView>
  );
}

/** Gives keys and pads to the match, where Esc and Start open its menu. */
export function useMatchMenu({ ui, room }: LiveRoom): [isOpen: boolean, setOpen: (isOpen: boolean) => void] {
  const [isOpen, setOpen] = useState(false);
  const noteInput = room.match?.runner?.noteInput;
  useLayoutEffect(() => {
    const devices = openDevices("solo", (reason) => reason === "asked" && setOpen(true));
    if (noteInput) devices.onChange(noteInput);
    ui.readButtons = () => (document.hidden ? 0 : devices.read());
    return () => {
      devices.close();
      ui.readButtons = undefined;
    };
  }, [ui, noteInput]);
  return [isOpen, setOpen];
}

interface MatchMenuProps {
  readonly live: LiveRoom;
  readonly match: Match;
  readonly onClose: () => void;
}

function MatchMenu({ live, match, onClose }: MatchMenuProps): VNode {
  const { rules, players } = match.setup;
  const setGraphs = (isShown: boolean): void => {
    showsGraphs.value = isShown;
  };
  return (
    <Dialog title="The match goes on">
      <Knocks live={live} />
      {rules.reads ? (
        <ReadsMoves reads={rules.reads} players={players} />
      ) : (
        <>
          <DelayChoice room={live.room} />
          <Toggle
            label="Connection graphs (or the key below Esc)"
            value={showsGraphs.value}
            onChange={setGraphs}
          />
          <ControlsCard seat="solo" isOnline />
          <MoveTable player={players[match.side]} rules={rules} side={match.side} />
        </>
      )}
      <div class="row">
        <button type="button" class="primary" data-autofocus data-back onClick={onClose}>
          Resume
        </button>
        <LinkButton live={live} to="watch" />
        <WaysOut live={live} match={match} />
      </div>
    </Dialog>
  );
}

export function OnlineMatch({
  live,
  recording,
}: {
  readonly live: LiveRoom;
  readonly recording: OwnRecording;
}): VNode {
  const { match } = recording;
  const { runner, side } = match;
  const [isMenuOpen, setMenuOpen] = useMatchMenu(live);
  const result = hasEnded(match) ? resultOf(match) : undefined;
  const outage = !resultOf(match) && <Outage live={live} match={match} />;
  // As offline, a rematch goes without.
  const [isIntroduced] = useState(() => !ownTable(live.room)?.played);
  useDocumentTitle("Online match");
  return (
    <main class={runner ? undefined : "page narrow no-match"}>
      <h1 class="unseen">Online match</h1>
      {runner ? (
        <RunnerView runner={runner} side={side} touch={!isMenuOpen && !result}>
          {!result && <Readout live={live} recording={recording} onMenu={() => setMenuOpen(true)} />}
          {isIntroduced && !result && match.waitedMs === 0 && <VersusCard />}
          {outage}
          <p class="label own-side">You are on the {side === 0 ? "left" : "right"}</p>
        </RunnerView>
      ) : (
        !result && (
          <div class="stack">
            <p class="panel paper searching" role="status">
              Waiting for your opponent to send the match so far
            </p>
            {outage}
            <button type="button" onClick={() => setMenuOpen(true)}>
              Menu
            </button>
          </div>
        )
      )}
      {result && <Result live={live} match={match} result={result} />}
      {!result && isMenuOpen && <MatchMenu live={live} match={match} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}
