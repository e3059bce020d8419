import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { openDevices } from "../../../browser/input/devices.ts";
import { NOBODY, pairOf } from "../../../engine/index.ts";
import type { Bout } from "../../../online/bout.ts";
import type { MatchDriver } from "../../../play/driver.ts";
import { MatchView } from "../../match/match-view.tsx";
import { useDocumentTitle } from "../../parts/page.tsx";
import { ReadsView } from "../../reads/reads-view.tsx";
import type { Live, Visit } from "../live/live-room.ts";
import type { Recording } from "../live/recording.ts";
import { BoutMenu } from "./bout-menu.tsx";
import { Outage } from "./outage.tsx";
import { Readout } from "./readout.tsx";
import { Result } from "./result.tsx";
import "./bout.css";

interface BoutViewProps {
  readonly live: Live;
  readonly recording: Recording;
}

function driverOf(bout: Bout, { heartbeat }: Visit): MatchDriver {
  const { setup, match, journal } = bout;
  return {
    setup,
    match,
    journal,
    update: heartbeat.beforePicture,
    get confirmedFrame() {
      return bout.confirmedFrame;
    },
  };
}

/** A match in a room, played or watched. It cannot be paused: the menu opens over it. */
export function BoutView({ live, recording }: BoutViewProps): VNode {
  const { play } = recording;
  const { visit, room } = live;
  const driver = useMemo(() => driverOf(recording.bout, visit), [recording]);
  const [isMenuOpen, setMenuOpen] = useState(false);
  const isWatching = room.side === NOBODY;
  useDocumentTitle(isWatching ? "Watching" : "Online match");
  useLayoutEffect(() => {
    const devices = openDevices("solo", (reason) => reason === "asked" && setMenuOpen(true));
    visit.devices = devices;
    return devices.close;
  }, [visit]);

  const overlays = (
    <>
      {!play.ending && <Readout live={live} recording={recording} onMenu={() => setMenuOpen(true)} />}
      {!play.ending && <Outage live={live} />}
      {!isWatching && <p class="label own-side">You are on the {room.side === 0 ? "left" : "right"}</p>}
    </>
  );
  return (
    <main>
      <h1 class="unseen">Online match</h1>
      {play.setup.rules.reads ? (
        <ReadsView
          driver={driver}
          turns={recording.bout.turns}
          seats={pairOf((side) => (side === room.side ? "solo" : undefined))}
        >
          {overlays}
        </ReadsView>
      ) : (
        <MatchView driver={driver} touch={!isWatching && !isMenuOpen && !play.ending}>
          {overlays}
        </MatchView>
      )}
      {play.ending && <Result live={live} ending={play.ending} recording={recording} />}
      {!play.ending && isMenuOpen && <BoutMenu live={live} play={play} onClose={() => setMenuOpen(false)} />}
    </main>
  );
}
