import { mean } from '../src/lib/engine/lists';

export function quantile(values: number[], share: number): number {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** Half the width of the 95% confidence interval of a mean. */
export function margin(values: number[]): number {
  const center = mean(values);
  const variance = mean(values.map((value) => (value - center) ** 2));
  return 1.96 * Math.sqrt(variance / (values.length - 1));
}

/** A time against its floor, as the columns of a row. */
export function against(time: number, floor: number, target?: number): object {
  const ratio = Number((time / floor).toFixed(2));
  return { ratio, ...(target && { target, met: ratio <= target }) };
}
