import type * as Library from "@tboyt/telegraph";
import { bundleRival } from "./bundle-rival.ts";
import { type Contender, INPUT_DELAY } from "./contender.ts";

type Config = ConstructorParameters<typeof Library.Telegraph<Int32Array>>[0];

/** It takes time 0 for "never". */
const CLOCK_ORIGIN_MS = 1000;

export async function loadTelegraph(): Promise<Contender> {
  const clock = { nowMs: 0 };
  Object.assign(globalThis, { telegraphClock: clock });
  const { Telegraph, PlayerType } = await bundleRival<typeof Library>(
    "telegraph",
    "@tboyt/telegraph/dist/index.js",
    {
      "performance.now": "(() => telegraphClock.nowMs)",
      "Math.random": "(() => 0.5)",
      // It prints two lines for each rollback, which would be unfair to count.
      "console.log": "(() => {})",
      "console.warn": "(() => {})",
    },
  );

  return {
    name: "telegraph",
    needs: "order",
    join(game, link, player, startMs) {
      clock.nowMs = CLOCK_ORIGIN_MS + startMs;
      let frame = 0;
      let hasGivenUp = false;
      let deliver: (message: unknown) => void = () => {};
      // PeerJS, as far as Telegraph uses it. It asks for JSON.
      const connection = {
        peer: "opponent",
        send: (message: unknown) => link.send(Buffer.from(JSON.stringify(message))),
        on(event: string, handler: typeof deliver) {
          if (event === "data") deliver = handler;
        },
      };
      const runFrame = (): void => {
        const inputs = telegraph.syncInput().value?.inputs ?? [];
        game.step(inputs[0][0] ?? 0, inputs[1][0] ?? 0);
        telegraph.advanceFrame();
      };
      const telegraph = new Telegraph<Int32Array>({
        peer: { connections: { opponent: [connection] }, on() {} } as unknown as Config["peer"],
        numPlayers: 2,
        disconnectNotifyStart: 750,
        disconnectTimeout: 5000,
        callbacks: {
          onSaveState() {
            const state = game.createSnapshot();
            game.save(state);
            return { state, checksum: null };
          },
          onLoadState: game.load,
          onAdvanceFrame: runFrame,
          onEvent(event) {
            hasGivenUp ||= event.type === "disconnected";
          },
        },
      });
      const handle = player + 1;
      telegraph.addPlayer({ type: PlayerType.local, playerNumber: handle });
      telegraph.addPlayer({
        type: PlayerType.remote,
        playerNumber: 2 - player,
        remote: { peerId: "opponent" },
      });
      telegraph.setFrameDelay(handle, INPUT_DELAY);

      const decoder = new TextDecoder();
      return {
        tick(nowMs, input) {
          if (hasGivenUp) return;
          clock.nowMs = CLOCK_ORIGIN_MS + nowMs;
          for (let bytes = link.receive(); bytes; bytes = link.receive())
            deliver(JSON.parse(decoder.decode(bytes)));
          if (telegraph.addLocalInput(handle, [input]).code === "ok") {
            runFrame();
            frame++;
          }
          telegraph.afterTick();
        },
        frame: () => frame,
        hasGivenUp: () => hasGivenUp,
      };
    },
  };
}
