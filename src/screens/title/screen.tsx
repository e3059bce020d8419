import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { isUpdateReady, updateNow } from "../../browser/install/updates.ts";
import { changeProgress, progress } from "../../browser/storage/player-data/progress.ts";
import { isOver } from "../../engine/index.ts";
import { freshSeed } from "../../play/driver.ts";
import { demoMatch } from "../../play/offline-match.ts";
import { MatchView } from "../match/match-view.tsx";
import { useScene } from "../match/use-scene.ts";
import { focusFirst, useDocumentTitle } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import "./title.css";

function WhenOver({ run }: { readonly run: () => void }): null {
  const hasEnded = useScene(({ match }) => isOver(match));
  useEffect(() => {
    if (hasEnded) run();
  }, [hasEnded]);
  return null;
}

export function Demo(): VNode {
  const [{ number, driver }, setDemo] = useState(() => ({ number: 0, driver: demoMatch(0, freshSeed()) }));
  return (
    <div class="title-demo" aria-hidden="true">
      <MatchView driver={driver} hud={false} silent>
        <WhenOver run={() => setDemo({ number: number + 1, driver: demoMatch(number + 1, freshSeed()) })} />
      </MatchView>
    </div>
  );
}

/** Stays until it is answered. It covers no link and takes no focus. */
export function LessonsOffer({ onDeclined }: { readonly onDeclined: () => void }): VNode | null {
  if (progress.current.value.hasAnsweredOffer) return null;
  const decline = (): void => {
    changeProgress({ hasAnsweredOffer: true });
    onDeclined();
  };
  return (
    <aside class="panel row title-offer" aria-label="For newcomers">
      <p>New here? Learn in ten minutes.</p>
      <a class="button" href={hrefTo("lessons")}>
        Teach me
      </a>
      <button type="button" class="quiet" onClick={decline}>
        No thanks
      </button>
    </aside>
  );
}

type Links = readonly (readonly [label: string, path: string])[];

const WAYS_TO_PLAY: Links = [
  ["Play online", "online"],
  ["Play the CPU", "versus/cpu"],
  ["Two players", "versus/local"],
  ["Arcade", "arcade"],
  ["Reads", "versus/reads"],
];

const OTHER_PAGES: Links = [
  ["Lessons", "lessons"],
  ["Training", "training"],
  ["Your fighters", "creator"],
  ["Profile", "profile"],
  ["Replays", "replays"],
  ["Settings", "settings"],
];

/** Back returns the focus to the link that led away. */
let lastFollowed: string | undefined;

function linksTo(links: Links): VNode[] {
  return links.map(([label, path]) => (
    <a
      key={path}
      class="button"
      href={hrefTo(path)}
      data-autofocus={path === lastFollowed || undefined}
      onClick={() => {
        lastFollowed = path;
      }}
    >
      {label}
    </a>
  ));
}

export default function Title(): VNode {
  const menu = useRef<HTMLElement>(null);
  useDocumentTitle("A duel of distance");
  useEffect(() => focusFirst(menu.current), []);
  return (
    <main class="title">
      <Demo />
      <header>
        <h1>Maai</h1>
        <p>A duel of distance</p>
      </header>
      <LessonsOffer onDeclined={() => focusFirst(menu.current)} />
      <nav ref={menu} aria-label="Main menu">
        <div class="title-play">{linksTo(WAYS_TO_PLAY)}</div>
        <div class="title-more">
          {linksTo(OTHER_PAGES)}
          {isUpdateReady.value && (
            <button type="button" class="primary" onClick={updateNow}>
              Update to the new version
            </button>
          )}
        </div>
      </nav>
    </main>
  );
}
