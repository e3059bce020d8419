import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isUpdateReady, updateNow } from "../../browser/install/updates.ts";
import { focusFirst, useDocumentTitle } from "../parts/page.tsx";
import { hrefTo } from "../route.ts";
import { Demo } from "./demo.tsx";
import { LessonsOffer } from "./lessons-offer.tsx";
import "./title.css";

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
