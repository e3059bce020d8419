// `#/lessons` lists them, and `#/lessons/parry` plays one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeProgress, progress } from "../../browser/storage/player-data/progress.ts";
import { DEFAULT_PICK } from "../../content/setup.ts";
import { TRIALS } from "../../play/lessons/course/trials.ts";
import { LESSONS } from "../../play/lessons/index.ts";
import type { Lesson } from "../../play/lessons/lesson.ts";
import { PickPortrait } from "../parts/fighter-preview.tsx";
import { ErrorPage, Page } from "../parts/page.tsx";
import { hrefTo, type ScreenProps } from "../route.ts";
import { LessonView } from "./lesson-view.tsx";
import "./lessons.css";

/** Wide enough for a blow. */
const IN_ACTION = { behind: 0.75, ahead: 1.45, bottom: -0.15, top: 2.15 };

function Card({ lesson, isNext }: { readonly lesson: Lesson; readonly isNext?: boolean }): VNode {
  const { id, title, summary, style, pose } = lesson;
  const number = LESSONS.indexOf(lesson) + 1;
  return (
    <li>
      <a class="panel" href={hrefTo(`lessons/${id}`)} data-autofocus={isNext || undefined}>
        {style ? (
          <PickPortrait pick={{ style }} />
        ) : (
          <PickPortrait
            pick={DEFAULT_PICK}
            pose={pose}
            framing={IN_ACTION}
            ink={[0, 3, 4, 2, 5][number % 5]}
          />
        )}
        <h3>
          {number > 0 && <span>{number}</span>} {title}
        </h3>
        <p class="hint">{summary}</p>
        {progress.current.value.lessons.includes(id) && (
          <span class="seal">{style ? "Passed" : "Learned"}</span>
        )}
      </a>
    </li>
  );
}

function LessonList(): VNode {
  const { lessons } = progress.current.value;
  const isLeft = ({ id }: Lesson): boolean => !lessons.includes(id);
  const next = [...LESSONS, ...TRIALS].find(isLeft);
  const shelves = [
    { title: "The duel", hint: "Under a minute each, in any order.", all: LESSONS },
    { title: "Trials", hint: "Each teaches one fighter's plan.", all: TRIALS },
  ];
  return (
    <Page title="Lessons" stage="dojo">
      {shelves.map(({ title, hint, all }) => (
        <section key={title} class="lesson-shelf">
          <header>
            <h2>{title}</h2>
            <p class="hint">
              {hint} Done: {all.length - all.filter(isLeft).length} of {all.length}.
            </p>
          </header>
          <ol class={`lesson-list ${all === TRIALS ? "trials" : ""}`}>
            {all.map((lesson) => (
              <Card key={lesson.id} lesson={lesson} isNext={lesson === next} />
            ))}
          </ol>
        </section>
      ))}
    </Page>
  );
}

export default function Lessons({ path: [id] }: ScreenProps): VNode {
  const [restarts, setRestarts] = useState(0);
  useEffect(() => changeProgress({ hasAnsweredOffer: true }), []);
  if (id === undefined) return <LessonList />;
  const lesson = [...LESSONS, ...TRIALS].find((each) => each.id === id);
  if (!lesson)
    return (
      <ErrorPage title="No such lesson" message="This link leads to no lesson. It may have been cut short." />
    );
  return <LessonView key={`${id} ${restarts}`} lesson={lesson} onAgain={() => setRestarts(restarts + 1)} />;
}
