// Takes each file to where its kind belongs, whichever page or picker it came by.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { MAX_REPLAY_BYTES, REPLAY_EXTENSION } from "../../../replays/index.ts";
import { inBackground } from "../../browser/background/background.ts";
import { type Notice, notify } from "../../browser/notices.ts";
import { MAX_BACKUP_BYTES, readBackup } from "../../browser/storage/backup.ts";
import { readFighterFile } from "../../browser/storage/fighter-file.ts";
import { changeChoices } from "../../browser/storage/kept/choices.ts";
import { fighters } from "../../browser/storage/kept/fighters.ts";
import { keepRuleFile, ruleFiles } from "../../browser/storage/kept/rules.ts";
import { type ArchivedFile, MAX_ARCHIVE_BYTES } from "../../browser/storage/library/archive.ts";
import {
  describeImport,
  type Imported,
  importReplays,
  intactPartOf,
} from "../../browser/storage/library/import.ts";
import { isUnsaved } from "../../browser/storage/library/library.ts";
import { adoptFighter } from "../../browser/storage/own-fighters.ts";
import { describeOtherKind, type FileKind, kindOfFile } from "../../content/file-kind.ts";
import { type Rulebook, readRuleFile } from "../../content/rulebook.ts";
import { BadInput } from "../../parsing/bad-input.ts";
import { bytesOf } from "../parts/files.tsx";
import { openInViewer, watchReplay } from "../replays/actions.tsx";
import { goTo, replaceWith, route } from "../route.ts";
import { BackupQuestion, type OfferedBackup } from "./backup-question.tsx";

const MOST_FAULTS_SHOWN = 3;

/** Pages that hold no match and no room. The second list's hold none until their address grows past it. */
const IDLE_PAGES = ["title", "replays", "replay", "profile", "creator", "settings", "controls"];
const SETUP_PAGES = /^(versus(\/\w+)?|arcade|lessons|online)$/;

/** Whether leaving the page, or covering it with a dialog, would break something off. */
function isBusy(): boolean {
  const [page = "title"] = route.peek();
  const isIdle = IDLE_PAGES.includes(page) || SETUP_PAGES.test(route.peek().join("/"));
  return !isIdle || document.querySelector(".take-over, dialog[open]") !== null;
}

/** Where the files came in. */
interface Entrance {
  /** What a file is read as if its contents do not tell. */
  readonly expected?: FileKind;
  readonly question: Signal<VNode | undefined>;
  readonly takeRules?: (rulebook: Rulebook) => void;
}

/** What became of a file. Its action is taken at once, unless the player is busy: then it is only offered. */
interface Outcome extends Notice {
  /** Set if the action shows all that the text says. */
  readonly isEvident?: boolean;
}

function explain(fault: BadInput): void {
  const intact = intactPartOf(fault);
  const action = intact && { label: "Watch that part", run: () => watchReplay(intact) };
  notify({ text: fault.message, isProblem: true, action });
}

function outcomeOfImport(imported: Imported, isAlone: boolean): Outcome {
  const [first] = imported.kept;
  const isRefused = imported.kept.some(({ entry }) => isUnsaved(entry));
  const action = isAlone
    ? { label: "Watch", run: () => openInViewer(first.entry.id) }
    : { label: "Replays", run: () => goTo("replays") };
  return {
    text: describeImport(imported),
    isProblem: isRefused,
    isEvident: isAlone && !isRefused && first.change !== "lengthened",
    action: first && action,
  };
}

/** One replay opens in the viewer. More, or a zip, go to the library. */
async function openReplays(files: readonly ArchivedFile[], isAlone: boolean): Promise<Outcome | undefined> {
  const imported = await importReplays(files);
  imported.faults.slice(0, MOST_FAULTS_SHOWN).forEach(explain);
  return imported.kept.length > 0 || files.length > 1 ? outcomeOfImport(imported, isAlone) : undefined;
}

function openFighter(bytes: Uint8Array, name: string): Outcome {
  const path = `creator/${encodeURIComponent(adoptFighter(readFighterFile(bytes, name)))}`;
  const isSaved = fighters.isSaved();
  return {
    text: isSaved ? `${name} is among your fighters.` : `${name} is open, but could not be saved.`,
    isEvident: true,
    action: { label: "Show", run: () => (route.peek()[0] === "creator" ? replaceWith(path) : goTo(path)) },
  };
}

function openRules(bytes: Uint8Array, name: string, { takeRules }: Entrance): Outcome {
  const rulebook = readRuleFile(bytes, name);
  keepRuleFile(rulebook, name);
  if (takeRules) {
    takeRules(rulebook);
    return { text: `Playing by the rules in ${name}.` };
  }
  const setUp = (): void => {
    changeChoices({ rules: rulebook.file, options: {} });
    goTo("versus/cpu");
  };
  return {
    text: `${name} is among the rules to choose from${ruleFiles.isSaved() ? "" : ", until you close the page"}.`,
    action: isBusy() ? undefined : { label: "Set up a match", run: setUp },
  };
}

function offerBackup(offered: OfferedBackup, { question }: Entrance): Outcome {
  const close = (): void => {
    question.value = undefined;
  };
  const ask = (): void => {
    question.value = <BackupQuestion {...offered} onFault={explain} onClose={close} />;
  };
  return {
    text: `${offered.name} is a backup, and is not imported yet.`,
    // So that it waits until the match is over.
    isProblem: true,
    isEvident: true,
    action: { label: "Import", run: ask },
  };
}

async function openZip(file: File, entrance: Entrance): Promise<Outcome | undefined> {
  const { name } = file;
  const { replays, kept } = await inBackground("readArchive", file.slice(0, MAX_ARCHIVE_BYTES + 1), name);
  return kept
    ? offerBackup({ name, replays, backup: readBackup(kept, name) }, entrance)
    : openReplays(replays, false);
}

/** Gives a replay back unread, so that all those of one drop are imported together. */
async function openFile(file: File, entrance: Entrance): Promise<Outcome | ArchivedFile | undefined> {
  const { name } = file;
  const bytes = await bytesOf(file, Math.max(MAX_REPLAY_BYTES, MAX_BACKUP_BYTES));
  const byName = name.toLowerCase().endsWith(`.${REPLAY_EXTENSION}`) ? "replay" : undefined;
  switch (kindOfFile(bytes) ?? byName ?? entrance.expected) {
    case "replay":
      return { name, bytes };
    case "zip":
      return openZip(file, entrance);
    case "backup":
      return offerBackup({ name, replays: [], backup: readBackup(bytes, name) }, entrance);
    case "fighter":
      return openFighter(bytes, name);
    case "rules":
      return openRules(bytes, name, entrance);
    default:
      throw new BadInput(
        describeOtherKind(bytes, name, "replay") ??
          `${name} is not a replay, a fighter, a rule file or a backup.`,
      );
  }
}

export async function openFiles(files: readonly File[], entrance: Entrance): Promise<void> {
  const droppedOn = route.peek();
  const outcomes: Outcome[] = [];
  const replays: ArchivedFile[] = [];
  for (const file of files) {
    try {
      const opened = await openFile(file, entrance);
      if (opened && "text" in opened) outcomes.push(opened);
      else if (opened) replays.push(opened);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      explain(error);
    }
  }
  const ofReplays = await openReplays(replays, files.length === 1);
  if (ofReplays) outcomes.push(ofReplays);

  // Only one can lead somewhere, and none if the player has moved on while the files were read.
  const followed =
    isBusy() || route.peek() !== droppedOn ? undefined : outcomes.findLast(({ action }) => action);
  for (const outcome of outcomes) {
    if (outcome !== followed) notify(outcome);
    else if (!outcome.isEvident) notify({ ...outcome, action: undefined });
  }
  followed?.action?.run();
}
