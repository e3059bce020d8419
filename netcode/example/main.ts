// Outside this repository, import from "maai/netcode" and "maai/netcode/peerjs".
import { createSession, type Player } from "../index.ts";
import { type Connection, dial, listen, randomToken } from "../transports/peerjs.ts";
import { draw } from "./draw.ts";
import { createPong, DOWN, UP } from "./pong.ts";

/** The page's own server does the signalling. Beyond one LAN, add a STUN server. */
const network = { signalling: `${location.origin}/`, iceServers: [] };
const KEYS: Readonly<Record<string, number>> = { ArrowUp: UP, KeyW: UP, ArrowDown: DOWN, KeyS: DOWN };

const status = document.querySelector("p") as HTMLElement;
const invitation = document.querySelector("a") as HTMLAnchorElement;
const pen = document.querySelector("canvas")?.getContext("2d") as CanvasRenderingContext2D;

let held = 0;
addEventListener("keydown", ({ code }) => {
  held |= KEYS[code] ?? 0;
});
addEventListener("keyup", ({ code }) => {
  held &= ~(KEYS[code] ?? 0);
});
addEventListener("blur", () => {
  held = 0;
});

function play({ link }: Connection, player: Player): void {
  const game = createPong();
  const session = createSession({ game, link, player, inputDelay: 2, maxRollback: 8 });
  requestAnimationFrame(function tick(nowMs) {
    session.update(nowMs, held);
    draw(pen, game.state);
    const { pingMs, rollbacks } = session.stats;
    const figures = `frame ${session.agreedFrame}, ping ${Math.round(pingMs)} ms, ${rollbacks} rollbacks`;
    status.textContent = `You are on the ${player === 0 ? "left" : "right"} (${session.status}): ${figures}`;
    requestAnimationFrame(tick);
  });
}

async function host(): Promise<void> {
  const room = randomToken().slice(0, 12);
  const listener = await listen(room, {
    ...network,
    onConnection(connection) {
      listener.close();
      invitation.remove();
      play(connection, 0);
    },
  });
  status.textContent = "Open this link in a second window, and keep both in view.";
  invitation.href = `?room=${room}`;
  invitation.textContent = invitation.href;
  invitation.hidden = false;
}

const room = new URLSearchParams(location.search).get("room");
const start = room ? dial(room, network).then((connection) => play(connection, 1)) : host();
start.catch((failure: Error) => {
  status.textContent = failure.message;
});
