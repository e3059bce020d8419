import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BadInput } from "../../content/bad-input.ts";
import { Trouble } from "../parts/trouble.tsx";
import { DropZone } from "../replays/drop-zone.tsx";
import { hrefTo, type ScreenProps } from "../route.ts";
import { openSource, type Source } from "./source.ts";
import { Viewer } from "./viewer.tsx";

function Opened({ path }: ScreenProps): VNode | null {
  const [opened, setOpened] = useState<Source | Error>();
  useEffect(() => void openSource(path).then(setOpened, setOpened), []);
  if (opened === undefined) return null;
  if (!(opened instanceof Error)) return <Viewer source={opened} />;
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
  return (
    <>
      <Opened key={path.join("/")} path={path} />
      <DropZone />
    </>
  );
}
