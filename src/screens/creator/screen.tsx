import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { explainingBadInput, offerUndo } from "../../browser/notices.ts";
import { asWorn, deleteFighter, saveFighter, shuffleFighter } from "../../browser/storage/own-fighters.ts";
import { choices } from "../../browser/storage/player-data/choices.ts";
import { fighters, type SavedFighter } from "../../browser/storage/player-data/fighters.ts";
import { freshId } from "../../browser/storage/stored.ts";
import { shuffledLook, starterFighter } from "../../content/creator/wardrobe.ts";
import { builtInRulebook } from "../../content/rulebook.ts";
import { FileButton } from "../files/drop-zone.tsx";
import { PickPortrait, usePlayer } from "../parts/fighter-preview.tsx";
import { Name } from "../parts/name.tsx";
import { Page } from "../parts/page.tsx";
import { goTo, replaceWith, type ScreenProps } from "../route.ts";
import { FighterPrint, MovesButton } from "../setup/fighter-print.tsx";
import { Editor } from "./editor.tsx";
import { SharedFighter, Sharing } from "./sharing.tsx";
import "./creator.css";

const open = (id: string): void => replaceWith(`creator/${encodeURIComponent(id)}`);

function saveAndOpen(saved: SavedFighter): Promise<void> {
  return explainingBadInput(() => {
    saveFighter(saved);
    open(saved.id);
  });
}

function addFighter(): void {
  const starter = starterFighter();
  void saveAndOpen({ id: freshId(), fighter: { ...starter, look: shuffledLook(starter.look, Math.random) } });
}

function remove(saved: SavedFighter): void {
  const putBack = deleteFighter(saved);
  offerUndo(`Deleted \u2068${saved.fighter.name}\u2069.`, () => {
    putBack();
    open(saved.id);
  });
}

function fightAs(saved: SavedFighter): void {
  saveFighter(saved);
  choices.update((present) => ({ ...present, picks: [asWorn(saved.fighter), present.picks[1]] }));
  goTo("versus/cpu");
}

function SavedFighters({ openId }: { readonly openId: string }): VNode {
  return (
    <section class="panel stack creator-saved" aria-label="Saved fighters">
      <div class="creator-tiles">
        {fighters.current.value.map(({ id, fighter }) => (
          <button key={id} type="button" class="tile" aria-pressed={id === openId} onClick={() => open(id)}>
            <PickPortrait pick={asWorn(fighter)} />
            <Name>{fighter.name}</Name>
          </button>
        ))}
      </div>
      <div class="row">
        <button type="button" onClick={addFighter}>
          New fighter
        </button>
        <FileButton expects="fighter">Import</FileButton>
        <p class="hint">
          {fighters.isSaved() ? "Changes are saved as you go." : "Changes are not being saved."}
        </p>
      </div>
    </section>
  );
}

function Creator({ id }: { readonly id?: string }): VNode {
  const list = fighters.current.value;
  const [isSharing, setSharing] = useState(false);
  // Stands in while nothing is saved, and is saved by its first change.
  const draft = useMemo(() => ({ id: freshId(), fighter: starterFighter() }), [list.length === 0]);
  const saved = list.find((each) => encodeURIComponent(each.id) === id) ?? list[0] ?? draft;
  const player = usePlayer(asWorn(saved.fighter));
  return (
    <Page title="Your fighters" stage="dojo" class="creator">
      <div class="creator-side">
        <section class="panel stack creator-stage" aria-label="Preview">
          <FighterPrint player={player} seat="solo" />
          <div class="row">
            <button type="button" class="primary" onClick={() => fightAs(saved)}>
              Fight
            </button>
            <MovesButton player={player} rules={builtInRulebook().rules} seat="solo" />
            <button type="button" onClick={() => setSharing(true)}>
              Share
            </button>
            <button type="button" disabled={list.length === 0} onClick={() => remove(saved)}>
              Delete
            </button>
          </div>
        </section>
        <SavedFighters openId={saved.id} />
      </div>
      <Editor
        key={saved.id}
        fighter={saved.fighter}
        onChange={(fighter) => saveFighter({ id: saved.id, fighter })}
        onShuffle={() => shuffleFighter(saved, Math.random)}
      />
      {isSharing && <Sharing fighter={saved.fighter} onClose={() => setSharing(false)} />}
    </Page>
  );
}

export default function CreatorScreen({ path: [id, code = ""] }: ScreenProps): VNode {
  return id === "shared" ? <SharedFighter code={code} /> : <Creator id={id} />;
}
