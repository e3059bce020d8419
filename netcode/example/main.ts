// Outside this repository, import from "maai/netcode" and "maai/netcode/peerjs".
import { createSession, type Player, type Session } from "../index.ts";
import { type Connection, dial, listen, randomToken } from "../transports/peerjs.ts";
import { draw } from "./draw.ts";
import { createPong, inputFor, PONG_INPUT } from "./pong.ts";

/** The page's own server does the signalling. Beyond one LAN, add a STUN server. */
const network = { signalling: `${location.origin}/`, iceServers: [] };
const KEYS: Readonly<Record<string, number>> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };

const status = document.querySelector("p") as HTMLElement;
const invitation = document.querySelector("a") as HTMLAnchorElement;
const pen = document.querySelector("canvas")?.getContext("2d") as CanvasRenderingContext2D;

pen.canvas.style.touchAction = "none";

const heldKeys = new Set<string>();
let dragTilt = 0;
let session: Session | undefined;

/** Keys tilt all the way. A pad's stick, or a drag above or below the court's middle, tilts by degrees. */
function readInput(): number {
  const keyTilt = [...heldKeys].reduce((sum, code) => sum + (KEYS[code] ?? 0), 0);
  const stickTilt = navigator.getGamepads?.().find(Boolean)?.axes[1] ?? 0;
  return inputFor(keyTilt || dragTilt || stickTilt);
}

function onInput<Type extends keyof WindowEventMap>(
  type: Type,
  take: (event: WindowEventMap[Type]) => void,
): void {
  addEventListener(type, (event) => {
    take(event);
    session?.noteInput(readInput());
  });
}

onInput("keydown", ({ code }) => heldKeys.add(code));
onInput("keyup", ({ code }) => heldKeys.delete(code));
onInput("blur", () => heldKeys.clear());
for (const type of ["pointerdown", "pointermove", "pointerup"] as const) {
  onInput(type, ({ buttons, target, offsetY }) => {
    dragTilt = buttons && target === pen.canvas ? (2 * offsetY) / pen.canvas.clientHeight - 1 : 0;
  });
}

function play({ link }: Connection, player: Player): void {
  const game = createPong();
  const match = createSession({ game, link, player, ...PONG_INPUT });
  session = match;
  requestAnimationFrame(function tick(nowMs) {
    match.update(nowMs, readInput());
    draw(pen, game.state);
    const { pingMs, rollbacks } = match.stats;
    const figures = `frame ${match.agreedFrame}, ping ${Math.round(pingMs)} ms, ${rollbacks} rollbacks`;
    status.textContent = `You are on the ${player === 0 ? "left" : "right"} (${match.status}): ${figures}`;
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
