import { expect, test } from "vitest";
import { maai } from "../../support/maai.ts";

const netsim = (flags) => maai("netsim", ...flags.split(" "));
const BAD_LINK = "--rtt 150 --jitter 20 --loss 5 --frames 3600";

test("the real game stays in sync over a bad link, near the floor and under 2 kB/s", () => {
  const run = netsim(`${BAD_LINK} --seed 1 --json`);
  const { inSync, peers } = run.json();
  expect([run.status, inSync, peers.length]).toEqual([0, true, 2]);
  for (const { confirmedFrames, rollbacks, depths, stalls, bytes } of peers) {
    expect([confirmedFrames, stalls]).toEqual([3600, 0]);
    expect(rollbacks).toBeGreaterThan(50);
    expect(Object.values(depths.counts).reduce((sum, count) => sum + count)).toBe(rollbacks);
    // Five frames each way, of which the delay hides two.
    expect(depths.mean).toBeCloseTo(3, 0);
    expect(bytes / 60).toBeLessThan(2000);
  }
});

test("a seed repeats its run, and another does not", () => {
  const [first, again, other] = [1, 1, 2].map((seed) => netsim(`${BAD_LINK} --seed ${seed}`).stdout);
  expect(first).toMatch(/^In sync: 3600 frames in 60\.\d+ s/);
  expect(again).toBe(first);
  expect(other).not.toBe(first);
});

test.each(["--spike 250", "--loss 3 --burst 200", "--loss 3 --ordered"])(
  "%s stalls a window of 8 far more than the one that the session picks",
  (link) => {
    const [narrow, picked] = [" --window 8", ""].map(
      (flag) => netsim(`--rtt 120 ${link} --json${flag}`).json().peers[0].stalls,
    );
    expect(narrow).toBeGreaterThan(20);
    expect(picked).toBeLessThan(narrow / 4);
  },
);

test("an outage is stalled through, and one of over 30 s fails the check", () => {
  for (const { stalls } of netsim("--outage 10 --json").json().peers)
    expect(stalls).toBeCloseTo(600 - 21, -1);
  const run = netsim("--outage 31");
  expect([run.status, run.stdout]).toEqual([
    1,
    expect.stringMatching(/^Disconnected after \d+ of 3600 frames/),
  ]);
});

test.each(["--rtt -1", "--loss 101", "--frames 0", "--jitter soon", "--delay 2.5", "--spike 6000"])(
  "%s is refused in one line",
  (flags) => {
    const run = netsim(flags);
    expect([run.status, run.stdout]).toEqual([2, ""]);
    expect(run.stderr).toMatch(new RegExp(`^maai: [^\\n]*${flags.split(" ")[0]}[^\\n]*Give a[^\\n]*\\n$`));
  },
);

test.each([
  ["--frames 60 --outage 2", "The outage never happened: it begins at 5 s"],
  ["--frames 60 --outage-at 0.5", "--outage-at did nothing"],
  ["--frames 60 --spike 100", "No spike happened"],
  ["--frames 60 --burst 100", "--burst did nothing"],
  ["--frames 60 --outage 2 --outage-at 0.5", undefined],
])("%s says what had no effect", (flags, words) => {
  const { stderr, json } = netsim(`${flags} --json`);
  expect(json().warnings).toEqual(words && [expect.stringContaining(words)]);
  expect(stderr).toEqual(words ? expect.stringContaining(words) : "");
});
