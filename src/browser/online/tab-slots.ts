// A player's key belongs to their browser, but two of its tabs in one room need a seat each. So each tab takes
// a numbered slot, from which its key follows: slot 0, unless another tab is there and says so.

import { orUndefined } from "../../parsing/bad-input.ts";

/** The browser's storage. Writing undefined removes. It never throws. */
export interface TextStore {
  keys(): string[];
  read(key: string): string | undefined;
  write(key: string, text: string | undefined): void;
}

export interface Tabs {
  /** `localStorage` and `sessionStorage`. */
  readonly shared: TextStore;
  readonly own: TextStore;
  openChannel(): Pick<BroadcastChannel, "postMessage" | "onmessage" | "close">;
  wait(durationMs: number): Promise<void>;
  randomToken(): string;
}

export interface Slot {
  readonly number: number;
  /** Tells the server that whoever listens after a reload is the tab that did before. */
  readonly token: string;
  /** Whether this tab had it before a reload. */
  readonly isResumed: boolean;
  /** For a room whose code has changed. */
  moveTo(place: string): void;
  /** Lets go for a reload, after which this tab asks for the same one. */
  suspend(): void;
  release(): void;
}

/** Without a slot it asks who is in that place. With one it answers. */
interface Message {
  readonly place: string;
  readonly slot?: number;
}

/** An answer is waited for in short steps, so that time in which this page was too busy to hear counts as one. */
const ANSWER_WITHIN = { steps: 12, stepMs: 200 };
/** Slots that some tab may hold. A tab that crashes leaves its flag behind, so only the last few are kept. */
const FLAGS = "maai.tabs";
const FLAGS_KEPT = 32;
const TOKEN = "maai.token";
const slotKey = (place: string): string => `maai.slot.${place}`;

export function textStoreOver(storage: () => Storage): TextStore {
  return {
    keys: () => orUndefined(() => Object.keys(storage())) ?? [],
    read: (key) => orUndefined(() => storage().getItem(key)) ?? undefined,
    write(key, text) {
      try {
        // Removed first, because a full storage must not go on holding what is out of date.
        storage().removeItem(key);
        if (text !== undefined) storage().setItem(key, text);
      } catch {
        // Rooms work without storage, but do not outlast a reload.
      }
    },
  };
}

const flagsIn = ({ shared }: Tabs): string[] => shared.read(FLAGS)?.split(",") ?? [];

function setFlag(tabs: Tabs, place: string, slot: number, isHeld: boolean): void {
  const flag = `${place} ${slot}`;
  const flags = [...flagsIn(tabs).filter((each) => each !== flag), ...(isHeld ? [flag] : [])];
  tabs.shared.write(FLAGS, flags.slice(-FLAGS_KEPT).join(",") || undefined);
}

async function slotsInUse(tabs: Tabs, place: string, flagged: number): Promise<Set<number>> {
  const taken = new Set<number>();
  const channel = tabs.openChannel();
  const allAnswered = new Promise<void>((resolve) => {
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data.place === place && data.slot !== undefined && taken.add(data.slot).size >= flagged) resolve();
    };
  });
  channel.postMessage({ place });
  for (let step = 0; step < ANSWER_WITHIN.steps && taken.size < flagged; step++) {
    await Promise.race([allAnswered, tabs.wait(ANSWER_WITHIN.stepMs)]);
  }
  channel.close();
  return taken;
}

/** `place` is a room's code, or any other name that tabs may share. Rejects if `signal` is aborted meanwhile. */
export async function takeSlot(tabs: Tabs, place: string, signal: AbortSignal): Promise<Slot> {
  const remembered = tabs.own.read(slotKey(place));
  const wanted = Number(remembered ?? 0);
  const flags = flagsIn(tabs).filter((flag) => flag.startsWith(`${place} `));
  const taken = flags.includes(`${place} ${wanted}`)
    ? await slotsInUse(tabs, place, flags.length)
    : undefined;
  signal.throwIfAborted();
  let number = taken?.has(wanted) ? 0 : wanted;
  while (taken?.has(number)) number++;
  // A duplicated tab has inherited the slot and the token of one that is still there.
  const token = (number === wanted && tabs.own.read(TOKEN)) || tabs.randomToken();
  tabs.own.write(TOKEN, token);
  return { ...hold(tabs, place, number), number, token, isResumed: remembered === String(number) };
}

function hold(tabs: Tabs, firstPlace: string, slot: number): Pick<Slot, "moveTo" | "suspend" | "release"> {
  let place = firstPlace;
  const channel = tabs.openChannel();
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.place === place && data.slot === undefined) channel.postMessage({ place, slot });
  };
  function mark(isHeld: boolean): void {
    setFlag(tabs, place, slot, isHeld);
    tabs.own.write(slotKey(place), isHeld ? String(slot) : undefined);
  }
  mark(true);
  return {
    moveTo(next) {
      mark(false);
      place = next;
      mark(true);
    },
    suspend() {
      channel.close();
      setFlag(tabs, place, slot, false);
    },
    release() {
      channel.close();
      mark(false);
    },
  };
}
