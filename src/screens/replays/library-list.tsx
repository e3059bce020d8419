import { Fragment, type VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { titleOf } from "../../../replays/summary.ts";
import { download } from "../../browser/files.ts";
import { notify } from "../../browser/notices.ts";
import { verdictOn, winnerOf } from "../../browser/storage/player-data/endings.ts";
import { settings } from "../../browser/storage/player-data/settings.ts";
import { whyRefused } from "../../browser/storage/replay-library/database.ts";
import {
  type Entry,
  newestFirst,
  type ReplayKind,
  setupIn,
} from "../../browser/storage/replay-library/entry.ts";
import { byOpponent, bySet, type Group } from "../../browser/storage/replay-library/groups.ts";
import { isUnsaved, remove, restore, setFavourite } from "../../browser/storage/replay-library/library.ts";
import { replayFileName } from "../../browser/storage/replay-library/save-replay.ts";
import { dateOf, search } from "../../browser/storage/replay-library/search.ts";
import { Choice } from "../parts/choice.tsx";
import { Name } from "../parts/name.tsx";
import { MatchRow } from "./match-row.tsx";

const PAGE_ROWS = 40;
const KIND_TITLES: Readonly<Record<ReplayKind, string>> = {
  offline: "Offline",
  online: "Online",
  watched: "Watched",
  imported: "Imported",
};

function complain(): void {
  notify({ text: `${whyRefused()}, so that could not be changed.`, isProblem: true });
}

/** The button that was pressed is gone, so the one that takes its place gets the focus. */
function takeFocus(button: HTMLElement | null): void {
  if (document.activeElement === document.body) button?.focus({ preventScroll: true });
}

function SavedRow({
  entry,
  isRestored,
  onDelete,
}: {
  readonly entry: Entry;
  readonly isRestored: boolean;
  readonly onDelete: () => void;
}): VNode {
  const { id, summary, kind, isFavourite, bytes } = entry;
  const setup = useMemo(() => setupIn(entry), [id]);
  return (
    <MatchRow
      summary={summary}
      setup={setup}
      path={`replay/${id}`}
      notes={[KIND_TITLES[kind], dateOf(entry)]}
      verdict={verdictOn(entry.setupKey)}
      warning={isUnsaved(entry) ? "Not stored" : undefined}
    >
      <button
        type="button"
        class="star"
        aria-label="Favourite"
        title="Favourite"
        aria-pressed={isFavourite}
        onClick={() => setFavourite(id, !isFavourite).catch(complain)}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M10 2l2.4 5.3 5.7.6-4.3 3.9 1.2 5.7-5-2.9-5 2.9 1.2-5.7L1.9 7.9l5.7-.6z" />
        </svg>
      </button>
      <button type="button" onClick={() => download(replayFileName(summary), bytes)}>
        Save
      </button>
      <button type="button" ref={isRestored ? takeFocus : undefined} onClick={onDelete}>
        Delete
      </button>
    </MatchRow>
  );
}

function DeletedRow({ entry, onUndo }: { readonly entry: Entry; readonly onUndo: () => void }): VNode {
  return (
    <li class="match-row deleted">
      <p role="status">
        Deleted <Name>{titleOf(entry.summary)}</Name>
      </p>
      <button type="button" ref={takeFocus} onClick={onUndo}>
        Undo
      </button>
    </li>
  );
}

const GROUPINGS = [
  { value: "set", label: "Set" },
  { value: "opponent", label: "Opponent" },
] as const;

function GroupHeading({ names, wins, entries }: Group): VNode {
  return (
    <li class="match-group">
      <h3>
        <Name>{names[0]}</Name> <b>{wins.join("–")}</b> <Name>{names[1]}</Name>
      </h3>
      <span class="hint">{entries.length === 1 ? "1 match" : `${entries.length} matches`}</span>
    </li>
  );
}

/** A deleted match leaves an Undo in its place, for as long as the page is open. */
export function LibraryList({ entries }: { readonly entries: readonly Entry[] }): VNode {
  const [typed, setTyped] = useState("");
  const [onlyFavourites, setOnlyFavourites] = useState(false);
  const [grouping, setGrouping] = useState<(typeof GROUPINGS)[number]["value"]>("set");
  const [most, setMost] = useState(PAGE_ROWS);
  const [everDeleted, setEverDeleted] = useState<ReadonlyMap<string, Entry>>(new Map());

  const present = new Set(entries.map(({ id }) => id));
  const all = [...entries, ...[...everDeleted.values()].filter(({ id }) => !present.has(id))].sort(
    newestFirst,
  );
  const found = search(all, typed).filter(({ isFavourite }) => isFavourite || !onlyFavourites);
  const groups = (grouping === "set" ? bySet : byOpponent)(found, settings.current.value.name, (entry) =>
    present.has(entry.id) ? winnerOf(entry) : 0,
  );
  const groupLedBy = new Map(groups.map((group) => [group.entries[0], group]));
  const discard = (entry: Entry): void => {
    setEverDeleted((before) => new Map(before).set(entry.id, entry));
    remove(entry.id).catch(complain);
  };

  if (all.length === 0)
    return <p class="hint">Every match that you play or watch is kept here, in this browser.</p>;
  return (
    <>
      <div class="row library-search">
        <input
          type="search"
          aria-label="Search"
          placeholder="Name, stage, date…"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <button
          type="button"
          aria-pressed={onlyFavourites}
          onClick={() => setOnlyFavourites(!onlyFavourites)}
        >
          Favourites
        </button>
        <Choice label="Group by" options={GROUPINGS} value={grouping} onChange={setGrouping} />
      </div>
      {found.length === 0 && <p role="status">No match fits that.</p>}
      <ul class="match-list">
        {groups
          .flatMap((group) => group.entries)
          .slice(0, most)
          .map((entry) => (
            <Fragment key={entry.id}>
              {groupLedBy.has(entry) && <GroupHeading {...(groupLedBy.get(entry) as Group)} />}
              {present.has(entry.id) ? (
                <SavedRow
                  entry={entry}
                  isRestored={everDeleted.has(entry.id)}
                  onDelete={() => discard(entry)}
                />
              ) : (
                <DeletedRow entry={entry} onUndo={() => restore(entry)} />
              )}
            </Fragment>
          ))}
      </ul>
      {found.length > most && (
        <button type="button" onClick={() => setMost(most + 5 * PAGE_ROWS)}>
          Show more ({found.length - most})
        </button>
      )}
    </>
  );
}
