/** "+4", "−2" or "0", with a minus sign as wide as the plus. */
export function signed(frames: number): string {
  return frames === 0 ? "0" : `${frames > 0 ? "+" : "−"}${Math.abs(frames)}`;
}
