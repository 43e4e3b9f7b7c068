/** A line of a benchmark's report. */
export function print(name: string, times: number[]) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => `${sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(1)} ms`;
  console.log(`${name}: median ${at(0.5)}, 95th percentile ${at(0.95)}, longest ${at(1)} (${times.length} samples)`);
}
