function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)] ?? Number.NaN;
}

export const median = (values: number[]): number => quantile(values, 0.5);

/** The median, then the first and third quartiles. */
export function withSpread(values: number[], digits: number): string {
  const at = (share: number): string => quantile(values, share).toFixed(digits);
  return `${at(0.5)} (${at(0.25)}-${at(0.75)})`;
}
