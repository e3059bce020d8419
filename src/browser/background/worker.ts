// Runs as a worker. Each order comes with a port for its answer.
import { answerTo, type Order } from "./jobs.ts";

addEventListener("message", async ({ data, ports }: MessageEvent<Order>) => {
  ports[0].postMessage(await answerTo(data));
});
