/** Gives numbers from 0 up to 1. */
export type Random = () => number;

/** A xorshift generator: quick, and the same on every machine. */
export function seeded(seed: number): Random {
  const state = Int32Array.of(Math.imul(seed + 1, 0x9e3779b1) | 1);
  return () => {
    let bits = state[0] as number;
    bits ^= bits << 13;
    bits ^= bits >>> 17;
    bits ^= bits << 5;
    state[0] = bits;
    return (bits >>> 0) / 2 ** 32;
  };
}

/** A whole number from 0 up to `count`. */
export const below = (random: Random, count: number): number => Math.floor(random() * count);

export const pick = <T>(random: Random, items: readonly T[]): T | undefined =>
  items[below(random, items.length)];
