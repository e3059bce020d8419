import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BadInput } from "../../parsing/bad-input.ts";
import { Trouble } from "../parts/trouble.tsx";
import { reopenings } from "../replays/actions.tsx";
import { hrefTo, type ScreenProps } from "../route.ts";
import { openSource } from "./source.ts";
import { type OpenViewing, openViewing, Viewer } from "./viewer.tsx";

function Opened({ path }: ScreenProps): VNode {
  const [opened, setOpened] = useState<OpenViewing | Error>();
  useEffect(() => {
    const left = new AbortController();
    openSource(path)
      .then((source) => openViewing(source, left.signal))
      .then(setOpened, setOpened);
    return () => left.abort();
  }, []);
  if (opened === undefined) {
    return (
      <p class="opening" role="status">
        Opening the replay…
      </p>
    );
  }
  if (!(opened instanceof Error)) return <Viewer viewing={opened} />;
  if (!(opened instanceof BadInput)) throw opened;
  return (
    <Trouble title="No replay" message={opened.message}>
      <a class="button primary" href={hrefTo("replays")}>
        Replays
      </a>
    </Trouble>
  );
}

export default function ReplayScreen({ path }: ScreenProps): VNode {
  return <Opened key={[...path, reopenings.value].join("/")} path={path} />;
}
