// A browser whose tabs share storage and a channel, on the rig's network and clock.
import { createSession } from "../../../src/browser/online/session.ts";
import { textStoreOver } from "../../../src/browser/online/tab-slots.ts";
import { VERSION } from "../../../src/online/version.ts";

export function storeOver(items = new Map()) {
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
    removeItem: (key) => items.delete(key),
  };
  return Object.assign(
    textStoreOver(() => storage),
    { items },
  );
}

export function newBrowserOn(rig) {
  const shared = storeOver();
  const machine = rig.machine("Browser");
  const channels = new Set();

  /** `own` is the tab's session storage, which outlasts a reload. */
  function openTab(own = storeOver()) {
    const waits = new Set();
    let [tick, suspend] = [undefined, undefined];
    const tab = { machine, own, tab: own, isRunning: true, play: () => 0, calls: [], pairings: [], asked: 0 };
    tab.update = (nowMs) => {
      for (const wait of waits) if (nowMs >= wait.untilMs && waits.delete(wait)) wait.resolve();
      tick?.(nowMs);
    };
    tab.tabs = {
      shared,
      own,
      randomToken: rig.randomToken,
      wait: (durationMs) => new Promise((resolve) => waits.add({ untilMs: rig.nowMs + durationMs, resolve })),
      openChannel() {
        const channel = {
          tab,
          close: () => channels.delete(channel),
          postMessage(data) {
            if (data.slot === undefined) tab.asked++;
            for (const other of channels)
              if (other !== channel && other.tab.isRunning) queueMicrotask(() => other.onmessage({ data }));
          },
        };
        channels.add(channel);
        return channel;
      },
    };
    const network = rig.network.for(tab);
    tab.loadHosting = async () => ({ hasQuickMatch: true });
    tab.session = createSession({
      tabs: tab.tabs,
      loadHosting: () => tab.loadHosting(),
      worldFor: () => ({
        now: rig.now,
        date: () => Date.UTC(2026, 0, 1) + rig.nowMs,
        randomToken: rig.randomToken,
        version: VERSION,
        network,
        cryptography: rig.cryptography,
      }),
      findOpponent: (_hosting, declined) => new Promise((pair) => tab.pairings.push({ pair, declined })),
      callPlayer: (news) => tab.calls.push(news),
      startHeartbeat(beat) {
        tick = beat;
        return { stop: () => (tick = undefined) };
      },
      onPageHide(onHide) {
        suspend = onHide;
        return () => (suspend = undefined);
      },
    });
    rig.pages.add(tab);
    return Object.defineProperties(Object.assign(tab, { suspend: () => suspend?.() }), {
      view: { get: () => tab.session.view.peek() },
      room: { get: () => tab.view.live?.room },
      isTicking: { get: () => tick !== undefined },
    });
  }

  /** A tab that shows a room, once that has let it in. */
  async function enter(entrance, { page = "join", own } = {}) {
    const tab = openTab(own);
    tab.session.enter(page, entrance);
    await rig.until(() => tab.room?.isEntered);
    Object.assign(tab.view.live.ui, { isOnScreen: true, readButtons: () => tab.play(rig.nowMs) });
    await rig.run(500);
    return tab;
  }
  return { shared, machine, openTab, enter };
}
