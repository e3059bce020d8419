const WIDTH = 30;
/** A log gets a line for each tenth, as it cannot redraw one. */
const LOGGED_STEPS = 10;

export function createProgressBar(stream: {
  readonly isTTY?: boolean;
  write(text: string): void;
}): (done: number, total: number) => void {
  const steps = stream.isTTY ? 100 : LOGGED_STEPS;
  let shownStep = -1;
  return (done, total) => {
    const step = Math.floor((done * steps) / total);
    if (step === shownStep) return;
    shownStep = done === total ? -1 : step;
    const filled = "#".repeat(Math.floor((step * WIDTH) / steps));
    const bar = `[${filled.padEnd(WIDTH, "-")}] ${(step * 100) / steps}%`;
    if (stream.isTTY) stream.write(done === total ? `\r${" ".repeat(bar.length)}\r` : `\r${bar}`);
    else stream.write(`${bar}\n`);
  };
}
