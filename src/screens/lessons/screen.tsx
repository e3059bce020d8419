// `#/lessons` lists them, and `#/lessons/parry` plays one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeProgress, progress } from "../../browser/storage/player-data/progress.ts";
import { TRIALS } from "../../play/lessons/course/trials.ts";
import { LESSONS } from "../../play/lessons/index.ts";
import { ErrorPage, Page } from "../parts/page.tsx";
import { hrefTo, type ScreenProps } from "../route.ts";
import { LessonView } from "./lesson-view.tsx";
import "./lessons.css";

function LessonList(): VNode {
  const { lessons } = progress.current.value;
  const left = LESSONS.filter(({ id }) => !lessons.includes(id));
  return (
    <Page title="Lessons">
      <p>
        Under a minute each, in any order. You have learned {LESSONS.length - left.length} of {LESSONS.length}
        .
      </p>
      <ol class="columns lesson-list">
        {LESSONS.map((lesson, index) => (
          <li key={lesson.id}>
            <a
              class="panel"
              href={hrefTo(`lessons/${lesson.id}`)}
              data-autofocus={lesson === left[0] || undefined}
            >
              <span class="lesson-list-number">{index + 1}</span>
              <h2>{lesson.title}</h2>
              <span class="label">{left.includes(lesson) ? "" : "✓ Learned"}</span>
              <p class="hint">{lesson.summary}</p>
            </a>
          </li>
        ))}
      </ol>
      <h2>Trials</h2>
      <ul class="columns lesson-list">
        {TRIALS.map(({ id, title, summary }) => (
          <li key={id}>
            <a class="panel" href={hrefTo(`lessons/${id}`)}>
              <span />
              <h2>{title}</h2>
              <span class="label">{lessons.includes(id) && "✓ Passed"}</span>
              <p class="hint">{summary}</p>
            </a>
          </li>
        ))}
      </ul>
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
