import type { VNode } from "preact";
import { isPlaying } from "../../online/room.ts";
import { Page } from "../parts/page.tsx";
import { BoutView } from "./bout/bout-view.tsx";
import { Outage } from "./bout/outage.tsx";
import { Closed } from "./closed.tsx";
import { type Live, shownRecording } from "./live/live-room.ts";
import { LobbyPage } from "./lobby/lobby-page.tsx";
import "./online.css";

/** Whichever screen the room calls for. */
export function RoomView({ live }: { readonly live: Live }): VNode {
  const { room, visit } = live;
  const { play } = room;
  const { code } = visit.memory;
  const recording = shownRecording(visit);
  if (recording) return <BoutView key={recording.play.matchId} live={live} recording={recording} />;
  if (room.closed) return <Closed live={live} cause={room.closed} />;
  // For one tick a new match has no recording yet.
  if (room.isEntered && (!isPlaying(room) || play?.bout)) return <LobbyPage live={live} />;
  return (
    <Page title={play ? "Back to the match" : "Joining"} class="narrow">
      <p class="panel searching" role="status">
        {play
          ? "Waiting for your opponent to send the match so far"
          : `Calling ${code ? `room ${code}` : "the room"}`}
      </p>
      {play && <Outage live={live} />}
    </Page>
  );
}
