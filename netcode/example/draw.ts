import { HALF_HEIGHT, HALF_WIDTH, PADDLE_REACH, PADDLE_X, type Pong } from "./pong.ts";

export function draw(pen: CanvasRenderingContext2D, pong: Readonly<Pong>): void {
  pen.setTransform(1, 0, 0, 1, HALF_WIDTH, HALF_HEIGHT);
  pen.fillStyle = "#14121c";
  pen.fillRect(-HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT);
  pen.fillStyle = "#f3ead8";
  pen.fillRect(-PADDLE_X - 12, pong.paddle0 - PADDLE_REACH, 8, 2 * PADDLE_REACH);
  pen.fillRect(PADDLE_X + 4, pong.paddle1 - PADDLE_REACH, 8, 2 * PADDLE_REACH);
  pen.fillRect(pong.ballX - 4, pong.ballY - 4, 8, 8);
  pen.font = "32px monospace";
  pen.textAlign = "center";
  pen.fillText(`${pong.score0} : ${pong.score1}`, 0, 44 - HALF_HEIGHT);
}
