/** @type {(values: number[], share: number) => number} */
export function quantile(values, share) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

/** @type {(values: number[]) => number} */
export const median = (values) => quantile(values, 0.5);
