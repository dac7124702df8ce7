import type { JsonObject } from '../json.ts';

/** By keyword. A higher `min…` or a lower `max…` is tighter. */
export type Bounds = Map<string, { value: number; isExclusive: boolean }>;

export const EXCLUSIVE: Record<string, string> = { minimum: 'exclusiveMinimum', maximum: 'exclusiveMaximum' };

/** 1 for a lower bound, and -1 for an upper one. */
export const signOf = (keyword: string): number => (keyword.startsWith('min') ? 1 : -1);

/** The tightest of each bound that the parts state. */
export function boundsOf(parts: JsonObject[], keywords: string[]): Bounds {
  const bounds: Bounds = new Map();
  for (const keyword of keywords) {
    const sign = signOf(keyword);
    const stated = parts.flatMap((part) => {
      // A flag in OpenAPI 3.0, and a number of its own in 3.1.
      const exclusive = EXCLUSIVE[keyword] && part[EXCLUSIVE[keyword]];
      const both = [
        { value: part[keyword], isExclusive: exclusive === true },
        { value: exclusive, isExclusive: true },
      ];
      return both.flatMap(({ value, isExclusive }) =>
        typeof value === 'number' ? { value, isExclusive } : [],
      );
    });
    const [tightest] = stated.sort(
      (a, b) => sign * (b.value - a.value) || Number(b.isExclusive) - Number(a.isExclusive),
    );
    const isDefault = tightest?.value === 0 && sign === 1 && keyword !== 'minimum';
    if (tightest && !isDefault) bounds.set(keyword, tightest);
  }
  return bounds;
}
