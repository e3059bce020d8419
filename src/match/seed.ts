/** A new match's seed. This is the only chance that enters a match, and the replay stores it. */
export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
