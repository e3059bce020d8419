import type { VNode } from "preact";
import { DEFAULT_STAGE } from "../../../content/built-in.ts";
import { useDocumentTitle } from "../../parts/page.tsx";
import { Scenery } from "../../parts/scenery.tsx";
import { Bracket } from "./bracket.tsx";
import { Queue } from "./format.tsx";
import { Members, type RoomProps } from "./members.tsx";
import { Standings } from "./standings.tsx";
import { Tables } from "./tables.tsx";

/** What a stream shows between matches. It has nothing to press, and no code or link. */
export function StreamBoard(props: RoomProps): VNode {
  const { settings, tournament } = props.state;
  const title = settings.name ?? "Fight night";
  const running = settings.format === "tournament" ? tournament : null;
  useDocumentTitle(title);
  return (
    <main class="page stream-board">
      <Scenery stage={DEFAULT_STAGE} />
      <h1 class="paper">
        <bdi>{title}</bdi>
      </h1>
      <div class="stack">
        <Tables {...props} />
        {settings.format === "winnerStays" && <Queue {...props} />}
        <Members {...props} />
      </div>
      {running ? <Bracket {...props} tournament={running} /> : <Standings {...props} />}
    </main>
  );
}
