import {
  createSession,
  type Game,
  type Link,
  type Player,
  type SessionOptions,
} from "../../netcode/index.ts";

export const INPUT_DELAY = 2;
export const WINDOW = 8;

/** One side of a match, in any library. */
export interface Side {
  /** One tick of a 60 Hz display. */
  tick(nowMs: number, input: number): void;
  /** A change of input between ticks, for a library that can use one. */
  note?(input: number): void;
  frame(): number;
  hasGivenUp(): boolean;
}

export interface Contender {
  readonly name: string;
  /** The least that the library needs of its link. */
  readonly needs: "nothing" | "order" | "reliability";
  join(game: Game<Int32Array>, link: Link, player: Player, nowMs: number): Side;
}

export function maaiWith(
  name: string,
  options: Partial<SessionOptions<Int32Array>>,
  hints = true,
): Contender {
  return {
    name,
    needs: "nothing",
    join(game, link, player) {
      const session = createSession({ game, link, player, inputDelay: INPUT_DELAY, ...options });
      return {
        tick: session.update,
        note: hints ? session.noteInput : undefined,
        frame: () => session.frame,
        hasGivenUp: () => session.status === "disconnected" || session.status === "desynced",
      };
    },
  };
}

export const maai = maaiWith("maai", { maxRollback: WINDOW });
