/** A token bucket: `burst` at once, then `perSecond`. */
export interface RateLimit {
  spend(nowMs: number, cost?: number): boolean;
  isFull(nowMs: number): boolean;
}

export function createRateLimit(burst: number, perSecond: number): RateLimit {
  let tokens = burst;
  let countedAtMs = Number.NEGATIVE_INFINITY;
  const tokensAt = (nowMs: number): number =>
    Math.min(burst, tokens + ((nowMs - countedAtMs) * perSecond) / 1000);
  return {
    spend(nowMs, cost = 1) {
      tokens = tokensAt(nowMs);
      countedAtMs = nowMs;
      if (tokens < cost) return false;
      tokens -= cost;
      return true;
    },
    isFull: (nowMs) => tokensAt(nowMs) === burst,
  };
}
