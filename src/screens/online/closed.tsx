import type { VNode } from "preact";
import { TransportFailure } from "../../../netcode/transports/peerjs.ts";
import { updateNow } from "../../browser/install/updates.ts";
import { changeSettings } from "../../browser/storage/player-data/settings.ts";
import { explainClosing, type Parting } from "../../online/partings.ts";
import { ErrorPage } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import { openNewRoom, tryAgain } from "./live/arrival.ts";
import type { Live } from "./live/live-room.ts";
import { startSearch } from "./live/search.ts";
import { CodeForm } from "./lobby/code-form.tsx";

export function UpdateButton(): VNode {
  return (
    <button type="button" class="primary" onClick={updateNow}>
      Update and rejoin
    </button>
  );
}

interface RetryProps {
  readonly cause: Parting | Error;
  readonly retry: () => void;
}

export function RetryButton({ cause, retry }: RetryProps): VNode {
  const needsRelay = cause instanceof TransportFailure && cause.kind === "no-relay";
  const press = (): void => {
    if (needsRelay) changeSettings({ relayOnly: false });
    retry();
  };
  return (
    <button type="button" onClick={press}>
      {needsRelay ? "Turn relay only off" : "Try again"}
    </button>
  );
}

/** Why the player is out of the room, and what to try next. */
export function Closed({ live, cause }: { readonly live: Live; readonly cause: Parting | Error }): VNode {
  const { memory } = live.visit;
  const { title, message } = explainClosing(cause);
  const isHost = memory.role === "host";
  const isMissing = cause instanceof TransportFailure && cause.kind === "no-such-room";
  return (
    <ErrorPage title={isMissing ? "No such room" : title} message={message}>
      {isMissing && <CodeForm isForWatching={memory.role === "spectator"} initial={memory.code} />}
      {cause === "version" && <UpdateButton />}
      {cause === "full" && (
        <a class="button primary" href={hrefTo(`watch/${memory.watchCode}`)}>
          Watch instead
        </a>
      )}
      {memory.isQuick ? (
        <button type="button" class="primary" onClick={startSearch}>
          Find another
        </button>
      ) : (
        cause !== "left" && (
          <RetryButton cause={cause} retry={isHost ? openNewRoom : () => tryAgain(memory)} />
        )
      )}
      {!isHost && (
        <button type="button" onClick={openNewRoom}>
          Open your own room
        </button>
      )}
    </ErrorPage>
  );
}
