// Tells the player what became of each file, and leads to it.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { dismiss, type Notice, notify } from "../../browser/notices.ts";
import { type FileResult, importFiles, type OfferedBackup } from "../../browser/storage/import-export.ts";
import { changeChoices } from "../../browser/storage/player-data/choices.ts";
import { fighters } from "../../browser/storage/player-data/fighters.ts";
import { ruleFiles } from "../../browser/storage/player-data/rules.ts";
import { describeImport, type Imported, intactPartOf } from "../../browser/storage/replay-library/import.ts";
import { isUnsaved } from "../../browser/storage/replay-library/library.ts";
import type { FileKind } from "../../content/file-kind.ts";
import type { Rulebook } from "../../content/rulebook.ts";
import type { BadInput } from "../../parsing/bad-input.ts";
import { openInViewer, watchReplay } from "../replays/actions.tsx";
import { goTo, replaceWith, route } from "../route.ts";
import { BackupQuestion } from "./backup-question.tsx";

const MOST_FAULTS_SHOWN = 3;

/** Pages that never hold a match or a room. */
const IDLE_PAGES = ["title", "replays", "replay", "profile", "creator", "settings", "controls"];
/** Addresses at which a match or a room is only being set up. */
const SETUP_PAGES = /^(versus(\/\w+)?|arcade|lessons|online)$/;

/** Whether leaving the page, or covering it with a dialog, would break something off. */
function isBusy(): boolean {
  const [page = "title"] = route.peek();
  const isIdle = IDLE_PAGES.includes(page) || SETUP_PAGES.test(route.peek().join("/"));
  return !isIdle || document.querySelector(".take-over, dialog[open]") !== null;
}

/** Where the files came in. */
interface DropContext {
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

/** What was wrong with the files last opened. It is no longer news once others are. */
let faultsShown: Notice[] = [];

function explain(fault: BadInput): void {
  const intact = intactPartOf(fault);
  const action = intact && { label: "Watch that part", run: () => watchReplay(intact) };
  const notice = { text: fault.message, isProblem: true, action };
  if (!action) faultsShown.push(notice);
  notify(notice);
}

/** One replay opens in the viewer. More, or a zip, lead to the library. */
function replaysOutcome(imported: Imported, isAlone: boolean): Outcome | undefined {
  imported.faults.slice(0, MOST_FAULTS_SHOWN).forEach(explain);
  const [first] = imported.saved;
  if (!first && imported.faults.length <= 1) return undefined;
  const isRefused = imported.saved.some(({ entry }) => isUnsaved(entry));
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

function fighterOutcome(name: string, id: string): Outcome {
  const path = `creator/${encodeURIComponent(id)}`;
  const isSaved = fighters.isSaved();
  return {
    text: isSaved ? `${name} is among your fighters.` : `${name} is open, but could not be saved.`,
    isEvident: true,
    action: { label: "Show", run: () => (route.peek()[0] === "creator" ? replaceWith(path) : goTo(path)) },
  };
}

function rulesOutcome(name: string, rulebook: Rulebook, { takeRules }: DropContext): Outcome {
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

function backupOutcome(offered: OfferedBackup, { question }: DropContext): Outcome {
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

function outcomeOf(result: FileResult, context: DropContext): Outcome | undefined {
  switch (result.kind) {
    case "replays":
      return replaysOutcome(result.imported, result.isOnlyFile);
    case "fighter":
      return fighterOutcome(result.name, result.id);
    case "rules":
      return rulesOutcome(result.name, result.rulebook, context);
    case "backup":
      return backupOutcome(result, context);
    case "fault":
      explain(result.fault);
      return undefined;
  }
}

export async function openFiles(files: readonly File[], context: DropContext): Promise<void> {
  const droppedOn = route.peek();
  faultsShown.forEach(dismiss);
  faultsShown = [];
  const outcomes: Outcome[] = [];
  for await (const result of importFiles(files, context.expected)) {
    const outcome = outcomeOf(result, context);
    if (outcome) outcomes.push(outcome);
  }

  // Only one can lead somewhere, and none if the player has moved on while the files were read.
  const followed =
    isBusy() || route.peek() !== droppedOn ? undefined : outcomes.findLast(({ action }) => action);
  for (const outcome of outcomes) {
    if (outcome !== followed) notify(outcome);
    else if (!outcome.isEvident) notify({ ...outcome, action: undefined });
  }
  followed?.action?.run();
}
