import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type OpenReplay, openReplay } from "../../browser/replay/open-replay.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { ErrorPage } from "../parts/page.tsx";
import { reopenings } from "../replays/actions.tsx";
import { hrefTo, type ScreenProps } from "../route.ts";
import { Viewer } from "./viewer.tsx";

function Opened({ path }: ScreenProps): VNode {
  const [opened, setOpened] = useState<OpenReplay | Error>();
  useEffect(() => {
    const left = new AbortController();
    openReplay(path, left.signal).then(setOpened, setOpened);
    return () => left.abort();
  }, []);
  if (opened === undefined) {
    return (
      <p class="opening" role="status">
        Opening the replay…
      </p>
    );
  }
  if (!(opened instanceof Error)) return <Viewer opened={opened} />;
  if (!(opened instanceof BadInput)) throw opened;
  return (
    <ErrorPage title="No replay" message={opened.message}>
      <a class="button primary" href={hrefTo("replays")}>
        Replays
      </a>
    </ErrorPage>
  );
}

export default function ReplayScreen({ path }: ScreenProps): VNode {
  return <Opened key={[...path, reopenings.value].join("/")} path={path} />;
}
