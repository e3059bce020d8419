import { Packr } from "msgpackr";
import { FRAME_MS } from "../../netcode/index.ts";
import { bundleRival } from "./bundle-rival.ts";
import { type Contender, INPUT_DELAY, WINDOW } from "./contender.ts";

interface Input {
  readonly buttons: number;
  predictNext(): Input;
}

interface Rollback {
  readonly history: { frame: number; state: number[]; allInputsSynced(): boolean }[];
  largestFutureSize(): number;
  start(): void;
  currentFrame(): number;
  onRemoteInput(frame: number, player: unknown, input: Input): void;
  onStateSync(frame: number, state: number[]): void;
}

type Message =
  { type: "input"; frame: number; input: number } | { type: "state"; frame: number; state: number[] };

function predictNext(this: Input): Input {
  return this;
}

const inputOf = (buttons: number): Input => ({ buttons, predictNext });

export async function loadNetplayjs(): Promise<Contender> {
  // Its catch-up logic is in the timer that `start` sets, so the ticks are given to that.
  const timer = { callback: (): void => {} };
  Object.assign(globalThis, { netplayTimer: timer });
  const { RollbackNetcode } = await bundleRival<{ RollbackNetcode: new (...options: unknown[]) => Rollback }>(
    "netplayjs",
    "netplayjs/src/netcode/rollback.ts",
    { setInterval: "((callback) => { netplayTimer.callback = callback; })" },
  );
  // It sends msgpack. This encoder is faster than the one it ships.
  const packr = new Packr({ useRecords: false, variableMapSize: true });

  return {
    name: "netplayjs",
    needs: "reliability",
    join(game, link, player) {
      const players = [0, 1].map((id) => ({
        isLocalPlayer: () => id === player,
        isRemotePlayer: () => id !== player,
      }));
      const scratch = game.createSnapshot();
      const state = {
        tick: (inputs: Map<unknown, Input>) =>
          game.step(inputs.get(players[0])?.buttons ?? 0, inputs.get(players[1])?.buttons ?? 0),
        serialize(): number[] {
          game.save(scratch);
          const cells = new Array<number>(scratch.length);
          for (let index = 0; index < scratch.length; index++) cells[index] = scratch[index];
          return cells;
        },
        deserialize(cells: number[]) {
          scratch.set(cells);
          game.load(scratch);
        },
      };
      const send = (message: Message): void => link.send(packr.pack(message));

      // It has no input delay. Sending each input two frames before it is used gives it one.
      const booked = new Array<number>(INPUT_DELAY).fill(0);
      for (let frame = 1; frame <= INPUT_DELAY; frame++) send({ type: "input", frame, input: 0 });
      let held = 0;
      const netcode = new RollbackNetcode(
        player === 0,
        state,
        players,
        new Map(players.map((each) => [each, inputOf(0)])),
        WINDOW,
        undefined,
        FRAME_MS,
        () => {
          booked.push(held);
          return inputOf(booked.shift() ?? 0);
        },
        (frame: number) => send({ type: "input", frame: frame + INPUT_DELAY, input: held }),
        (frame: number, cells: number[]) => send({ type: "state", frame, state: cells }),
      );
      // It hurries when inputs arrive early, which with a delay they should.
      const earlyInputs = netcode.largestFutureSize.bind(netcode);
      netcode.largestFutureSize = () => earlyInputs() - INPUT_DELAY;
      netcode.start();
      const onTimer = timer.callback;

      // With a delay, the host can be done with a frame that its client has yet to run.
      const earlyStates: { frame: number; state: number[] }[] = [];
      // It has no handshake, so it is started when the opponent is first heard, as the others are.
      let hasHeard = false;
      return {
        tick(_nowMs, input) {
          held = input;
          for (let bytes = link.receive(); bytes; bytes = link.receive()) {
            hasHeard = true;
            const message: Message = packr.unpack(bytes);
            if (message.type === "state") earlyStates.push(message);
            else netcode.onRemoteInput(message.frame, players[1 - player], inputOf(message.input));
          }
          while (earlyStates.length > 0 && earlyStates[0].frame <= netcode.currentFrame()) {
            netcode.onStateSync(earlyStates[0].frame, earlyStates[0].state);
            earlyStates.shift();
          }
          if (hasHeard) onTimer();
          // Its host lets go of old frames only in a rollback, and with a delay there may be none.
          const { history } = netcode;
          while (player === 0 && history.length > 2 * WINDOW && history[1].allInputsSynced()) history.shift();
        },
        frame: () => netcode.currentFrame(),
        hasGivenUp: () => false,
      };
    },
  };
}
