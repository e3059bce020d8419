import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { openingAt } from "../../../replays/link/link.ts";
import { clockTime } from "../../../replays/time.ts";
import { inBackground } from "../../browser/background/background.ts";
import { Choice } from "../parts/choice.tsx";
import { LinkDialog } from "../parts/link-dialog.tsx";
import { downloadReplay } from "../replays/actions.tsx";
import type { Transport } from "./transport.ts";

export function ShareDialog({
  transport,
  onClose,
}: {
  readonly transport: Transport;
  readonly onClose: () => void;
}): VNode | null {
  const { replay } = transport.player;
  const present = transport.frame.value;
  const [frame, setFrame] = useState(0);
  const [link, setLink] = useState<{ readonly code?: string }>();
  useEffect(() => void inBackground("writeLinkCode", replay).then((code) => setLink({ code })), [replay]);
  if (!link) return null;
  const code = link.code && openingAt(link.code, frame);
  const starts = [
    { value: 0, label: "The start" },
    { value: present, label: `This frame, ${clockTime(present)}` },
  ];
  return (
    <LinkDialog
      title="Share this match"
      what="match"
      route={code && `replay/link/${code}`}
      onSave={() => downloadReplay(replay)}
      onClose={onClose}
    >
      {present > 0 && <Choice label="The link opens at" options={starts} value={frame} onChange={setFrame} />}
    </LinkDialog>
  );
}
