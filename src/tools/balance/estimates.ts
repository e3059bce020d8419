/** A measured figure, with its 95% confidence interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const Z = 1.959964;

export const toHundredths = (value: number): number => Math.round(value * 100) / 100;

function estimate(value: number, low: number, high: number): Estimate {
  return { value: toHundredths(value), low: toHundredths(Math.max(0, low)), high: toHundredths(high) };
}

/** Wilson's interval, which stays honest near 0 and 100%. */
export function percentEstimate(successes: number, trials: number): Estimate {
  if (trials === 0) return estimate(0, 0, 100);
  const middle = (successes + Z ** 2 / 2) / (trials + Z ** 2);
  const spread =
    (Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4)) / (trials + Z ** 2);
  return estimate((100 * successes) / trials, 100 * (middle - spread), 100 * (middle + spread));
}

export function meanEstimate(sum: number, sumOfSquares: number, count: number): Estimate {
  if (count === 0) return estimate(0, 0, 0);
  const mean = sum / count;
  // One sample says nothing of the spread, so it is taken to be as large as the figure.
  const variance = count > 1 ? Math.max(0, sumOfSquares - sum * mean) / (count - 1) : mean ** 2;
  const spread = Z * Math.sqrt(variance / count);
  return estimate(mean, mean - spread, mean + spread);
}

export function exactly(value: number): Estimate {
  return estimate(value, value, value);
}
