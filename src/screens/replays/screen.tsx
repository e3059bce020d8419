import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../../replays/replay.ts";
import { summaryOf } from "../../../replays/summary.ts";
import { FEATURED, loadFeatured } from "../../browser/replay/open-replay.ts";
import { dueDrills } from "../../browser/storage/player-data/drills.ts";
import { whyRefused } from "../../browser/storage/replay-library/database.ts";
import { followLibrary, isUnsaved, type Listing } from "../../browser/storage/replay-library/library.ts";
import { askToPersist, isPersistent } from "../../browser/storage/stored.ts";
import { FileButton } from "../files/drop-zone.tsx";
import { Page } from "../parts/page.tsx";
import { ExportButton } from "../profile/backups.tsx";
import { hrefTo } from "../route.ts";
import { LibraryList } from "./library-list.tsx";
import { MatchRow } from "./match-row.tsx";
import "./replays.css";

function FeaturedRow({ name }: { readonly name: string }): VNode | undefined {
  const [replay, setReplay] = useState<Replay>();
  // One that cannot be loaded is simply not offered.
  useEffect(() => void loadFeatured(name).then(setReplay, () => {}), [name]);
  return (
    replay && <MatchRow summary={summaryOf(replay)} setup={replay.setup} path={`replay/featured/${name}`} />
  );
}

function Persistence(): VNode | null {
  useEffect(() => void askToPersist(), []);
  if (isPersistent.value === undefined) return null;
  return (
    <p class="hint">
      {isPersistent.value
        ? "This browser has agreed to keep your matches until you clear its data."
        : "This browser has not agreed to keep your matches, and may clear them: Safari does after a week away. Export all saves a copy."}
    </p>
  );
}

export default function ReplaysScreen(): VNode {
  const [listing, setListing] = useState<Listing>();
  useEffect(() => followLibrary(setListing), []);
  const entries = listing?.entries ?? [];
  const due = dueDrills().length;
  return (
    <Page title="Replays" class="replays">
      <div class="panel row">
        <a class="button" href={hrefTo("progress")}>
          Your progress{due > 0 && ` · ${due} to practise`}
        </a>
        <FileButton expects="replay">Open files</FileButton>
        {entries.length > 0 && <ExportButton kind="replays">Export all</ExportButton>}
        <p class="hint">Open a .maai file or a backup. You can also drop them on any page.</p>
      </div>
      <section class="panel stack library">
        <h2>Your matches {entries.length > 0 && <small>({entries.length})</small>}</h2>
        {(listing?.isBlocked || entries.some(isUnsaved)) && (
          <p class="problem" role="alert">
            {whyRefused()}, so new matches last only until you close the page. Save them, or export all.
          </p>
        )}
        {listing && <LibraryList entries={entries} />}
        {entries.some((entry) => !isUnsaved(entry)) && <Persistence />}
      </section>
      <section class="panel stack featured">
        <h2>Matches to study</h2>
        <ul class="match-list">
          {FEATURED.map((name) => (
            <FeaturedRow key={name} name={name} />
          ))}
        </ul>
      </section>
    </Page>
  );
}
