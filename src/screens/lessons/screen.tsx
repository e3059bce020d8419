// `#/lessons` lists them, and `#/lessons/parry` plays one.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { changeProgress, progress } from "../../browser/storage/kept/progress.ts";
import { LESSONS } from "../../play/lessons/index.ts";
import { Page } from "../parts/page.tsx";
import { Trouble } from "../parts/trouble.tsx";
import { hrefTo, type ScreenProps } from "../route.ts";
import { Classroom } from "./classroom.tsx";
import "./lessons.css";

function Syllabus(): VNode {
  const { lessons } = progress.current.value;
  const left = LESSONS.filter(({ id }) => !lessons.includes(id));
  return (
    <Page title="Lessons">
      <p>
        Under a minute each, in any order. You have learned {LESSONS.length - left.length} of {LESSONS.length}
        .
      </p>
      <ol class="columns syllabus">
        {LESSONS.map((lesson, index) => (
          <li key={lesson.id}>
            <a
              class="panel"
              href={hrefTo(`lessons/${lesson.id}`)}
              data-autofocus={lesson === left[0] || undefined}
            >
              <span class="syllabus-number">{index + 1}</span>
              <h2>{lesson.title}</h2>
              <span class="label">{left.includes(lesson) ? "" : "✓ Learned"}</span>
              <p class="hint">{lesson.summary}</p>
            </a>
          </li>
        ))}
      </ol>
    </Page>
  );
}

export default function Lessons({ path: [id] }: ScreenProps): VNode {
  const [sittings, setSittings] = useState(0);
  useEffect(() => changeProgress({ hasAnsweredOffer: true }), []);
  if (id === undefined) return <Syllabus />;
  const lesson = LESSONS.find((each) => each.id === id);
  if (!lesson)
    return (
      <Trouble title="No such lesson" message="This link leads to no lesson. It may have been cut short." />
    );
  return <Classroom key={`${id} ${sittings}`} lesson={lesson} onAgain={() => setSittings(sittings + 1)} />;
}
